package runner

import (
	"context"
	"errors"
	"slices"

	"example.com/lockkey/app/internal/checker/compile/emit"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// MaxSteps bounds a trace. The usual solutions take up to 40,000 steps on a 3×3 lock.
const MaxSteps = 60_000

// A Trace is the record of one call of solution.
type Trace struct {
	Steps  []Step   // the last is where the call returned or threw, even if the trace was cut
	Texts  []string // names of functions, and variables as "name=value"
	Prints []Print
	Log    Log

	Answer   diagnose.Answer
	Returned string // the value, as the language writes it
	Problem  protocol.Problem

	Cut       bool // the call went on after the steps that were recorded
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

// A Call is one call of a source's solution, to be traced.
type Call struct {
	Source    string
	Puzzle    solver.Puzzle
	Limit     Work
	MaxSteps  int
	MaxEvents int  // with 0, there is no log
	shallow   bool // recursion gets a low limit
}

// Record traces a call with a log, and with up to so many steps.
func (s *Sandbox) Record(ctx context.Context, code protocol.Code, p solver.Puzzle, maxSteps int) (*Trace, error) {
	// The log's own work counts as the code's, so code that ends without a log gets more.
	const logFactor = 20
	call := Call{Source: code.Source, Puzzle: p, Limit: Limit(code.Language, p), MaxSteps: maxSteps, MaxEvents: MaxEvents}
	plain, err := s.Try(ctx, Batch{Puzzles: []solver.Puzzle{p}, Trials: []Trial{{Source: code.Source, Cases: []int{0}}},
		Limit: call.Limit})
	if err != nil {
		return nil, err
	}
	if !slices.Contains(plain[0].Outcomes, TooSlow) {
		call.Limit *= logFactor
	}
	return s.Trace(ctx, call)
}

// Trace records a call.
func (s *Sandbox) Trace(ctx context.Context, c Call) (*Trace, error) {
	t, outcome, err := s.trace(ctx, c)
	if errors.Is(err, errOverflowed) && !c.shallow {
		// The crash lost the line. Under a low recursion limit, the call throws an error that has a line.
		c.shallow = true
		t, outcome, err = s.trace(ctx, c)
	}
	if lost, ok := lostWorker(err); ok {
		outcome, t.Problem, t.Cut = lost, problemOf(lost), true
	} else if err != nil {
		return nil, err
	}
	t.Answer, t.Problem.Ours = outcome.answer(c.Puzzle), outcome.isOurs(c.Puzzle)
	return t, nil
}

func (s *Sandbox) trace(ctx context.Context, c Call) (t *Trace, outcome Outcome, err error) {
	t = &Trace{}
	mode := emit.Traced
	if c.MaxEvents > 0 {
		mode = emit.Logged
	}
	if c.Source, t.Problem = s.translate(c.Source, mode); t.Problem.Kind != "" {
		return t, Threw, nil
	}
	err = s.exchange(ctx, func() request {
		return request{Limit: c.Limit, Trace: &traceRequest{c.Source, encode(c.Puzzle), c.MaxSteps, c.MaxEvents, c.shallow}}
	}, func(r reply) {
		if r.Chunk != nil {
			t.add(r.Chunk)
		} else if r.Ending != nil {
			t.end(r.Ending)
			outcome = r.Ending.Answer.outcome(c.Puzzle.Opens())
		}
	})
	return t, outcome, err
}

// problemOf returns what is known of an outcome without a trace.
func problemOf(o Outcome) protocol.Problem {
	return protocol.Problem{Kind: map[Outcome]protocol.ProblemKind{
		Threw: protocol.Exception, TooDeep: protocol.Recursion, TooSlow: protocol.Endless,
		OutOfMemory: protocol.Memory, BrokeDown: protocol.Breakdown,
	}[o]}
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
	t.Returned, t.Problem = e.Returned, e.Problem
	t.Cut, t.OutputCut = e.Cut, e.OutputCut
	t.Log = e.Log.decode()
	// The tracers add a step for the end. It replaces the one that began the same line.
	n := len(t.Steps)
	if n >= 2 && !t.Cut && t.Steps[n-1].Line == t.Steps[n-2].Line && t.Steps[n-1].Depth == t.Steps[n-2].Depth {
		t.Steps[n-2].Changes = append(t.Steps[n-2].Changes, t.Steps[n-1].Changes...)
		t.Steps = t.Steps[:n-1]
	}
}
