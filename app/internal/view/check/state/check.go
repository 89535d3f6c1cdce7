// Package state is the state of Check my code: the code, its run, the result, the watch and
// the fix. It sends requests to the checker and takes in its replies, and knows nothing of browsers.
package state

import (
	"cmp"
	"strings"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/app/internal/view/check/source"
	"example.com/lockkey/solver/diagnose"
)

// A Check is the state of one student's check.
type Check struct {
	Code *source.Box
	Kit  diagnose.Language

	Run   *Run   // the latest press of Check, or nil
	Watch *Watch // or nil
	Fix   *Fix   // the latest search, or nil

	// Thrown is what a pasted output says of the first exception.
	Thrown string

	report    diagnose.Report
	diagnosis *diagnose.Diagnosis
	origin    origin
	ticks     map[int]bool
	pointer   pointer
	kept      keptSuspect

	tab  storage.Storage
	send func(protocol.Request)
	jobs int
}

// New returns the check that the browser's storage holds. It calls send with its requests to the checker.
func New(tab, lasting storage.Storage, send func(protocol.Request)) *Check {
	return &Check{Code: source.Open(tab, lasting), Kit: diagnose.Python, ticks: map[int]bool{}, tab: tab, send: send}
}

// Open shows a link's kit and report, either of which may be zero.
func (c *Check) Open(kit diagnose.Language, report diagnose.Report) {
	c.dropRun()
	c.Kit, c.ticks = diagnose.Python, map[int]bool{}
	c.show(report, c.originOf(report))
	c.Kit = cmp.Or(kit, c.Kit)
	c.restoreTicks()
	c.restoreSuspect()
}

// Read shows a report that was pasted or ticked. It does not tell which code it is about:
// even a program's output may come from an earlier copy.
func (c *Check) Read(report diagnose.Report) {
	c.dropRun()
	c.show(report, origin{hash: hash(c.Code.Text())})
}

// ReadOutput is Read for the report in a kit's or a program's output.
func (c *Check) ReadOutput(report diagnose.Report, output string) {
	c.Read(report)
	for line := range strings.Lines(output) {
		words := strings.Fields(line)
		if c.Thrown == "" && len(words) > 3 && words[0] == "Case" && (words[2] == "threw" || words[2] == "crashed") {
			c.Thrown = strings.Join(words, " ")
		}
	}
}

// show diagnoses a report. A report of quick cases also restores their ticks, so that they can be corrected.
func (c *Check) show(report diagnose.Report, from origin) {
	c.report, c.diagnosis, c.origin, c.Thrown = report, nil, from, ""
	if report == (diagnose.Report{}) {
		return
	}
	c.saveOrigin()
	c.diagnosis = new(diagnose.Diagnose(report))
	if c.diagnosis.Quick {
		c.Kit = address.QuickKit
		c.tickFailures(*c.diagnosis)
	}
}

// Report returns the report on show, or the zero one.
func (c *Check) Report() diagnose.Report { return c.report }

// Diagnosis returns the diagnosis of the report on show, or nil.
func (c *Check) Diagnosis() *diagnose.Diagnosis { return c.diagnosis }

// Smallest returns the smallest case that the report fails, if there is one.
func (c *Check) Smallest() (diagnose.Failure, bool) {
	if c.diagnosis == nil || len(c.diagnosis.Failures) == 0 {
		return diagnose.Failure{}, false
	}
	return c.diagnosis.Failures[0], true
}

// News is how much a reply has changed.
type News int

// The kinds of news, from the least.
const (
	NoNews     News = iota
	Progressed      // only a count has moved
	Changed
	FirstResult // the run has its first result, or has ended without one
)

// Receive takes in a reply of the checker's. One for a job that has been dropped is no news.
func (c *Check) Receive(r protocol.Reply) News {
	switch {
	case c.Watch != nil && r.Job == c.Watch.job:
		return c.receiveWatch(r)
	case c.Run == nil || r.Job != c.Run.job || c.Run.Stopped:
		return NoNews
	case r.Search != nil:
		return c.receiveSearch(*r.Search)
	case r.Suspect != nil:
		c.Run.suspect = *r.Suspect
		c.keepSuspect()
		c.watchFirstFailure()
		return Changed
	case r.Progress != nil:
		return c.receiveProgress(*r.Progress)
	default:
		return c.failRun(r.Failure)
	}
}

// Fail ends all that waits for the checker, which has not started or has crashed.
func (c *Check) Fail(failure *protocol.Failure) News {
	if c.Watch != nil && c.Watch.waiting {
		c.receiveWatch(protocol.Reply{Failure: failure})
	}
	return c.failRun(failure)
}

func (c *Check) newJob() int {
	c.jobs++
	return c.jobs
}

func (c *Check) boxedCode() protocol.Code {
	return protocol.Code{Source: c.Code.Text(), Language: c.Code.Language()}
}
