// Package watch steps through the trace of a user's code. It finds the matrices
// in the variables, tells where one is the key or the lock, divides the run
// into tries, and sums it up. It knows nothing of browsers.
package watch

import (
	"cmp"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// A Watch is a trace and the step of it that is shown. Steps and tries count from 0.
type Watch struct {
	Trace   *runner.Trace
	Puzzle  solver.Puzzle
	Summary Summary

	reader    *reader
	variables []variable      // for each of the trace's texts
	uses      map[string]*use // by name
	tries     []try
	held      []*Pose // for each step, how the code last turned the key, if that is known

	step    int
	visible []int // the variables at that step
}

// A variable is a name with one of its values.
type variable struct {
	name, value string
	readings    []reading // one for each of its figures
	given       bool      // it had this value when solution was called
	use         *use
}

// A use sums up how the code uses a variable's name, judging by all of its values.
type use struct {
	first    int  // its first value, among the variables
	matrix   bool // it holds a matrix, so a list of pairs in it is a half-built one
	moves    bool // it holds the key's bumps, shifted
	board    bool // it holds the lock with the key on it
	assigned bool // it has a value that is not a given one
}

// only returns the reading of a variable that is one figure, and the zero reading otherwise.
func (v variable) only() reading {
	if len(v.readings) != 1 {
		return reading{}
	}
	return v.readings[0]
}

// rank orders variables for display. Boards come first. Data that never changes
// and is not the puzzle's, such as tests, comes last.
func (v variable) rank() int {
	switch {
	case v.use.board:
		return 0
	case v.use.assigned || v.only().kind != Unknown:
		return 1
	default:
		return 2
	}
}

// New studies a trace, which must have a step, and opens it at its end. It calls
// proceed often, and returns nil as soon as that reports false.
func New(t *runner.Trace, p solver.Puzzle, proceed func() bool) *Watch {
	w := &Watch{Trace: t, Puzzle: p, reader: newReader(p), uses: map[string]*use{}, step: -1}
	w.variables = make([]variable, len(t.Texts))
	for _, i := range t.Steps[0].Changes {
		w.variables[i].given = true
	}
	// Values are interpreted only after all have been surveyed, since together they
	// show where boards have the lock.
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

// survey learns from a value how its name is used, and where boards have the lock.
func (w *Watch) survey(i int) {
	v := &w.variables[i]
	v.name, v.value, _ = strings.Cut(w.Trace.Texts[i], "=")
	if w.uses[v.name] == nil {
		w.uses[v.name] = &use{first: i}
	}
	v.use = w.uses[v.name]
	v.use.assigned = v.use.assigned || !v.given
	value := parse(v.value)
	if cells := cellsIn(value); cells != nil && !v.use.moves {
		v.use.moves = w.reader.readCells(cells, false).kind == MovedKey
	}
	for _, f := range figuresIn(v.name, value, true) {
		w.reader.learnLayout(f)
		isWide := slices.ContainsFunc(f.Rows, func(row []string) bool { return len(row) > 2 })
		isTinyGrid := f.side() == 2 && min(w.Puzzle.Key.Size(), w.Puzzle.Lock.Size()) <= 2 && w.reader.read(f, false).kind != Unknown
		v.use.matrix = v.use.matrix || isWide || isTinyGrid
	}
}

func (w *Watch) read(i int) {
	v := &w.variables[i]
	for _, f := range v.figures() {
		v.readings = append(v.readings, w.reader.read(f, v.use.moves))
	}
	v.use.board = v.use.board || v.only().kind == LockWithKey
}

// figures parses the value anew each time, since the cells of a whole trace would take much memory.
func (v variable) figures() []Figure {
	return figuresIn(v.name, parse(v.value), v.use.matrix)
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

// SeekTry shows a try.
func (w *Watch) SeekTry(number int) {
	if number >= 0 && number < len(w.tries) {
		w.Seek(w.tries[number].shown)
	}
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

// Variables returns those of the current step, by rank and then in order of appearance.
func (w *Watch) Variables() []Variable {
	slices.SortFunc(w.visible, func(a, b int) int {
		return cmp.Or(w.variables[a].rank()-w.variables[b].rank(), w.variables[a].use.first-w.variables[b].use.first)
	})
	step := w.Trace.Steps[w.step]
	sameCall := w.step > 0 && w.Trace.Steps[w.step-1].Depth == step.Depth && (!w.Trace.Cut || !w.AtEnd())
	variables := make([]Variable, len(w.visible))
	for i, position := range w.visible {
		v := w.variables[position]
		figures := v.figures()
		for j := range figures {
			figures[j].Meaning = w.readingNow(figures[j], v.readings[j]).meaning(w.held[w.step])
		}
		variables[i] = Variable{v.name, v.value, sameCall && slices.Contains(step.Changes, position), figures}
	}
	return variables
}

// readingNow returns a figure's usual reading, except for a board at an exception.
// Only there can the key be partly on the board and partly beyond its edge.
func (w *Watch) readingNow(f Figure, usual reading) reading {
	if !w.AtEnd() || w.Trace.Answer != diagnose.Threw || usual.kind != LockWithKey && usual.kind != ChangedBoard {
		return usual
	}
	r := *w.reader
	r.atThrow = true
	return r.readBoard(f)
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
