package state

import (
	"strings"

	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/solver/diagnose"
)

// A Run is one press of Check.
type Run struct {
	protocol.Code
	protocol.Progress
	Stopped bool
	Failure *protocol.Failure // why the page could not run the code

	job     int
	suspect protocol.Suspect
}

// Running reports whether there is a run, and it has cases left.
func (r *Run) Running() bool { return r != nil && !r.Done && !r.Stopped && r.Failure == nil }

// CouldNotRun reports whether the page lacks a runtime, a module or a construct that the code needs.
func (r *Run) CouldNotRun() bool {
	return r != nil && (r.Failure != nil || r.Problem.Kind == protocol.MissingImport ||
		r.Problem.Kind == protocol.Unsupported)
}

// Clear takes the run and its result away.
func (c *Check) Clear() {
	c.dropRun()
	c.show(diagnose.Report{}, origin{})
}

// Start checks the code in the box, whose language must run in the page.
func (c *Check) Start() {
	c.dropRun()
	c.show(diagnose.Report{}, origin{hash(c.Code.Text()), true})
	c.Run = &Run{Code: c.boxedCode(), job: c.newJob()}
	c.send(protocol.Request{Job: c.Run.job, Check: &c.Run.Code})
}

// Stop ends the run and its search. What they have shown stays.
func (c *Check) Stop() {
	if c.Run == nil {
		return
	}
	c.Run.Stopped = c.Run.Stopped || c.Run.Running()
	c.endSearch(protocol.Stopped)
	c.send(protocol.Request{Job: c.Run.job, Stop: true})
}

func (c *Check) dropRun() {
	c.Stop()
	c.DropWatch()
	c.Run, c.pointer = nil, pointer{}
}

func (c *Check) receiveProgress(p protocol.Progress) News {
	before := c.Run.Progress
	c.Run.Progress = p
	if p.Report != before.Report {
		report, _ := diagnose.ParseReport(p.Report) // An empty code gives the zero report.
		c.show(report, c.origin)
	} else if !p.Done {
		return Progressed
	}
	if before.Report == "" {
		return FirstResult
	}
	return Changed
}

func (c *Check) failRun(failure *protocol.Failure) News {
	c.endSearch(protocol.BrokeDown)
	if !c.Run.Running() {
		return Changed
	}
	c.Run.Failure = failure
	return FirstResult
}

// NeedsProgram reports whether the code in the box cannot run in the page, but can as a program.
func (c *Check) NeedsProgram() bool {
	chosen := c.Code.Language()
	if c.Code.Empty() || !chosen.HasProgram() {
		return false
	}
	return !language.RunsInPage(chosen) || c.Run.CouldNotRun() || importsNumpy(c.Code.Text())
}

func importsNumpy(code string) bool {
	return strings.Contains("\n"+code, "\nimport numpy") || strings.Contains("\n"+code, "\nfrom numpy")
}
