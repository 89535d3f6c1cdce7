package state

import "example.com/lockkey/app/internal/checker/protocol"

// A Fix is the search for a fix of one failed run. It outlasts the run, so that a change can be undone after it has been checked.
type Fix struct {
	protocol.Search
	Run   *Run
	Shown bool // the user has asked to see the change
}

func (c *Check) receiveSearch(s protocol.Search) News {
	if c.Fix == nil || c.Fix.Run != c.Run {
		c.Fix = &Fix{Run: c.Run}
	}
	c.Fix.Search = s
	if s.State == protocol.Searching {
		return Progressed
	}
	c.keepSuspect()
	return Changed
}

func (c *Check) endSearch(how protocol.SearchState) {
	if c.Fix != nil && c.Fix.State == protocol.Searching {
		c.Fix.Search = protocol.Search{State: how}
	}
}

func (c *Check) hasFix() bool { return c.Fix != nil && c.Fix.State == protocol.Found }

// CanApplyFix reports whether the box still holds the code for which a fix was found.
func (c *Check) CanApplyFix() bool { return c.hasFix() && c.Code.Text() == c.Fix.Run.Source }

// FixApplied reports whether the box holds the fixed code, and nothing has been typed since.
func (c *Check) FixApplied() bool { return c.hasFix() && c.Code.Text() == c.Fix.Source }

// ApplyFix writes the fix into the box, unless that would overwrite an edit.
func (c *Check) ApplyFix() {
	if c.CanApplyFix() {
		c.Code.Rewrite(c.Fix.Source)
		c.pointAtFix()
	}
}

// UndoFix takes the fix back, unless that would overwrite an edit.
func (c *Check) UndoFix() {
	if c.FixApplied() {
		c.Code.Rewrite(c.Fix.Run.Source)
		c.pointAtFix()
	}
}

// ToggleFix shows or hides the change.
func (c *Check) ToggleFix() {
	if c.hasFix() {
		c.Fix.Shown = !c.Fix.Shown
		c.pointAtFix()
	}
}

func (c *Check) pointAtFix() {
	if c.CanApplyFix() || c.FixApplied() {
		c.PointAt(c.Fix.Lines[0])
	}
}
