// Package method has five ways to search for a fit, written to be read and
// watched. It is a part of the program, not a library.
//
// Each method is one function in a file of its own, and is also written in each
// of the Languages. The function passes every try to a run, which performs it,
// skips it or stops the search. So the same code can solve a puzzle (Run), list
// its tries without making them (Plan), or record a single try in detail (Watch).
package method

import "example.com/lockkey/solver"

// A Method is a way to search. Its value is the name used in links.
type Method string

// The methods.
const (
	Pad    Method = "pad"
	Triple Method = "triple"
	Clip   Method = "clip"
	Count  Method = "count"
	Anchor Method = "anchor"
)

// All lists the methods, the simplest first.
var All = []Method{Pad, Triple, Clip, Count, Anchor}

var searches = map[Method]func(*run, solver.Puzzle) bool{Pad: pad, Triple: triple, Clip: clip, Count: count, Anchor: anchor}

// A Result is a method's answer and its cost.
type Result struct {
	Opens bool
	Tries int
	Work  int64 // cells copied, added or compared; a row packed into a word counts as one
}

// Run searches until the first success. Before each try it calls proceed with
// the number of tries made so far, and stops if proceed returns false.
func (m Method) Run(p solver.Puzzle, proceed func(tries int) bool) (result Result, finished bool) {
	finished = true
	r := &run{next: func(solver.Placement) action {
		finished = proceed(result.Tries)
		if !finished {
			return stop
		}
		result.Tries++
		return perform
	}}
	result.Opens = searches[m](r, p)
	result.Work = r.work
	return result, finished
}

// Solve runs the search to its end.
func (m Method) Solve(p solver.Puzzle) Result {
	result, _ := m.Run(p, func(int) bool { return true })
	return result
}

// Plan returns where the method would try the key, in order, if every try failed.
func (m Method) Plan(p solver.Puzzle) []solver.Placement {
	var plan []solver.Placement
	searches[m](&run{next: func(at solver.Placement) action {
		plan = append(plan, at)
		return skip
	}}, p)
	return plan
}

// Watch makes one try of the plan, counted from 1, and records its details. No
// try depends on an earlier one, so those are skipped and nothing is stored.
func (m Method) Watch(p solver.Puzzle, step int) (try Try, ok bool) {
	r := &run{watching: true, next: func(solver.Placement) action {
		step--
		if step != 0 {
			return skip
		}
		ok = true
		return perform
	}}
	searches[m](r, p)
	return r.watched, ok
}

// Growth returns a method's worst-case time complexity, for a key of side M and
// a lock of side N.
func (m Method) Growth() string {
	return map[Method]string{Pad: "(M+N)⁴", Triple: "(M+N)⁴", Clip: "(M+N)²M²", Count: "(M+N)²M²", Anchor: "M³+N²"}[m]
}

// Padding returns the margin around the lock on the board that a method adds the
// key to. It reports false for a method that adds nothing to a board.
func (m Method) Padding(p solver.Puzzle) (cells int, ok bool) {
	switch m {
	case Pad:
		return p.Key.Size() - 1, true
	case Triple:
		return max(p.Key.Size(), p.Lock.Size()), true
	default:
		return 0, false
	}
}
