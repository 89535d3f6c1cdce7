// Package wrong models the common mistakes as solvers that really make them.
package wrong

import "example.com/lockkey/solver"

// A Variant is one way to make a mistake. Each field replaces one part of a
// right search, and nil leaves that part right.
type Variant struct {
	rows, cols span
	keys       func(key solver.Grid) []solver.Grid
	judge      func(lock *solver.Grid) judge
	// exception gives the outcome on puzzles that the search does not decide,
	// such as those on which the code crashes, and Searched on the others.
	exception func(p solver.Puzzle) Outcome
}

// An Outcome is what code with a mistake does on a puzzle.
type Outcome int

// The outcomes.
const (
	Searched      Outcome = iota // only from Variant.exception: the search decides
	Right                        // the right answer
	WrongAnswer                  // the other boolean
	NoAnswer                     // no boolean at all
	AnyFailure                   // an exception, a crash or a wrong answer, depending on the language
	Unpredictable                // real code with this mistake varies too much to say
)

// Failed reports whether the outcome is sure to be a failure.
func (o Outcome) Failed() bool { return o == WrongAnswer || o == NoAnswer || o == AnyFailure }

// A span gives the first and last offset for a key of size m on a lock of size n.
type span func(m, n int) (first, last int)

// A Try is one key at one offset. A faulty turn can make a key that is no turn
// of the real one.
type Try struct {
	Key      solver.Grid
	Row, Col int
	step     int // how many keys the search has tried before this one
}

// Outcome returns what the variant does on a puzzle.
func (v Variant) Outcome(p solver.Puzzle) Outcome {
	if !v.Searches(p) {
		return v.exception(p)
	}
	_, opens := v.Search(p)
	if opens == p.Opens() {
		return Right
	}
	return WrongAnswer
}

// Searches reports whether [Variant.Search] decides the outcome on a puzzle.
func (v Variant) Searches(p solver.Puzzle) bool {
	return v.exception == nil || v.exception(p) == Searched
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
	for try.step, try.Key = range keys(p.Key) {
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

func (s span) offsets(p solver.Puzzle) (first, last int) {
	if s == nil {
		return p.Offsets()
	}
	return s(p.Key.Size(), p.Lock.Size())
}

// Misjudges reports whether the variant has a fault in how it judges a try.
func (v Variant) Misjudges() bool { return v.judge != nil }
