package state

// A pointer is a line that the user has asked to see. It holds until they edit the code or use the watch.
type pointer struct {
	line   int
	source string
}

// PointAt marks a line of the code in the box.
func (c *Check) PointAt(line int) { c.pointer = pointer{line, c.Code.Text()} }

// MarkedLine returns the line to mark in the code box, or 0.
func (c *Check) MarkedLine() int {
	switch text := c.Code.Text(); {
	case c.pointer.line > 0 && c.pointer.source == text:
		return c.pointer.line
	case c.Watch.HasStep() && c.Watch.Source == text:
		return c.Watch.Step.Line
	case c.Run != nil && c.Run.Source == text:
		return c.Run.Problem.Line
	default:
		return 0
	}
}
