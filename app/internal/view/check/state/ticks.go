package state

import (
	"slices"
	"strings"

	"example.com/lockkey/solver/diagnose"
)

// ticksEntry names the ticked quick cases in the tab's storage: the code of their
// report, and that of the report which was on show.
const ticksEntry = "lockkey.ticks"

// Ticked reports whether a quick case is marked as failed.
func (c *Check) Ticked(i int) bool { return c.ticks[i] }

// Tick marks a quick case as failed, or takes the mark away. Without storage, a reload clears the marks.
func (c *Check) Tick(i int, failed bool) {
	c.ticks[i] = failed
	_ = c.tab.Set(ticksEntry, c.TickReport().Code()+" "+c.report.Code())
}

// TickReport returns the report that the ticks make.
func (c *Check) TickReport() diagnose.Report {
	failed := make([]bool, len(diagnose.QuickCases()))
	for i := range failed {
		failed[i] = c.ticks[i]
	}
	return diagnose.QuickReport(failed)
}

// restoreTicks reads what Tick saved. If the link's report has already set the ticks, the saved
// ones replace them only if they were saved while that same report was shown.
func (c *Check) restoreTicks() {
	saved, _ := c.tab.Get(ticksEntry)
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
