// Package solvertest makes puzzles and runs programs, for tests and benchmarks.
package solvertest

import (
	"iter"
	"math/rand/v2"
	"testing"

	"example.com/lockkey/solver"
)

// Parse returns the puzzle with these rows, and fails the test if they are invalid.
func Parse(t testing.TB, key, lock string) solver.Puzzle {
	t.Helper()
	p, err := solver.ParsePuzzle(key, lock)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Cells returns a grid in the contest's form.
func Cells(g solver.Grid) [][]int {
	cells := make([][]int, g.Size())
	for r := range cells {
		cells[r] = make([]int, g.Size())
		for c := range cells[r] {
			if g.Bump(r, c) {
				cells[r][c] = 1
			}
		}
	}
	return cells
}

// Every yields all puzzles with a key of size m and a lock of size n.
func Every(m, n int) iter.Seq[solver.Puzzle] {
	numbered := func(size, number int) solver.Grid {
		return solver.NewGrid(size, func(r, c int) bool { return number>>(r*size+c)&1 == 1 })
	}
	return func(yield func(solver.Puzzle) bool) {
		for key := range 1 << (m * m) {
			for lock := range 1 << (n * n) {
				if !yield(solver.Puzzle{Key: numbered(m, key), Lock: numbered(n, lock)}) {
					return
				}
			}
		}
	}
}

// Cut returns a random key of 5%, 50% or 95% bumps, a lock cut to fit it, and
// the placement at which it was cut. Tests need this because a random
// key almost never opens a random lock.
func Cut(rng *rand.Rand, m, n int) (solver.Puzzle, solver.Placement) {
	density := []float64{0.05, 0.5, 0.95}[rng.IntN(3)]
	key := solver.NewGrid(m, func(_, _ int) bool { return rng.Float64() < density })
	offset := func() int { return rng.IntN(m+n-1) - (m - 1) }
	at := solver.Placement{Turns: rng.IntN(4), Row: offset(), Col: offset()}
	turned := key.Turn(at.Turns)
	lock := solver.NewGrid(n, func(r, c int) bool { return !turned.Bump(r-at.Row, c-at.Col) })
	return solver.Puzzle{Key: key, Lock: lock}, at
}

// Spoil changes one cell of the lock.
func Spoil(rng *rand.Rand, p solver.Puzzle) solver.Puzzle {
	r, c := rng.IntN(p.Lock.Size()), rng.IntN(p.Lock.Size())
	p.Lock = p.Lock.With(r, c, !p.Lock.Bump(r, c))
	return p
}
