// Package watch steps through the trace of a user's code. It finds the matrices
// in the variables, tells where one is the key or the lock, divides the run
// into tries, and sums it up. It knows nothing of browsers.
package watch

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/runner"
	"example.com/lockkey/solver"
)

// A Watch is a trace and the step of it that is shown. Steps and tries count from 0.
type Watch struct {
	Trace   *runner.Trace
	Puzzle  solver.Puzzle
	Summary Summary

	reader    *reader
	variables []variable     // for each of the trace's texts
	order     map[string]int // of the names, as they first appear
	hasRows   map[string]bool
	tries     []try
	held      []*Pose // for each step, how the code last turned the key, if that is known

	step    int
	visible []int // the variables at that step
}

// A variable is a name with one of its values.
type variable struct {
	name, value string
	readings    []reading // one for each of its figures
}

// New studies a trace, which must have a step, and opens it at its end. It calls
// proceed often, and returns nil as soon as that reports false.
func New(t *runner.Trace, p solver.Puzzle, proceed func() bool) *Watch {
	w := &Watch{Trace: t, Puzzle: p, reader: newReader(p), order: map[string]int{}, hasRows: map[string]bool{}, step: -1}
	w.variables = make([]variable, len(t.Texts))
	// A value can be read only once all are known: they show where boards have the lock.
	for _, pass := range []func(int){w.survey, w.read} {
		for i := range t.Texts {
			if !proceed() {
				return nil
			}
			pass(i)
		}
	}
	w.tries, w.Summary.TryLine = findTries(t)
	if !w.replay(proceed) {
		return nil
	}
	w.sumUp()
	return w
}

func (w *Watch) survey(i int) {
	v := &w.variables[i]
	v.name, v.value, _ = strings.Cut(w.Trace.Texts[i], "=")
	if _, seen := w.order[v.name]; !seen {
		w.order[v.name] = i
	}
	for _, f := range figuresIn(v.name, parse(v.value), true) {
		w.reader.learnLayout(f)
		isWide := slices.ContainsFunc(f.Rows, func(row []string) bool { return len(row) > 2 })
		isTinyGrid := f.side() == 2 && min(w.Puzzle.Key.Size(), w.Puzzle.Lock.Size()) <= 2 && w.reader.read(f).kind != Unknown
		w.hasRows[v.name] = w.hasRows[v.name] || isWide || isTinyGrid
	}
}

func (w *Watch) read(i int) {
	for _, f := range w.figuresOf(w.variables[i]) {
		w.variables[i].readings = append(w.variables[i].readings, w.reader.read(f))
	}
}

// figuresOf parses a value anew each time, since the cells of a whole trace would take much memory.
func (w *Watch) figuresOf(v variable) []Figure {
	return figuresIn(v.name, parse(v.value), w.hasRows[v.name])
}

// Step returns the step that is shown.
func (w *Watch) Step() int { return w.step }

// Steps returns the number of steps.
func (w *Watch) Steps() int { return len(w.Trace.Steps) }

// AtEnd reports whether the step is the one at which the call returned or threw.
func (w *Watch) AtEnd() bool { return w.step == w.Steps()-1 }

// Line returns the line that is about to run.
func (w *Watch) Line() int { return w.Trace.Steps[w.step].Line }

// Function returns the name of the function that the line is in.
func (w *Watch) Function() string { return w.Trace.Texts[w.Trace.Steps[w.step].Function] }

// Seek shows a step, or the nearest that exists.
func (w *Watch) Seek(step int) {
	step = max(0, min(step, w.Steps()-1))
	for w.step < step {
		w.step++
		w.toggle(w.Trace.Steps[w.step].Changes)
	}
	for ; w.step > step; w.step-- {
		w.toggle(w.Trace.Steps[w.step].Changes)
	}
}

// toggle applies a step's changes, or takes them back.
func (w *Watch) toggle(changes []int) {
	for _, v := range changes {
		if at := slices.Index(w.visible, v); at >= 0 {
			w.visible = slices.Delete(w.visible, at, at+1)
		} else {
			w.visible = append(w.visible, v)
		}
	}
}

// Try returns the try that the step belongs to, if any does.
func (w *Watch) Try() (int, bool) {
	i := slices.IndexFunc(w.tries, func(t try) bool { return t.first <= w.step && w.step <= t.last })
	return i, i >= 0
}

// NextTry goes to the next try, or to the end after the last.
func (w *Watch) NextTry() {
	target := w.Steps() - 1
	if i := slices.IndexFunc(w.tries, func(t try) bool { return t.first > w.step }); i >= 0 {
		target = w.tries[i].shown
	}
	w.Seek(target)
}

// PreviousTry goes to the previous try, or to the start before the first.
func (w *Watch) PreviousTry() {
	target := 0
	for _, t := range w.tries {
		if t.last < w.step {
			target = t.shown
		}
	}
	w.Seek(target)
}

// A Variable is one that the current line can see.
type Variable struct {
	Name, Value string
	Changed     bool // the previous line of the same call changed it
	Figures     []Figure
}

// Variables returns those of the current step, in the order in which their names first appeared.
func (w *Watch) Variables() []Variable {
	slices.SortFunc(w.visible, func(a, b int) int { return w.order[w.variables[a].name] - w.order[w.variables[b].name] })
	step := w.Trace.Steps[w.step]
	sameCall := w.step > 0 && w.Trace.Steps[w.step-1].Depth == step.Depth
	variables := make([]Variable, len(w.visible))
	for i, position := range w.visible {
		v := w.variables[position]
		figures := w.figuresOf(v)
		for j := range figures {
			figures[j].Meaning = v.readings[j].meaning(w.held[w.step])
		}
		variables[i] = Variable{v.name, v.value, sameCall && slices.Contains(step.Changes, position), figures}
	}
	return variables
}

// Output returns what the code has printed before the current line.
func (w *Watch) Output() string {
	var output strings.Builder
	for _, p := range w.Trace.Prints {
		if p.Step < w.step || w.AtEnd() {
			output.WriteString(p.Text)
		}
	}
	return output.String()
}
