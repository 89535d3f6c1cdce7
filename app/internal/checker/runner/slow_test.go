package runner_test

import (
	"context"
	"testing"

	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver/diagnose"
)

// A stallingEngine is right on every case, but runs out of time on one for a number of attempts.
type stallingEngine struct{ position, stalls int }

func (e *stallingEngine) Try(_ context.Context, b runner.Batch) ([]runner.TrialResult, error) {
	var result runner.TrialResult
	for _, position := range b.Trials[0].Cases {
		if position == e.position && e.stalls > 0 {
			e.stalls--
			result.Outcomes = append(result.Outcomes, runner.TooSlow)
			break
		}
		result.Outcomes = append(result.Outcomes, runner.Right)
	}
	return []runner.TrialResult{result}, nil
}

func (e *stallingEngine) Trace(context.Context, runner.Call) (*runner.Trace, error) {
	return &runner.Trace{Answer: diagnose.TooSlow, Problem: runner.Problem{Kind: runner.Endless}}, nil
}

func TestOneStallIsForgiven(t *testing.T) {
	p, err := runner.Check(t.Context(), &stallingEngine{position: 50, stalls: 1}, "", func(runner.Progress) {})
	if err != nil || resultOf(p) != diagnose.Passed || p.Problem.Kind != "" {
		t.Errorf("%s, %+v, %v", resultOf(p), p.Problem, err)
	}
}

func TestOnlyALargeCaseIsCalledSlow(t *testing.T) {
	for position, slow := range map[int]bool{50: false, diagnose.SmallCaseCount(): true} {
		p, err := runner.Check(t.Context(), &stallingEngine{position: position, stalls: 2}, "", func(runner.Progress) {})
		if err != nil || p.SlowOnLargeCase() != slow || p.Case != position || len(p.Answers) != position+1 {
			t.Errorf("case %d: slow %t, ended at %d with %d answers, %v", position, p.SlowOnLargeCase(), p.Case, len(p.Answers), err)
		}
	}
}
