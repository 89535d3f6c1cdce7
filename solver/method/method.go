// Package method has four ways to search for a fit, written to be read and
// watched. It is a part of the program, not a library.
//
// Each method is one function in a file of its own, with a twin in Python. It
// hands every try to a run, which is how the same code is run to its end, listed
// without trying anything, or stopped at one try to be looked at closely.
package method

import "example.com/lockkey/solver"

// A Method is a search, by the name that links use.
type Method string

// The methods.
const (
	Pad    Method = "pad"
	Clip   Method = "clip"
	Count  Method = "count"
	Anchor Method = "anchor"
)

// All lists the methods, the plainest first.
var All = []Method{Pad, Clip, Count, Anchor}

var searches = map[Method]func(*run, solver.Puzzle) bool{Pad: pad, Clip: clip, Count: count, Anchor: anchor}

// A Result is what a method answers and what that takes.
type Result struct {
	Opens bool
	Tries int
	Work  int64 // cells copied, added or compared; a row in a word counts as one
}

// Run searches until the first success. Before each try it tells proceed how
// many are done, and gives up if that reports false.
func (m Method) Run(p solver.Puzzle, proceed func(tries int) bool) (result Result, finished bool) {
	finished = true
	r := &run{next: func(solver.Placement) order {
		if finished = proceed(result.Tries); !finished {
			return stop
		}
		result.Tries++
		return attempt
	}}
	result.Opens = searches[m](r, p)
	result.Work = r.work
	return result, finished
}

// Solve is Run without a pause.
func (m Method) Solve(p solver.Puzzle) Result {
	result, _ := m.Run(p, func(int) bool { return true })
	return result
}

// Plan returns where the method would try the key, in order, if no try succeeded.
func (m Method) Plan(p solver.Puzzle) []solver.Placement {
	var plan []solver.Placement
	searches[m](&run{next: func(at solver.Placement) order {
		plan = append(plan, at)
		return skip
	}}, p)
	return plan
}

// Watch makes one try of the plan, counted from 1, and records its details. No
// try depends on an earlier one, so those are skipped and nothing is stored.
func (m Method) Watch(p solver.Puzzle, step int) (try Try, ok bool) {
	r := &run{watching: true, next: func(solver.Placement) order {
		if step--; step != 0 {
			return skip
		}
		ok = true
		return attempt
	}}
	searches[m](r, p)
	return r.watched, ok
}

// Growth returns the order of a method's work at worst, for a key of side M and
// a lock of side N.
func (m Method) Growth() string {
	return map[Method]string{Pad: "(M+N)⁴", Clip: "(M+N)²M²", Count: "(M+N)²M²", Anchor: "M³+N²"}[m]
}
