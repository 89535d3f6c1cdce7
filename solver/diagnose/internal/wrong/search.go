// Package wrong has the classic mistakes as solvers that really make them.
package wrong

import "example.com/lockkey/solver"

// A Variant is one way to make a mistake. It is a right search in every part
// that is left nil.
type Variant struct {
	rows, cols span
	keys       func(key solver.Grid) []solver.Grid
	judge      func(lock *solver.Grid) judge
}

// A span gives the first and last offset for a key of size m on a lock of size n.
type span func(m, n int) (first, last int)

// A Try is a key as the search has made it, which may be no turn of the real
// one, at an offset.
type Try struct {
	Key      solver.Grid
	Row, Col int
}

// Search returns the first try that the variant accepts.
func (v Variant) Search(p solver.Puzzle) (accepted Try, opens bool) {
	keys, newJudge := v.keys, v.judge
	if keys == nil {
		keys = turns(0, 1, 2, 3)
	}
	if newJudge == nil {
		newJudge = exact
	}
	accepts := newJudge(&p.Lock)
	firstRow, lastRow := v.rows.offsets(p)
	firstCol, lastCol := v.cols.offsets(p)
	var try Try
	for _, try.Key = range keys(p.Key) {
		for try.Row = firstRow; try.Row <= lastRow; try.Row++ {
			for try.Col = firstCol; try.Col <= lastCol; try.Col++ {
				if accepts(&try) {
					return try, true
				}
			}
		}
	}
	return Try{}, false
}

// Fails reports whether the variant's answer is wrong.
func (v Variant) Fails(p solver.Puzzle) bool {
	_, opens := v.Search(p)
	return opens != p.Opens()
}

func (s span) offsets(p solver.Puzzle) (first, last int) {
	if s == nil {
		return p.Offsets()
	}
	return s(p.Key.Size(), p.Lock.Size())
}
