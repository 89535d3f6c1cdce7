package runner

import (
	"context"
	"time"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// MaxSteps bounds a trace. The usual solutions take up to 40,000 steps on a 3×3 lock.
const MaxSteps = 60_000

// A Trace is the record of one call of solution.
type Trace struct {
	Steps  []Step   // the last is where the call ended, even if the trace was cut
	Texts  []string // names of functions, and variables as "name=value"
	Prints []Print
	Loops  []Loop

	Answer   diagnose.Answer
	Returned string // the value, as the language writes it
	Problem  Problem
	Skipped  Problem // the first top-level statement that failed, tests aside

	Cut       bool // steps are missing before the last
	OutputCut bool
}

// A Step is a line that is about to run.
type Step struct {
	Line     int
	Depth    int   // 1 in solution, and one more for each call
	Function int   // its name's position in Texts
	Changes  []int // the Texts of the variables that appear or disappear with this step
}

// A Print is output of the line at a step.
type Print struct {
	Step int
	Text string
}

// A Loop is the first and last line of one.
type Loop struct{ First, Last int }

// A Problem is why code gave no answer. The zero Problem is none.
type Problem struct {
	Kind       ProblemKind
	Line       int // 0 if there is none to name
	Detail     string
	AtTopLevel bool // it happened before solution was called
}

// A ProblemKind tells what a [Problem] is, and what its Detail holds.
type ProblemKind string

// The kinds of problem.
const (
	Syntax        ProblemKind = "syntax"         // the parser's message
	NoSolution    ProblemKind = "no-solution"    // the functions that the file does define
	MissingImport ProblemKind = "missing-import" // the module
	Exception     ProblemKind = "exception"      // its type and message
	Recursion     ProblemKind = "recursion"
	Endless       ProblemKind = "endless" // no answer in time; Line is the loop that was running
	Memory        ProblemKind = "memory"
	Breakdown     ProblemKind = "breakdown" // the worker itself gave up
)

// OfFile reports whether the problem keeps the file from being checked at all.
func (p Problem) OfFile() bool { return p.AtTopLevel || p.Kind == MissingImport }

// HasMessage reports whether Detail is an error message of the language's own.
func (p Problem) HasMessage() bool {
	return p.Detail != "" && (p.Kind == Syntax || p.Kind == Exception || p.Kind == Recursion)
}

// A Call is one call of a source's solution, to be traced.
type Call struct {
	Source   string
	Puzzle   solver.Puzzle
	Limit    time.Duration // for what runs after the last recorded step
	MaxSteps int
}

// Trace records a call.
func (s *Sandbox) Trace(ctx context.Context, c Call) (*Trace, error) {
	t := &Trace{}
	err := s.exchange(ctx, func() request {
		return request{Limit: c.Limit.Milliseconds(), Trace: &traceRequest{c.Source, encode(c.Puzzle), c.MaxSteps}}
	}, func(r reply) {
		if r.Chunk != nil {
			t.add(r.Chunk)
		} else if r.Ending != nil {
			t.end(r.Ending)
		}
	})
	if lost, ok := lostWorker(err); ok {
		t.Answer, t.Problem, t.Cut = lost.answer(false), problemOfLoss(lost), true
	} else if err != nil {
		return nil, err
	}
	return t, nil
}

func problemOfLoss(o Outcome) Problem {
	if o == TooSlow {
		return Problem{Kind: Endless}
	}
	return Problem{Kind: Breakdown}
}

// add takes in a chunk of the trace, and drops any step that names a text which does not exist. The
// user's code shares the worker with the tracer, so nothing from there is trusted.
func (t *Trace) add(c *chunk) {
	t.Texts, t.Prints = append(t.Texts, c.Texts...), append(t.Prints, c.Prints...)
	for _, s := range c.Steps {
		if len(s) >= 3 && s[1] > 0 && t.hasTexts(s[2:]) && len(t.Steps) <= MaxSteps {
			t.Steps = append(t.Steps, Step{s[0], s[1], s[2], s[3:]})
		}
	}
}

func (t *Trace) hasTexts(positions []int) bool {
	for _, position := range positions {
		if position < 0 || position >= len(t.Texts) {
			return false
		}
	}
	return true
}

func (t *Trace) end(e *ending) {
	t.Answer, t.Returned, t.Problem, t.Skipped = e.Answer.decode(), e.Returned, e.Problem, e.Skipped
	t.Cut, t.OutputCut = e.Cut, e.OutputCut
	for _, loop := range e.Loops {
		t.Loops = append(t.Loops, Loop{loop[0], loop[1]})
	}
	// The tracers always add a step for the end. It replaces the one that began the same line.
	if n := len(t.Steps); n >= 2 && !t.Cut && t.Steps[n-1].Line == t.Steps[n-2].Line && t.Steps[n-1].Depth == t.Steps[n-2].Depth {
		t.Steps[n-2].Changes = append(t.Steps[n-2].Changes, t.Steps[n-1].Changes...)
		t.Steps = t.Steps[:n-1]
	}
}
