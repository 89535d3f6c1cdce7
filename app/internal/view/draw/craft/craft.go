// Package craft grades a puzzle, and changes it into a better one.
package craft

import (
	"math/bits"
	"math/rand/v2"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/solver"
)

// A Job is one press of a tool. Each tool does a bounded amount of work, so the same job always has the same result.
type Job struct {
	Puzzle  solver.Puzzle
	Way     solver.Placement       // the fit to keep
	Seen    map[solver.Puzzle]bool // earlier results, which are not given again
	Rand    *rand.Rand
	Proceed func() bool // may pause; once it reports false, the tool finds nothing
}

// A Tool returns a changed puzzle, if it finds one.
type Tool func(Job) (solver.Puzzle, bool)

// study scores a candidate. It returns nil once the job is dropped.
func (j Job) study(p solver.Puzzle) *study.Study { return study.Paced(p, j.Proceed) }

// Changes returns the cells in which two grids of one size differ.
func Changes(before, after solver.Grid) (cells []solver.Cell) {
	for r := range before.Size() {
		for row := before.Row(r) ^ after.Row(r); row != 0; row &= row - 1 {
			cells = append(cells, solver.Cell{Row: r, Col: bits.TrailingZeros64(row)})
		}
	}
	return cells
}

// Distance counts the cells in which two puzzles differ.
func Distance(a, b solver.Puzzle) int {
	return len(Changes(a.Key, b.Key)) + len(Changes(a.Lock, b.Lock))
}

func flipped(g solver.Grid, at solver.Cell) solver.Grid {
	return g.With(at.Row, at.Col, !g.Bump(at.Row, at.Col))
}

// landing returns the cell of the lock, or beside it, on which a placement puts a cell of the key.
func landing(key solver.Grid, cell solver.Cell, at solver.Placement) solver.Cell {
	turned := puzzle.Landing(key, cell, at.Turns)
	return solver.Cell{Row: at.Row + turned.Row, Col: at.Col + turned.Col}
}

// above returns the cell of the key that a placement puts on a cell of the lock, if any.
func above(key solver.Grid, cell solver.Cell, at solver.Placement) (solver.Cell, bool) {
	turned := solver.Cell{Row: cell.Row - at.Row, Col: cell.Col - at.Col}
	return puzzle.Landing(key, turned, -at.Turns), holds(key, turned)
}

func holds(g solver.Grid, at solver.Cell) bool { return at == puzzle.ClampCell(g, at) }

// keeping changes a cell of the key so that a way still fits: a new bump over the lock gets
// a groove. It reports false for a bump that fills a groove, since that groove would be lost.
func keeping(p solver.Puzzle, way solver.Placement, cell solver.Cell) (solver.Puzzle, bool) {
	under := landing(p.Key, cell, way)
	losesGroove := holds(p.Lock, under) && p.Key.Bump(cell.Row, cell.Col)
	return solver.Puzzle{Key: flipped(p.Key, cell), Lock: p.Lock.With(under.Row, under.Col, false)}, !losesGroove
}

// isWrong reports whether a placement has a collision or a gap on a cell of the lock.
func isWrong(p solver.Puzzle, at solver.Placement, cell solver.Cell) bool {
	over, _ := above(p.Key, cell, at)
	return holds(p.Lock, cell) && p.Key.Bump(over.Row, over.Col) == p.Lock.Bump(cell.Row, cell.Col)
}

// harm returns how many wrong cells a placement gains by a step of [keeping]. Only two cells of the lock can be affected.
func harm(before, after solver.Puzzle, way solver.Placement, cell solver.Cell, at solver.Placement) (gained int) {
	affected := []solver.Cell{landing(before.Key, cell, at)}
	if cut := landing(before.Key, cell, way); cut != affected[0] {
		affected = append(affected, cut)
	}
	for _, c := range affected {
		if isWrong(after, at, c) {
			gained++
		}
		if isWrong(before, at, c) {
			gained--
		}
	}
	return gained
}

// shuffledCells returns the cells of a grid in a random order.
func shuffledCells(g solver.Grid, rng *rand.Rand) []solver.Cell {
	cells := make([]solver.Cell, g.Size()*g.Size())
	for i, place := range rng.Perm(len(cells)) {
		cells[i] = solver.Cell{Row: place / g.Size(), Col: place % g.Size()}
	}
	return cells
}
