package runner_test

import (
	"context"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// A scriptedEngine is right on every case but those listed.
type scriptedEngine map[int]runner.Outcome

func (e scriptedEngine) Try(_ context.Context, b runner.Batch) ([]runner.TrialResult, error) {
	var result runner.TrialResult
	for _, position := range b.Trials[0].Cases {
		if result.Outcomes = append(result.Outcomes, e[position]); e[position] >= runner.TooSlow {
			break
		}
	}
	return []runner.TrialResult{result}, nil
}

func (scriptedEngine) Inspect(context.Context, string, runner.Work) (runner.Inspection, error) {
	return runner.Inspection{}, nil
}

func (scriptedEngine) Trace(context.Context, runner.Call) (*runner.Trace, error) {
	return &runner.Trace{}, nil
}

func TestALimitOfOursIsNoFailure(t *testing.T) {
	const tiny = 50
	large, all := diagnose.SmallCaseCount(), diagnose.CaseCount()
	for _, test := range []struct {
		script    scriptedEngine
		result    diagnose.Result
		ran, told int
	}{
		{scriptedEngine{tiny: runner.TooSlow}, diagnose.Failed, tiny + 1, tiny},
		{scriptedEngine{tiny: runner.OutOfMemory}, diagnose.Failed, tiny + 1, tiny},
		{scriptedEngine{tiny: runner.TooDeep}, diagnose.Failed, all, tiny},
		{scriptedEngine{tiny: runner.BrokeDown}, diagnose.Inconclusive, tiny + 1, tiny},
		{scriptedEngine{large: runner.TooSlow}, diagnose.Inconclusive, large + 1, large},
		{scriptedEngine{large: runner.OutOfMemory}, diagnose.Inconclusive, large + 1, large},
		{scriptedEngine{large: runner.TooDeep}, diagnose.Inconclusive, all, large},
		{scriptedEngine{large: runner.TooDeep, large + 1: runner.Threw}, diagnose.Failed, all, large + 1},
		{scriptedEngine{tiny: runner.Threw, large: runner.TooSlow}, diagnose.Failed, large + 1, tiny},
	} {
		p := check(t, test.script, protocol.Code{Language: diagnose.Python})
		failed := test.result == diagnose.Failed
		if resultOf(p) != test.result || p.Failed != failed || p.Problem.Ours == failed || p.Ran != test.ran || p.Case != test.told {
			t.Errorf("%v: %s, %+v", test.script, resultOf(p), p)
		}
	}
}

// A slowWorker sends a heartbeat at every interval for an hour, and then answers true.
type slowWorker struct {
	interval time.Duration
	replies  chan string
}

func (w slowWorker) Replies() <-chan string { return w.replies }
func (w slowWorker) Close()                 {}

func (w slowWorker) Send(string) {
	go func() {
		for range time.Hour / w.interval {
			time.Sleep(w.interval)
			w.replies <- `{}`
		}
		for _, reply := range []string{`{"answer": "true"}`, `{"work": 1}`, `{"ready": true}`} {
			w.replies <- reply
		}
	}()
}

func TestTheWatchdogEndsOnlyASilentWorker(t *testing.T) {
	for interval, lost := range map[time.Duration]bool{15 * time.Second: false, time.Minute: true} {
		synctest.Test(t, func(t *testing.T) {
			worker := slowWorker{interval, make(chan string, 100)}
			worker.replies <- `{"ready": true}`
			sandbox := runner.NewSandbox(func(context.Context, diagnose.Language) (runner.Worker, error) { return worker, nil }, diagnose.Python)
			results, err := sandbox.Try(t.Context(), runner.Batch{
				Puzzles: []solver.Puzzle{diagnose.Cases()[0].Puzzle}, Trials: []runner.Trial{{Cases: []int{0}}},
			})
			if err != nil || results[0].LostWorker != lost || (results[0].Outcomes[0] == runner.BrokeDown) != lost {
				t.Errorf("a heartbeat every %v: %+v, %v", interval, results, err)
			}
			time.Sleep(time.Hour) // lets the worker finish
		})
	}
}

func TestATraceIsTheSameEveryTimeAndChangesNothing(t *testing.T) {
	t.Parallel()
	for language, sources := range map[diagnose.Language]map[string]string{
		diagnose.Python: {
			awkward(t, "repr-effect.py"): "rows=[[",
			"def solution(key, lock):\n    rows, i = zip(*key), 0\n    while True:\n        i += 1":                    "rows=<zip>",
			"from collections import *\ndef solution(key, lock):\n    a = [deque([1]), Counter('x')]\n    a.append(a)": "a=[deque([1]), Counter({'x': 1})]",
		},
		diagnose.JavaScript: {
			"function solution() {\n  const a = { n: 0, get next() { return ++this.n } }\n  for (let i = 0; ; i++)\n    if (a.n) return\n}": "a={n: 0}",
		},
	} {
		sandbox, p := runnertest.Sandbox(t, language), diagnose.Cases()[0].Puzzle
		for source, value := range sources {
			call := runner.Call{Source: source, Puzzle: p, Limit: 300_000, MaxSteps: 500}
			first, err := sandbox.Trace(t.Context(), call)
			second, _ := sandbox.Trace(t.Context(), call)
			if err != nil || !reflect.DeepEqual(first, second) || !strings.Contains(strings.Join(first.Texts, "\n"), value) {
				t.Errorf("%s\n%v: want %s twice in\n%.600v\n%.600v", source, err, value, first.Texts, second.Texts)
			}
		}
	}
}
