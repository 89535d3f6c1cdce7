// Package walk is the state of the Explain view: the chosen method, the try on
// show, and playback. It knows nothing of browsers.
package walk

import (
	"cmp"
	"slices"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// quickSizes is the largest M+N at which all methods finish within a few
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
	aside *solver.Placement // a placement that the method never tries, shown in place of the try
	left  []place           // where the walk was on earlier puzzles, the latest last

	playing bool
	speed   int
}

// A place is a step of a method on a puzzle.
type place struct {
	puzzle solver.Puzzle
	method method.Method
	step   int
}

// maxPlaces is how many earlier places are remembered, so that Undo can return to their steps.
const maxPlaces = 100

// New returns a walk that starts at a step. Call Follow before anything else.
func New(m method.Method, step int) *Walk {
	return &Walk{method: cmp.Or(m, method.Pad), step: max(step, 1), speed: Speeds[1]}
}

// Follow moves the walk to the editor's puzzle, if that has changed.
func (w *Walk) Follow(p solver.Puzzle) {
	if p == w.puzzle {
		return
	}
	if w.results != nil {
		here := place{w.puzzle, w.method, w.step}
		w.step, w.left = w.stepOn(p), append(w.left[max(0, len(w.left)-maxPlaces):], here)
	}
	w.puzzle, w.results = p, map[method.Method]method.Result{}
	if p.Key.Size()+p.Lock.Size() <= quickSizes {
		for _, m := range method.All {
			w.results[m] = m.Solve(p)
		}
	}
	w.plan = w.method.Plan(p)
	w.Seek(w.step)
}

// stepOn returns the step to show on another puzzle. An undo gets back the step
// that it left, an edit of one grid keeps the step, and a new puzzle starts at 1.
func (w *Walk) stepOn(p solver.Puzzle) int {
	for _, earlier := range slices.Backward(w.left) {
		if earlier.puzzle == p && earlier.method == w.method {
			return earlier.step
		}
	}
	sameSizes := p.Key.Size() == w.puzzle.Key.Size() && p.Lock.Size() == w.puzzle.Lock.Size()
	if sameSizes && (p.Key == w.puzzle.Key || p.Lock == w.puzzle.Lock) {
		return w.step
	}
	return 1
}

// Choose goes to the first try of another method. Choosing the current one changes nothing.
func (w *Walk) Choose(m method.Method) {
	if m != w.method {
		w.method, w.plan = m, m.Plan(w.puzzle)
		w.Seek(1)
	}
}

// Puzzle returns the puzzle that is followed.
func (w *Walk) Puzzle() solver.Puzzle { return w.puzzle }

// Method returns the chosen method.
func (w *Walk) Method() method.Method { return w.method }

// Plan returns every placement that the method would try.
func (w *Walk) Plan() []solver.Placement { return w.plan }

// Tried returns the placements up to the current try.
func (w *Walk) Tried() []solver.Placement { return w.plan[:w.step] }

// Waiting returns the placements that anchor has yet to try. It is empty once the search
// has ended, and for the other methods, which would try them all.
func (w *Walk) Waiting() []solver.Placement {
	if w.method != method.Anchor || w.step == w.Steps() {
		return nil
	}
	return w.plan[w.step:]
}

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

// Learn records a method's result, unless the puzzle has changed since it started.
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

// Pick goes to the try at a placement. If the method never tries it, it becomes the Aside.
func (w *Walk) Pick(at solver.Placement) {
	if i := slices.Index(w.plan[:w.Steps()], at); i >= 0 {
		w.Seek(i + 1)
	} else {
		w.SetAside(at)
	}
}

// SetAside pauses, and shows a placement that the method never tries.
func (w *Walk) SetAside(at solver.Placement) { w.aside, w.playing = &at, false }
