package editor

import (
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A Change makes a new grid out of one side of a puzzle.
type Change func(puzzle.Side, solver.Grid) solver.Grid

// Turn turns a grid clockwise.
func Turn(_ puzzle.Side, g solver.Grid) solver.Grid { return g.Turn(1) }

// Flip exchanges left and right.
func Flip(_ puzzle.Side, g solver.Grid) solver.Grid { return g.Mirror() }

// Invert exchanges bumps and grooves.
func Invert(_ puzzle.Side, g solver.Grid) solver.Grid {
	return solver.NewGrid(g.Size(), func(r, c int) bool { return !g.Bump(r, c) })
}

// Clear makes every cell blank.
func Clear(side puzzle.Side, g solver.Grid) solver.Grid {
	return side.BlankGrid(g.Size())
}

// Nudge moves a grid's pattern down and right. Cells that leave at one edge come
// back in at the opposite one, so nothing is lost.
func Nudge(down, right int) Change {
	return func(_ puzzle.Side, g solver.Grid) solver.Grid {
		n := g.Size()
		return solver.NewGrid(n, func(r, c int) bool { return g.Bump((r-down+n)%n, (c-right+n)%n) })
	}
}

// Grow adds a blank row and column.
func Grow(side puzzle.Side, g solver.Grid) solver.Grid { return Resize(g.Size()+1)(side, g) }

// Shrink removes the last row and column.
func Shrink(side puzzle.Side, g solver.Grid) solver.Grid { return Resize(g.Size()-1)(side, g) }

// Resize crops a grid or adds blank cells, at the right and the bottom.
// A size that no grid can have changes nothing.
func Resize(size int) Change {
	return func(side puzzle.Side, g solver.Grid) solver.Grid {
		if !puzzle.ValidSize(size) {
			return g
		}
		return solver.NewGrid(size, func(r, c int) bool {
			if max(r, c) < g.Size() {
				return g.Bump(r, c)
			}
			return side.Blank()
		})
	}
}
