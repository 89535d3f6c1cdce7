package protocol

import (
	"slices"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// A Subject is a call to watch. The same subject always gives the same recording.
type Subject struct {
	Code
	Key, Lock string // as rows
}

// SubjectOf returns the call of some code on a puzzle.
func SubjectOf(code Code, p solver.Puzzle) Subject {
	return Subject{code, p.Key.String(), p.Lock.String()}
}

// Show asks for a step of a recording.
type Show struct {
	Subject
	Step int
}

// A Recording is the outline of a call. Its steps are asked for one at a time. Steps and tries count from 0.
type Recording struct {
	Steps   int // 0 if no line ran
	Tries   []Try
	TryLine int // the loop of which a try is one round

	Answer   diagnose.Answer
	Returned string // the value, as the language writes it
	Problem  Problem

	Cut       bool // the call went on after the steps that were recorded
	Prints    bool // it printed something
	OutputCut bool
}

// ShowsEnd reports whether the last step is where the call ended. A call that had to be stopped has no such step.
func (r *Recording) ShowsEnd() bool {
	return r.Problem.Kind != Endless && r.Problem.Kind != Breakdown
}

// A Try is one round of the loop that goes through the placements.
type Try struct {
	First, Last int // its steps
	Shown       int // the step that shows it best: where the key is on the board, or else the last
}

// TryAt returns the try that a step belongs to, if any does.
func (r *Recording) TryAt(step int) (int, bool) {
	i := slices.IndexFunc(r.Tries, func(t Try) bool { return t.First <= step && step <= t.Last })
	return i, i >= 0
}

// NextTry returns the step that shows the try after a step, or the last step.
func (r *Recording) NextTry(step int) int {
	if i := slices.IndexFunc(r.Tries, func(t Try) bool { return t.First > step }); i >= 0 {
		return r.Tries[i].Shown
	}
	return r.Steps - 1
}

// PreviousTry returns the step that shows the try before a step, or the first step.
func (r *Recording) PreviousTry(step int) int {
	for _, t := range slices.Backward(r.Tries) {
		if t.Last < step {
			return t.Shown
		}
	}
	return 0
}

// A Step is a line that is about to run, and what it can see.
type Step struct {
	Number    int
	Line      int
	Function  string
	Variables []Variable
	Output    string // what the code has printed before the line
}

// A Variable is one that a step can see.
type Variable struct {
	Name, Value string
	Changed     bool // the previous line of the same call changed it
	Figures     []Figure
}
