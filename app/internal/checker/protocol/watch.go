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
	Summary Summary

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

// A Summary is what a whole run shows. It has only facts about the variables:
// code that keeps the key in another form leaves most fields empty.
type Summary struct {
	TryLine int // the loop of which a try is one round

	// MissedTurns is set if the code returned false after holding only some of the
	// key's turns in its variables. Turns lists those, without 0°.
	MissedTurns   bool
	Turns         []int
	NeverUnturned bool   // it returned false, and every try had the key turned
	Mirrored      bool   // a try was made with a mirror image of the key
	Garbled       string // a variable that held the key, and in a try held something else

	Board      string // the variable that has the key on the lock
	Unreadable int    // the tries in which Board was not the lock with one key on it, if most were not
	Rows, Cols *Span  // the offsets tried, if the code returned false and they leave some out

	Accepted  *Pose             // where the key lay when the code wrongly returned true
	MissedFit *solver.Placement // a fit, when the code wrongly returned false
	FitTry    int               // the try, from 1, in which Board showed MissedFit, or 0
}

// A Span is a range of offsets, both ends included.
type Span struct{ First, Last int }
