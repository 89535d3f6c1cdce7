// Package puzzle holds the small terms and measures that the views, the
// pictures and the messages share, on top of package solver.
package puzzle

import "example.com/lockkey/solver"

// A Side is one of the two grids of a puzzle.
type Side string

// The sides, named as in links and in the page.
const (
	Key  Side = "key"
	Lock Side = "lock"
)

// Of returns this side of p.
func (s Side) Of(p solver.Puzzle) solver.Grid {
	if s == Key {
		return p.Key
	}
	return p.Lock
}

// Set returns p with g on this side.
func (s Side) Set(p solver.Puzzle, g solver.Grid) solver.Puzzle {
	if s == Key {
		p.Key = g
	} else {
		p.Lock = g
	}
	return p
}

// Blank reports whether a cell that nobody has drawn on is a bump: a key starts
// without bumps, and a lock without grooves.
func (s Side) Blank() bool { return s == Lock }
