package state

import "example.com/lockkey/app/internal/checker/protocol"

// Suspect returns what the run of the smallest failing case shows. It is zero until the checker has told, and for a report without a run.
func (c *Check) Suspect() protocol.Suspect {
	if smallest, _ := c.Smallest(); c.Run != nil && c.Run.suspect.Case == smallest.Number {
		return c.Run.suspect
	}
	return protocol.Suspect{}
}

// SuspectLines returns the lines to look at, the likeliest first.
func (c *Check) SuspectLines() []int {
	if c.Fix == nil || c.Fix.Run != c.Run {
		return c.Suspect().Lines
	}
	return c.Suspect().With(c.Fix.Search)
}

// IsLocating reports whether the checker has yet to tell what the smallest failing case shows.
func (c *Check) IsLocating() bool { return c.Searching() && c.Suspect().Case == 0 }

// Searching reports whether the search for a fix of the run goes on.
func (c *Check) Searching() bool {
	return c.Fix != nil && c.Fix.Run == c.Run && c.Fix.State == protocol.Searching
}

// ProblemIsSmallest reports whether the run's problem is that of its smallest failing case.
func (c *Check) ProblemIsSmallest() bool {
	smallest, failed := c.Smallest()
	return failed && c.Run != nil && c.Run.Failure == nil && c.Run.Problem.Kind != "" && c.Run.Case+1 == smallest.Number
}
