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

// BlankGrid returns a grid that nobody has drawn on.
func (s Side) BlankGrid(size int) solver.Grid {
	return solver.NewGrid(size, func(_, _ int) bool { return s.Blank() })
}

// Marks counts the cells of a grid that have been drawn on.
func (s Side) Marks(g solver.Grid) int {
	if s.Blank() {
		return g.Grooves()
	}
	return g.Bumps()
}

// Blank returns a puzzle that nobody has drawn on.
func Blank(keySize, lockSize int) solver.Puzzle {
	return solver.Puzzle{Key: Key.BlankGrid(keySize), Lock: Lock.BlankGrid(lockSize)}
}

// Marks counts the cells of both grids that have been drawn on.
func Marks(p solver.Puzzle) int { return Key.Marks(p.Key) + Lock.Marks(p.Lock) }
