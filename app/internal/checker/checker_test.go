package checker

import (
	"context"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/solver/diagnose"
)

// sample tries three of the key's four positions.
var sample = protocol.Code{Language: diagnose.JavaScript, Source: `function solution(key, lock) {
  for (let turn = 0; turn < 3; turn++) {
    for (let y = 1 - key.length; y < lock.length; y++) {
      for (let x = 1 - key.length; x < lock.length; x++) {
        if (lock.every((row, r) => row.every((v, c) => v !== (key[r - y]?.[c - x] ?? 0)))) return true;
      }
    }
    key = key.map((_, i) => key.map((row) => row[i]).reverse());
  }
  return false;
}`}

// start returns a checker, and a function that returns its next reply.
func start(tb testing.TB, starter runner.Starter) (*Checker, func() protocol.Reply) {
	replies := make(chan protocol.Reply, 1000)
	c := New(starter, func(r protocol.Reply) { replies <- r })
	tb.Cleanup(func() {
		for l, sandbox := range c.sandboxes {
			sandbox.Close()
			c.searchSandboxes[l].Close()
		}
	})
	return c, func() protocol.Reply { return <-replies }
}

func TestOnlyCodeThatFailsGetsASearch(t *testing.T) {
	c, next := start(t, runnertest.Starter(t))
	right := sample
	right.Source = strings.Replace(sample.Source, "turn < 3", "turn < 4", 1)
	c.Handle(protocol.Request{Job: 1, Check: &right})
	for done := false; !done; {
		r := next()
		if r.Progress == nil || r.Progress.Failed {
			t.Fatalf("right code gets %+v", r)
		}
		done = r.Progress.Done
	}

	c.Handle(protocol.Request{Job: 2, Check: &sample})
	r := next()
	for r.Failure == nil && (r.Search == nil || r.Search.State == protocol.Searching) {
		r = next()
	}
	if r.Job != 2 || r.Search == nil || r.Search.Source != right.Source {
		t.Errorf("wrong code ends with %+v", r)
	}
}

func TestAStepCanBeShownAfterAnotherRecordingHasTakenItsPlace(t *testing.T) {
	c, next := start(t, runnertest.Starter(t))
	first, second := protocol.SubjectOf(sample, diagnose.Cases()[0].Puzzle), protocol.SubjectOf(sample, diagnose.Cases()[500].Puzzle)
	c.Handle(protocol.Request{Job: 1, Watch: &first})
	steps := next().Recording.Steps
	c.Handle(protocol.Request{Job: 2, Watch: &second})
	if next().Recording.Steps == steps {
		t.Fatal("the two recordings are alike")
	}
	c.Handle(protocol.Request{Job: 1, Show: &protocol.Show{Subject: first, Step: runner.MaxSteps}})
	if r := next(); r.Job != 1 || r.Step.Number != steps-1 {
		t.Errorf("job %d shows step %d of %d", r.Job, r.Step.Number, steps)
	}
}

func TestTheReasonWhyNoSandboxStartsReachesThePage(t *testing.T) {
	offline := protocol.Failure{Kind: protocol.NotDownloaded}
	c, next := start(t, func(context.Context, diagnose.Language) (runner.Worker, error) { return nil, &offline })
	c.Handle(protocol.Request{Job: 1, Check: &sample})
	if r := next(); r.Failure == nil || *r.Failure != offline {
		t.Errorf("got %+v", r)
	}
}
