package runner

import (
	"context"
	"errors"

	"example.com/lockkey/app/internal/checker/compile/emit"
	"example.com/lockkey/solver"
)

// A Runner runs sources against puzzles.
type Runner interface {
	Try(context.Context, Batch) ([]TrialResult, error)
}

// A Batch is some trials on one list of puzzles.
type Batch struct {
	Puzzles   []solver.Puzzle
	Trials    []Trial
	Limit     Work // for each call of solution
	SkipTests bool // leave out the top-level statements that call solution
}

// A Trial runs a source on some cases, the file afresh for each. It ends at its
// first TooSlow or OutOfMemory.
type Trial struct {
	Source      string
	Cases       []int // positions in the batch's puzzles
	MaxFailures int   // the trial ends after this many, unless it is 0
}

// A TrialResult has an element for each case that a trial ran.
type TrialResult struct {
	Outcomes []Outcome
	Work     Work
	// LostWorker tells that the last case hung or broke the worker, so it should not be run again.
	LostWorker bool
}

func (r *TrialResult) add(o Outcome) {
	const unwinding = 250_000 // A full stack takes far longer to unwind than its rounds tell.
	if r.Outcomes = append(r.Outcomes, o); o == TooDeep {
		r.Work += unwinding
	}
}

// Try returns a result for each trial. A trial that hangs or breaks the worker is
// not an error: the trials after it get a new worker.
func (s *Sandbox) Try(ctx context.Context, b Batch) ([]TrialResult, error) {
	var results []TrialResult
	for len(results) < len(b.Trials) {
		var current TrialResult
		err := s.exchange(ctx, func() request { return s.compose(b, b.Trials[len(results):]) }, func(r reply) {
			if len(results) == len(b.Trials) {
				return
			}
			if cases := b.Trials[len(results)].Cases; r.Work != nil {
				current.Work += *r.Work
				results, current = append(results, current), TrialResult{}
			} else if r.Answer != "" && len(current.Outcomes) < len(cases) {
				opens := b.Puzzles[cases[len(current.Outcomes)]].Opens()
				current.add(r.Answer.outcome(opens))
			}
		})
		if lost, ok := lostWorker(err); ok {
			results = append(results, TrialResult{Outcomes: append(current.Outcomes, lost), LostWorker: true})
		} else if err != nil {
			return nil, err
		}
	}
	return results, nil
}

// lostWorker returns the outcome of the call in which a worker was lost, if err tells of that.
func lostWorker(err error) (Outcome, bool) {
	if errors.Is(err, errOverflowed) {
		return TooDeep, true
	}
	return BrokeDown, errors.Is(err, errSilent) || errors.Is(err, errBroken)
}

// doesNotCompile is the program of a source that has none. It throws on its first case.
const doesNotCompile = "return {solution() { throw new Error() }}"

// compose makes the request for some trials, with the puzzles that the worker lacks.
func (s *Sandbox) compose(b Batch, trials []Trial) request {
	r := request{Limit: b.Limit, SkipTests: b.SkipTests}
	// A puzzle is a kilobyte to hash, so each is looked up once.
	positions := map[int]int{}
	for _, t := range trials {
		cases := make([]int, len(t.Cases))
		for i, c := range t.Cases {
			position, known := positions[c]
			if !known {
				position = s.positionOf(b.Puzzles[c], &r)
				positions[c] = position
			}
			cases[i] = position
		}
		program, problem := s.translate(t.Source, emit.Plain)
		if problem.Kind != "" {
			program, cases = doesNotCompile, cases[:min(1, len(cases))]
		}
		r.Trials = append(r.Trials, trial{program, cases, t.MaxFailures})
	}
	return r
}

// positionOf returns the worker's number for a puzzle, adding it to r if it is new.
func (s *Sandbox) positionOf(p solver.Puzzle, r *request) int {
	position, sent := s.sent[p]
	if !sent {
		position = len(s.sent)
		s.sent[p] = position
		r.Puzzles = append(r.Puzzles, encode(p))
	}
	return position
}
