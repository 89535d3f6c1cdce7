package wrong

import "example.com/lockkey/solver"

// turns lists the key after each of these numbers of quarter turns.
func turns(counts ...int) func(solver.Grid) []solver.Grid {
	return func(key solver.Grid) []solver.Grid {
		keys := make([]solver.Grid, len(counts))
		for i, count := range counts {
			keys[i] = key.Turn(count)
		}
		return keys
	}
}

// withMirrors adds turns of the mirror image. Its third turn is the transpose.
func withMirrors(keys func(solver.Grid) []solver.Grid, counts ...int) func(solver.Grid) []solver.Grid {
	return func(key solver.Grid) []solver.Grid {
		return append(keys(key), turns(counts...)(key.Mirror())...)
	}
}

// A direction tells where a quarter turn takes a cell of a grid of size m.
type direction func(m, r, c int) (row, col int)

func clockwise(m, r, c int) (row, col int)     { return c, m - 1 - r }
func anticlockwise(m, r, c int) (row, col int) { return m - 1 - c, r }

// A turner is an attempt at a quarter turn, right or wrong.
type turner func(key solver.Grid, to direction) solver.Grid

func eachMove(m int, to direction, move func(r, c, row, col int)) {
	for r := range m {
		for c := range m {
			row, col := to(m, r, c)
			move(r, c, row, col)
		}
	}
}

func turnRightly(key solver.Grid, to direction) solver.Grid {
	turned := key
	eachMove(key.Size(), to, func(r, c, row, col int) { turned = turned.With(row, col, key.Bump(r, c)) })
	return turned
}

func turnInPlace(key solver.Grid, to direction) solver.Grid {
	eachMove(key.Size(), to, func(r, c, row, col int) { key = key.With(row, col, key.Bump(r, c)) })
	return key
}

func turnIntoSharedRows(key solver.Grid, to direction) solver.Grid {
	shared := make([]bool, key.Size())
	eachMove(key.Size(), to, func(r, c, _, col int) { shared[col] = key.Bump(r, c) })
	return solver.NewGrid(key.Size(), func(_, c int) bool { return shared[c] })
}

// turnOuterRing leaves the cells inside the key's border where they are.
func turnOuterRing(key solver.Grid, to direction) solver.Grid {
	turned, last := turnRightly(key, to), key.Size()-1
	return solver.NewGrid(key.Size(), func(r, c int) bool {
		if min(r, c) > 0 && max(r, c) < last {
			return key.Bump(r, c)
		}
		return turned.Bump(r, c)
	})
}
