// Package watch studies the trace of a user's code. It finds the matrices
// in the variables, tells where one is the key or the lock, divides the run
// into tries, and sums it up.
package watch

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
)

// A Watch is a trace that has been studied. Steps and tries count from 0.
type Watch struct {
	trace   *runner.Trace
	puzzle  solver.Puzzle
	summary protocol.Summary

	reader    *reader
	variables []variable      // for each of the trace's texts
	uses      map[string]*use // by name
	tries     []try
	held      []*protocol.Pose // for each step, how the code last turned the key, if that is known

	step    int   // the step that was last looked at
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
	case v.use.assigned || v.only().kind != protocol.Unknown:
		return 1
	default:
		return 2
	}
}

// New studies the trace of a call on a puzzle.
func New(t *runner.Trace, p solver.Puzzle) *Watch {
	w := &Watch{trace: t, puzzle: p, reader: newReader(p), uses: map[string]*use{}, step: -1}
	if len(t.Steps) == 0 {
		return w
	}
	w.variables = make([]variable, len(t.Texts))
	for _, i := range t.Steps[0].Changes {
		w.variables[i].given = true
	}
	// Values are interpreted only after all have been surveyed, since together they
	// show where boards have the lock.
	for i := range t.Texts {
		w.survey(i)
	}
	for i := range t.Texts {
		w.read(i)
	}
	w.tries, w.summary.TryLine = findTries(t)
	w.replay()
	w.sumUp()
	return w
}

// Recording returns the outline of the call.
func (w *Watch) Recording() *protocol.Recording {
	t := w.trace
	r := &protocol.Recording{
		Steps: len(t.Steps), Summary: w.summary,
		Answer: t.Answer, Returned: t.Returned, Problem: t.Problem,
		Cut: t.Cut, Prints: len(t.Prints) > 0, OutputCut: t.OutputCut,
	}
	for _, try := range w.tries {
		r.Tries = append(r.Tries, protocol.Try{First: try.first, Last: try.last, Shown: try.shown})
	}
	return r
}

// survey learns from a value how its name is used, and where boards have the lock.
func (w *Watch) survey(i int) {
	v := &w.variables[i]
	v.name, v.value, _ = strings.Cut(w.trace.Texts[i], "=")
	if w.uses[v.name] == nil {
		w.uses[v.name] = &use{first: i}
	}
	v.use = w.uses[v.name]
	v.use.assigned = v.use.assigned || !v.given
	value := parse(v.value)
	if cells := cellsIn(value); cells != nil && !v.use.moves {
		v.use.moves = w.reader.readCells(cells, false).kind == protocol.MovedKey
	}
	for _, f := range figuresIn(v.name, value, true) {
		w.reader.learnLayout(f)
		isWide := slices.ContainsFunc(f.Rows, func(row []string) bool { return len(row) > 2 })
		isTinyGrid := sideOf(f) == 2 && min(w.puzzle.Key.Size(), w.puzzle.Lock.Size()) <= 2 && w.reader.read(f, false).kind != protocol.Unknown
		v.use.matrix = v.use.matrix || isWide || isTinyGrid
	}
}

func (w *Watch) read(i int) {
	v := &w.variables[i]
	for _, f := range v.figures() {
		v.readings = append(v.readings, w.reader.read(f, v.use.moves))
	}
	v.use.board = v.use.board || v.only().kind == protocol.LockWithKey
}

// figures parses the value anew each time, since the cells of a whole trace would take much memory.
func (v variable) figures() []protocol.Figure {
	return figuresIn(v.name, parse(v.value), v.use.matrix)
}
