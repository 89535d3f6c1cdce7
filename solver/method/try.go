package method

import (
	"slices"

	"example.com/lockkey/solver"
)

// A Try is what a method did with the key at one placement.
type Try struct {
	At      solver.Placement
	Outcome Outcome
	Cell    solver.Cell // the lock's cell, or just its row, at which the try failed
	Visits  []Visit     // the cells or rows that it read, in order

	Board        Board  // pad and triple: the sums
	Left         int    // clip and count: the grooves not yet filled
	Bumps, Wants uint64 // anchor: the two words that differ, with column 0 highest
}

// An Outcome is how a try ends.
type Outcome string

// The outcomes.
const (
	Fit         Outcome = "fit"
	Collision   Outcome = "collision"
	Gap         Outcome = "gap"
	GroovesLeft Outcome = "left"
	RowDiffers  Outcome = "row"
)

// A Visit is a cell or a row that a try looked at, in the lock's coordinates.
type Visit struct {
	solver.Cell
	Finding Finding
}

// A Finding is what a visit found.
type Finding int

// The findings.
const (
	Passed  Finding = iota // nothing wrong
	Skipped                // outside the lock
	Filled                 // a bump in a groove
	Wrong                  // the cell or row that fails the try
)

// Found counts the visits with a finding.
func (t Try) Found(finding Finding) int {
	n := 0
	for _, visit := range t.Visits {
		if visit.Finding == finding {
			n++
		}
	}
	return n
}

// Unreached returns the collisions that come after the cell or the row at which
// the try gave up.
func (t Try) Unreached(p solver.Puzzle) []solver.Cell {
	collisions, _ := p.Faults(t.At)
	return slices.DeleteFunc(collisions, func(at solver.Cell) bool {
		return at.Row < t.Cell.Row || at.Row == t.Cell.Row && (at.Col <= t.Cell.Col || t.Outcome == RowDiffers)
	})
}

func failedAt(outcome Outcome, row, col, left int) Try {
	return Try{Outcome: outcome, Cell: solver.Cell{Row: row, Col: col}, Left: left}
}

// endOfKey ends a try that met no wrong cell. It is a fit if no groove is left.
func endOfKey(left int) Try {
	if left > 0 {
		return Try{Outcome: GroovesLeft, Left: left}
	}
	return Try{Outcome: Fit}
}

// outcomeOfSum returns the outcome when a lock's cell and a key's cell do not add up to 1.
func outcomeOfSum(sum int8) Outcome {
	if sum == 0 {
		return Gap
	}
	return Collision
}

// Sum returns the sum of the two cells at which a try failed.
func (t Try) Sum() int {
	if t.Outcome == Gap {
		return 0
	}
	return 2
}
