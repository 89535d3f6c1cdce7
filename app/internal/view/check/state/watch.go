package state

import (
	"slices"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// A Watch is the user's code being watched on one puzzle.
type Watch struct {
	protocol.Subject
	Puzzle solver.Puzzle
	Case   int // its number from 1, or 0 for the puzzle in Draw

	// Until the checker has answered, none of these is set.
	Recording *protocol.Recording
	Failure   *protocol.Failure
	Step      *protocol.Step // the one on show
	Wanted    int            // the number of the step to show, which the checker may not have sent yet

	job       int
	try       int  // the one to open at, from 1, or 0 for the end
	waiting   bool // for a reply
	untouched bool // it opened by itself, and the user has not stepped through it
}

// HasStep reports whether there is a watch, and it has a step to show.
func (w *Watch) HasStep() bool { return w != nil && w.Step != nil }

// WatchBox records the code in the box on a puzzle.
func (c *Check) WatchBox(p solver.Puzzle, caseNumber int) {
	c.pointer = pointer{}
	c.record(c.boxedCode(), p, caseNumber)
}

// watchFirstFailure readies the watch on the run's smallest failing case. More results can
// bring a smaller one, which takes over unless the user has started to look.
func (c *Check) watchFirstFailure() {
	failure, failed := c.Smallest()
	if failed && (c.Watch == nil || c.Watch.untouched && c.Watch.Case != failure.Number) {
		c.record(c.Run.Code, failure.Puzzle, failure.Number)
		c.Watch.untouched = true
	}
}

// WatchSuspect shows the checked code on its smallest failing case, at the try that the suspect is about.
func (c *Check) WatchSuspect() {
	failure, failed := c.Smallest()
	if !failed || c.Run == nil {
		return
	}
	if c.Watch == nil || c.Watch.Subject != protocol.SubjectOf(c.Run.Code, failure.Puzzle) || c.Watch.Failure != nil {
		c.record(c.Run.Code, failure.Puzzle, failure.Number)
	}
	c.Watch.try = c.Suspect().Try
	c.Move(func(*protocol.Recording, int) int { return c.Watch.opening() })
}

// opening returns the step at which the watch opens. A try that throws is shown where it does.
func (w *Watch) opening() int {
	r := w.Recording
	if w.try < 1 || w.try > len(r.Tries) || r.Problem.Kind != "" && w.try == len(r.Tries) {
		return r.Steps - 1
	}
	return r.Tries[w.try-1].Shown
}

func (c *Check) record(code protocol.Code, p solver.Puzzle, caseNumber int) {
	c.DropWatch()
	c.Watch = &Watch{Subject: protocol.SubjectOf(code, p), Puzzle: p, Case: caseNumber, job: c.newJob(), waiting: true}
	c.send(protocol.Request{Job: c.Watch.job, Watch: &c.Watch.Subject})
}

// DropWatch takes the watch away.
func (c *Check) DropWatch() {
	if c.Watch != nil {
		c.send(protocol.Request{Job: c.Watch.job, Stop: true})
		c.Watch = nil
	}
}

func (c *Check) receiveWatch(r protocol.Reply) News {
	w := c.Watch
	w.waiting = false
	switch {
	case r.Recording != nil:
		w.Recording = r.Recording
		w.Wanted = w.opening()
	case r.Step != nil:
		w.Step = r.Step
	default:
		w.Failure, w.Step = r.Failure, nil
		return Changed
	}
	c.askForStep()
	if w.waiting && w.Step == nil {
		return NoNews // The recording shows together with its first step.
	}
	return Changed
}

// askForStep keeps one request under way at most, so that a dragged slider builds no queue.
func (c *Check) askForStep() {
	if w := c.Watch; !w.waiting && w.Wanted >= 0 && (w.Step == nil || w.Step.Number != w.Wanted) {
		w.waiting = true
		c.send(protocol.Request{Job: w.job, Show: &protocol.Show{Subject: w.Subject, Step: w.Wanted}})
	}
}

// A Move chooses the step to show after the present one.
type Move func(r *protocol.Recording, step int) int

// The moves.
var (
	PreviousLine Move = func(_ *protocol.Recording, step int) int { return step - 1 }
	NextLine     Move = func(_ *protocol.Recording, step int) int { return step + 1 }
	PreviousTry  Move = (*protocol.Recording).PreviousTry
	NextTry      Move = (*protocol.Recording).NextTry
)

// To returns the move to a step.
func To(step int) Move { return func(*protocol.Recording, int) int { return step } }

// Move goes to another step of the watch, or to the nearest that exists.
func (c *Check) Move(move Move) {
	if w := c.Watch; w.HasStep() {
		w.Wanted = max(0, min(move(w.Recording, w.Wanted), w.Recording.Steps-1))
		w.untouched, c.pointer = false, pointer{}
		c.askForStep()
	}
}

// FailureAfter returns the number of the failing case that the diagnosis lists
// after a case, or 0 after the last. After any other number, it is the first.
func (c *Check) FailureAfter(number int) int {
	if c.diagnosis == nil {
		return 0
	}
	failures := c.diagnosis.Failures
	next := 1 + slices.IndexFunc(failures, func(f diagnose.Failure) bool { return f.Number == number })
	if next < len(failures) {
		return failures[next].Number
	}
	return 0
}
