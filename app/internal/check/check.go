// Package check holds what the Check view shows: the chosen kit, the ticks on
// the quick cases, and a report with its diagnosis. It knows nothing of browsers.
package check

import (
	"cmp"
	"slices"

	"example.com/lockkey/solver/diagnose"
)

// Quick stands among the languages for those who cannot run a kit.
const Quick diagnose.Language = "quick"

// Kits lists the choices in the order of their buttons.
var Kits = slices.Concat(diagnose.Languages, []diagnose.Language{Quick})

// A Check is one student's way from a kit to a diagnosis.
type Check struct {
	Kit diagnose.Language

	ticks     map[int]bool
	report    diagnose.Report
	diagnosis *diagnose.Diagnosis
}

// New returns the check for a link's kit and report, either of which may be zero.
func New(kit diagnose.Language, report diagnose.Report) *Check {
	c := &Check{Kit: cmp.Or(kit, diagnose.Python), ticks: map[int]bool{}}
	c.Read(report)
	c.Kit = cmp.Or(kit, c.Kit)
	return c
}

// Read diagnoses a report. One made of ticks brings them back, to be corrected.
func (c *Check) Read(report diagnose.Report) {
	c.report, c.diagnosis = report, nil
	if report == (diagnose.Report{}) {
		return
	}
	c.diagnosis = new(diagnose.Diagnose(report))
	if !c.diagnosis.Quick {
		return
	}
	c.Kit = Quick
	c.tickFailures(*c.diagnosis)
}

// RestoreTicks takes the ticks from the code of a TickReport, unless a report on show has set them.
func (c *Check) RestoreTicks(code string) {
	if report, err := diagnose.ParseReport(code); err == nil && len(c.ticks) == 0 {
		c.tickFailures(diagnose.Diagnose(report))
	}
}

func (c *Check) tickFailures(d diagnose.Diagnosis) {
	failed := map[diagnose.Case]bool{}
	for _, failure := range d.Failures {
		failed[failure.Case] = true
	}
	// By case and not by number, as the report may be about an earlier list.
	for i, quick := range diagnose.QuickCases() {
		c.ticks[i] = failed[quick]
	}
}

// Report returns the report on show, or the zero one.
func (c *Check) Report() diagnose.Report { return c.report }

// Diagnosis returns that of the report on show, or nil.
func (c *Check) Diagnosis() *diagnose.Diagnosis { return c.diagnosis }

// Smallest returns the first case that the report fails, if there is one.
func (c *Check) Smallest() (diagnose.Failure, bool) {
	return c.first(func(diagnose.Failure) bool { return true })
}

// FirstOf returns the first case that the report fails in that way, if there is one.
func (c *Check) FirstOf(kind diagnose.Kind) (diagnose.Failure, bool) {
	return c.first(func(f diagnose.Failure) bool { return f.Kind == kind })
}

func (c *Check) first(wanted func(diagnose.Failure) bool) (diagnose.Failure, bool) {
	if c.diagnosis != nil {
		if i := slices.IndexFunc(c.diagnosis.Failures, wanted); i >= 0 {
			return c.diagnosis.Failures[i], true
		}
	}
	return diagnose.Failure{}, false
}

// Ticked reports whether a quick case is marked as failed.
func (c *Check) Ticked(i int) bool { return c.ticks[i] }

// Tick marks a quick case as failed, or takes the mark away.
func (c *Check) Tick(i int, failed bool) { c.ticks[i] = failed }

// TickReport returns the report that the ticks make.
func (c *Check) TickReport() diagnose.Report {
	failed := make([]bool, len(diagnose.QuickCases()))
	for i := range failed {
		failed[i] = c.ticks[i]
	}
	return diagnose.QuickReport(failed)
}
