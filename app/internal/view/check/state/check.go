// Package state holds what the Check view shows: the chosen kit, the ticks on
// the quick cases, and a report with its diagnosis. It knows nothing of browsers.
package state

import (
	"cmp"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/solver/diagnose"
)

// A Check is the state of one student's check.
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

// Read diagnoses a report. A report of quick cases also restores their ticks, so that they can be corrected.
func (c *Check) Read(report diagnose.Report) {
	c.report, c.diagnosis = report, nil
	if report == (diagnose.Report{}) {
		return
	}
	c.diagnosis = new(diagnose.Diagnose(report))
	if !c.diagnosis.Quick {
		return
	}
	c.Kit = address.QuickKit
	c.tickFailures(*c.diagnosis)
}

// SavedTicks returns the ticks as text for RestoreTicks, with the report that is shown.
func (c *Check) SavedTicks() string { return c.TickReport().Code() + " " + c.report.Code() }

// RestoreTicks reads what SavedTicks wrote. If the link's report has already set the ticks, the saved
// ones replace them only if they were saved while that same report was shown.
func (c *Check) RestoreTicks(saved string) {
	code, shown, _ := strings.Cut(saved, " ")
	report, err := diagnose.ParseReport(code)
	if err == nil && (len(c.ticks) == 0 || shown == c.report.Code()) {
		c.tickFailures(diagnose.Diagnose(report))
	}
}

func (c *Check) tickFailures(d diagnose.Diagnosis) {
	for i := range diagnose.QuickCases() {
		c.ticks[i] = slices.ContainsFunc(d.Failures, func(f diagnose.Failure) bool { return f.Number == i+1 })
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
