package editor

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

// blank is the value of a cell that nobody has drawn on: a key starts without
// bumps, and a lock without grooves.
func (s Side) blank() bool { return s == Lock }

// A Change makes a new grid out of one side of a puzzle.
type Change func(Side, solver.Grid) solver.Grid

// Turn turns a grid clockwise.
func Turn(_ Side, g solver.Grid) solver.Grid { return g.Turn(1) }

// Flip exchanges left and right.
func Flip(_ Side, g solver.Grid) solver.Grid {
	return solver.NewGrid(g.Size(), func(r, c int) bool { return g.Bump(r, g.Size()-1-c) })
}

// Invert exchanges bumps and grooves.
func Invert(_ Side, g solver.Grid) solver.Grid {
	return solver.NewGrid(g.Size(), func(r, c int) bool { return !g.Bump(r, c) })
}

// Clear makes every cell blank.
func Clear(side Side, g solver.Grid) solver.Grid {
	return solver.NewGrid(g.Size(), func(_, _ int) bool { return side.blank() })
}

// Grow adds a blank row and column.
func Grow(side Side, g solver.Grid) solver.Grid { return Resize(g.Size()+1)(side, g) }

// Shrink removes the last row and column.
func Shrink(side Side, g solver.Grid) solver.Grid { return Resize(g.Size()-1)(side, g) }

// Resize crops a grid or adds blank cells, at the right and the bottom.
// A size that no grid can have changes nothing.
func Resize(size int) Change {
	return func(side Side, g solver.Grid) solver.Grid {
		if !ValidSize(size) {
			return g
		}
		return solver.NewGrid(size, func(r, c int) bool {
			if max(r, c) < g.Size() {
				return g.Bump(r, c)
			}
			return side.blank()
		})
	}
}

// ValidSize reports whether a grid can have this size.
func ValidSize(size int) bool { return size >= 1 && size <= solver.MaxSize }

// Landing returns where a cell of a grid is after some turns.
func Landing(g solver.Grid, at solver.Cell, turns int) solver.Cell {
	for range turns & 3 {
		at = solver.Cell{Row: at.Col, Col: g.Size() - 1 - at.Row}
	}
	return at
}
