package state

import (
	"encoding/json"

	"example.com/lockkey/app/internal/checker/protocol"
)

// suspectEntry keeps the latest suspect in the tab's storage, so that a reload does not take the lines away.
const suspectEntry = "lockkey.suspect"

// A keptSuspect has its final lines, and the hash of its code.
type keptSuspect struct {
	protocol.Suspect
	Hash string
}

// Suspect returns what the run of the smallest failing case shows. It is zero until the checker has told, and for other people's reports.
func (c *Check) Suspect() protocol.Suspect {
	smallest, _ := c.Smallest()
	switch {
	case c.Run != nil && c.Run.suspect.Case == smallest.Number:
		return c.Run.suspect
	case c.Run == nil && c.origin.certain && c.kept.Hash == c.origin.hash && c.kept.Case == smallest.Number:
		return c.kept.Suspect
	default:
		return protocol.Suspect{}
	}
}

// SuspectLines returns the lines to look at, the likeliest first.
func (c *Check) SuspectLines() []int {
	if c.Fix == nil || c.Fix.Run != c.Run {
		return c.Suspect().Lines
	}
	return c.Suspect().With(c.Fix.Search)
}

func (c *Check) keepSuspect() {
	c.kept = keptSuspect{c.Suspect(), c.origin.hash}
	c.kept.Lines = c.SuspectLines()
	text, _ := json.Marshal(c.kept) // A suspect has nothing that JSON cannot hold.
	_ = c.tab.Set(suspectEntry, string(text))
}

func (c *Check) restoreSuspect() {
	if text, _ := c.tab.Get(suspectEntry); json.Unmarshal([]byte(text), &c.kept) != nil {
		c.kept = keptSuspect{}
	}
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
