// Package walk holds where someone is in watching a method: which one, at
// which try, and whether it is playing. It knows nothing of browsers.
package walk

import (
	"cmp"
	"slices"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// quickSizes is the largest M+N at which all four methods finish within a few
// milliseconds, so that they need not run in the background.
const quickSizes = 16

// A Walk goes through the tries of one method on one puzzle.
type Walk struct {
	puzzle  solver.Puzzle
	method  method.Method
	plan    []solver.Placement
	results map[method.Method]method.Result

	step  int // from 1, or 0 if the method takes no try
	try   method.Try
	aside *solver.Placement // on show in place of the try

	playing bool
	speed   int
}

// New returns a walk that will start at a step once it has a puzzle to follow.
func New(m method.Method, step int) *Walk {
	return &Walk{method: cmp.Or(m, method.Pad), step: max(step, 1), speed: Speeds[1]}
}

// Follow starts again if the puzzle has changed.
func (w *Walk) Follow(p solver.Puzzle) {
	if p == w.puzzle {
		return
	}
	if w.results != nil {
		w.step = 1
	}
	w.puzzle, w.results = p, map[method.Method]method.Result{}
	if p.Key.Size()+p.Lock.Size() <= quickSizes {
		for _, m := range method.All {
			w.results[m] = m.Solve(p)
		}
	}
	w.Choose(w.method, w.step)
}

// Choose goes to a step of a method.
func (w *Walk) Choose(m method.Method, step int) {
	w.method, w.plan = m, m.Plan(w.puzzle)
	w.Seek(step)
}

// Puzzle returns the puzzle that is followed.
func (w *Walk) Puzzle() solver.Puzzle { return w.puzzle }

// Method returns the chosen method.
func (w *Walk) Method() method.Method { return w.method }

// Plan returns every placement that the method would try.
func (w *Walk) Plan() []solver.Placement { return w.plan }

// Step returns the number of the current try.
func (w *Walk) Step() int { return w.step }

// Try returns the current try, unless the method takes none.
func (w *Walk) Try() (method.Try, bool) { return w.try, w.step > 0 }

// Aside returns the placement that was picked although the method never tries it.
func (w *Walk) Aside() (solver.Placement, bool) {
	if w.aside == nil {
		return solver.Placement{}, false
	}
	return *w.aside, true
}

// Result returns a method's result, once it has run.
func (w *Walk) Result(m method.Method) (method.Result, bool) {
	result, ok := w.results[m]
	return result, ok
}

// Steps returns the number of tries until the method stops or, while it is
// still running, the most that it can take.
func (w *Walk) Steps() int {
	if result, ok := w.results[w.method]; ok {
		return result.Tries
	}
	return len(w.plan)
}

// Pending returns the method to run next: the chosen one before the others.
func (w *Walk) Pending() (method.Method, bool) {
	for _, m := range append([]method.Method{w.method}, method.All...) {
		if _, done := w.results[m]; !done {
			return m, true
		}
	}
	return "", false
}

// Learn takes a method's result, unless the walk has moved on from that puzzle.
func (w *Walk) Learn(p solver.Puzzle, m method.Method, result method.Result) {
	if p != w.puzzle {
		return
	}
	w.results[m] = result
	if w.step > w.Steps() {
		w.Seek(w.step)
	}
}

// Seek pauses at the try that is nearest to step.
func (w *Walk) Seek(step int) {
	w.step, w.aside, w.playing = min(max(step, 1), w.Steps()), nil, false
	w.try, _ = w.method.Watch(w.puzzle, w.step)
}

// NextTurn goes to the first try with the key turned further, or else to the end.
func (w *Walk) NextTurn() {
	turned := func(at solver.Placement) bool { return at.Turns > w.try.At.Turns }
	if i := slices.IndexFunc(w.plan, turned); i >= 0 {
		w.Seek(i + 1)
	} else {
		w.Seek(w.Steps())
	}
}

// Pick goes to the try at a placement, or shows it aside if there is none.
func (w *Walk) Pick(at solver.Placement) {
	if i := slices.Index(w.plan[:w.Steps()], at); i >= 0 {
		w.Seek(i + 1)
	} else {
		w.aside, w.playing = &at, false
	}
}
