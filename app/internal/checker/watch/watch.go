// Package watch prepares the trace of a user's code for stepping through. It finds
// the matrices in the variables, and labels those that the log knows.
package watch

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/replay"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
)

// A Watch is a trace that has been studied. Steps and tries count from 0.
type Watch struct {
	trace *runner.Trace
	run   *replay.Run
	tries []protocol.Try // one for each of the run's, as far as the steps were recorded
	known map[sighting]protocol.Meaning

	variables []variable // for each of the trace's texts

	step    int   // the step that was last looked at
	visible []int // the variables at that step
}

// A variable is a name with one of its values.
type variable struct {
	name, value string
	use         *use
}

// A use sums up how the code uses a variable's name, judging by all of its values.
type use struct {
	first  int  // its first value, among the variables
	matrix bool // it holds a matrix, so a list of pairs in it is a half-built one
	rank   rank
}

// A rank orders variables for display.
type rank int

const (
	board rank = iota
	inUse
	idle // it never changes and is not the puzzle's, such as a test
)

// New studies the trace of a call of source on a puzzle.
func New(t *runner.Trace, p solver.Puzzle, source string) *Watch {
	w := &Watch{trace: t, run: replay.New(t.Log, p, source), step: -1}
	if len(t.Steps) > 0 {
		w.survey()
		w.findTries()
		w.learnMeanings()
	}
	return w
}

// Recording returns the outline of the call.
func (w *Watch) Recording() *protocol.Recording {
	t := w.trace
	r := &protocol.Recording{
		Steps: len(t.Steps), Tries: w.tries,
		Answer: t.Answer, Returned: t.Returned, Problem: t.Problem,
		Cut: t.Cut, Prints: len(t.Prints) > 0, OutputCut: t.OutputCut,
	}
	if len(w.tries) > 0 {
		r.TryLine = w.run.Tries[0].Pass.Loop.Site.Line
	}
	return r
}

// survey learns from all the values how each name is used.
func (w *Watch) survey() {
	uses := map[string]*use{}
	for i, text := range w.trace.Texts {
		name, value, _ := strings.Cut(text, "=")
		if uses[name] == nil {
			uses[name] = &use{first: i, rank: idle}
		}
		u := uses[name]
		if !slices.Contains(w.trace.Steps[0].Changes, i) {
			u.rank = inUse
		}
		u.matrix = u.matrix || slices.ContainsFunc(figuresIn(name, parse(value), true), isWide)
		w.variables = append(w.variables, variable{name, value, u})
	}
	for _, lay := range w.run.Lays {
		for _, name := range w.run.Grids[lay.Board()].Names {
			if uses[name] != nil && lay.Board() != runner.GivenLock {
				uses[name].rank = board
			}
		}
	}
}

func isWide(f protocol.Figure) bool {
	return slices.ContainsFunc(f.Rows, func(row []string) bool { return len(row) > 2 })
}

// figures parses the value anew each time, since the cells of a whole trace would take much memory.
func (v variable) figures() []protocol.Figure {
	return figuresIn(v.name, parse(v.value), v.use.matrix)
}
