package state

import "slices"

// A pointer is a line that the user has asked to see. It holds until they edit the code or use the watch.
type pointer struct {
	line   int
	source string
}

// PointAt marks a line of the code in the box.
func (c *Check) PointAt(line int) { c.pointer = pointer{line, c.Code.Text()} }

// MarkedLines returns the lines to mark in the code box. The first is the one to bring into view.
func (c *Check) MarkedLines(watching bool) []int {
	text := c.Code.Text()
	var named []int
	switch {
	case watching && c.Watch.HasStep() && c.Watch.Source == text:
		named = []int{c.Watch.Step.Line}
	case c.Stale(), c.Run != nil && c.Run.Source != text:
	case c.SuspectLines() != nil:
		named = c.SuspectLines()
	case c.Run != nil && c.Run.Problem.Line > 0:
		named = []int{c.Run.Problem.Line}
	}
	if c.pointer.line == 0 || c.pointer.source != text {
		return named
	}
	if at := slices.Index(named, c.pointer.line); at >= 0 {
		return slices.Concat(named[at:], named[:at])
	}
	return []int{c.pointer.line}
}
