package fix

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

const rightSolution = `function solution(key, lock) {
  const m = key.length, n = lock.length;
  for (let t = 0; t < 4; t++) {
    key = key.map((_, i) => key.map((row) => row[i]).reverse());
    for (let y = 1 - m; y < n; y++) {
      for (let x = 1 - m; x < n; x++) {
        if (fits(key, lock, y, x)) return true;
      }
    }
  }
  return false;
}
function fits(key, lock, y, x) {
  for (let r = 0; r < lock.length; r++) {
    for (let c = 0; c < lock.length; c++) {
      if (lock[r][c] + (key[r - y]?.[c - x] ?? 0) !== 1) return false;
    }
  }
  return true;
}
`

// spoilt returns the request for the right solution with some text replaced.
func spoilt(t *testing.T, sandbox *runner.Sandbox, oldAndNew ...string) Request {
	t.Helper()
	source := strings.NewReplacer(oldAndNew...).Replace(rightSolution)
	request, result := check(t, sandbox, runnertest.Solution{Source: source, Language: diagnose.JavaScript})
	if result != diagnose.Failed {
		t.Fatalf("the check's result is %s", result)
	}
	return request
}

// searchAtLeisure is a Search without its time limit, which a busy machine could reach.
func searchAtLeisure(t *testing.T, request Request) (Fix, error) {
	return newSearch(request).run(t.Context())
}

func TestSearchUndoesFaults(t *testing.T) {
	sandbox := runnertest.Sandbox(t, diagnose.JavaScript)
	for name, c := range map[string]struct {
		faults []string
		lines  []int
	}{
		"one edit":         {[]string{"!== 1", "=== 0"}, []int{16}},
		"rows and columns": {[]string{"< n;", "< n - 1;"}, []int{5, 6}},
		"two faults":       {[]string{"t < 4", "t < 3", "!== 1", "=== 0"}, []int{3, 16}},
	} {
		fix, err := searchAtLeisure(t, spoilt(t, sandbox, c.faults...))
		if err != nil || !slices.Equal(fix.Diff.Lines(), c.lines) || fix.Puzzles < 1000 {
			t.Errorf("%s: lines %v after %d puzzles (error %v), want %v", name, fix.Diff.Lines(), fix.Puzzles, err, c.lines)
		}
	}
}

func TestSearchNeedsNoFinishedCheck(t *testing.T) {
	request := spoilt(t, runnertest.Sandbox(t, diagnose.JavaScript), "< n;", "< n - 1;", "!== 1", "=== 0")
	request.Failures = request.Failures[:1]
	if fix, err := searchAtLeisure(t, request); err != nil || fix.Source != rightSolution {
		t.Errorf("got %v:\n%s", err, fix.Source)
	}
}

func TestSearchMendsPython(t *testing.T) {
	solutions := readSolutions(t, "tuning.txt")
	wrong := solutions[slices.IndexFunc(solutions, func(s runnertest.Solution) bool { return s.Name == "first-hole.py" })]
	request, _ := check(t, runnertest.Sandbox(t, diagnose.Python), wrong)
	fix, err := searchAtLeisure(t, request)
	if want := "    if not holes:\n        return True\n"; err != nil || strings.Replace(fix.Source, want, "", 1) != wrong.Source {
		t.Errorf("got %v:\n%s", err, fix.Source)
	}
}

func TestCodeThatFailsOnlyOnLargeLocksIsNotConfirmed(t *testing.T) {
	request := Request{Runner: runnertest.Sandbox(t, diagnose.JavaScript), Proceed: func() bool { return true }}
	// Joined digits confuse only cells such as (1, 11) and (11, 1).
	for name, source := range map[string]string{
		"one size": strings.Replace(rightSolution, "return true;", "return n < 12 || n > 14;", 1),
		"joined digits": strings.Replace(rightSolution, "lock[r][c] +",
			"(r === 11 && c === 1 ? lock[1][11] : r === 11 && c === 0 ? lock[1][10] : lock[r][c]) +", 1),
	} {
		if v, err := newConfirmer(request).confirm(t.Context(), source); err != nil || v.passed {
			t.Errorf("%s: passed is %v (error %v)", name, v.passed, err)
		}
	}
}

// A spy records the puzzles on which sources run.
type spy struct {
	runner.Runner
	puzzles map[solver.Puzzle]bool
}

func (s spy) Try(ctx context.Context, b runner.Batch) ([]runner.TrialResult, error) {
	for _, p := range b.Puzzles {
		s.puzzles[p] = true
	}
	return s.Runner.Try(ctx, b)
}

func TestConfirmingRunsEveryCaseAndAThousandNewPuzzles(t *testing.T) {
	seen := spy{runnertest.Sandbox(t, diagnose.JavaScript), map[solver.Puzzle]bool{}}
	v, err := newConfirmer(Request{Runner: seen, Proceed: func() bool { return true }}).confirm(t.Context(), rightSolution)
	if err != nil || !v.passed {
		t.Fatalf("passed is %v (error %v)", v.passed, err)
	}
	for i, c := range diagnose.Cases() {
		if !seen.puzzles[c.Puzzle] {
			t.Fatalf("case %d did not run", i+1)
		}
	}
	for _, c := range diagnose.Cases() {
		delete(seen.puzzles, c.Puzzle)
	}
	largest := 0
	for p := range seen.puzzles {
		largest = max(largest, p.Lock.Size())
	}
	if len(seen.puzzles) != v.puzzles || v.puzzles < 1000 || largest != 20 {
		t.Errorf("%d new puzzles up to side %d, and %d claimed", len(seen.puzzles), largest, v.puzzles)
	}
}

func TestSearchEndsWithoutAFix(t *testing.T) {
	request, _ := check(t, runnertest.Sandbox(t, diagnose.JavaScript),
		runnertest.Solution{Source: "function solution(key, lock) { return true; }", Language: diagnose.JavaScript})
	if _, err := searchAtLeisure(t, request); !errors.Is(err, ErrNone) {
		t.Errorf("got %v, want ErrNone", err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := NewSearch(stopped, request).Run(); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after Stop", err)
	}
}

// A stuck runner answers nothing.
type stuck struct{}

func (stuck) Try(ctx context.Context, _ runner.Batch) ([]runner.TrialResult, error) {
	<-ctx.Done()
	return nil, ctx.Err()
}

func TestSearchKeepsToItsBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		_, err := NewSearch(t.Context(), Request{Source: rightSolution, Runner: stuck{}, Proceed: func() bool { return true }}).Run()
		if took := time.Since(start); !errors.Is(err, ErrOutOfTime) || took > Budget {
			t.Errorf("got %v after %v", err, took)
		}
	})
}

// A slowPhone takes a second for each batch of large puzzles. The only source that it finds right is rightSolution.
type slowPhone struct{ batches *atomic.Int32 }

func (p slowPhone) Try(_ context.Context, b runner.Batch) ([]runner.TrialResult, error) {
	p.batches.Add(1)
	if b.Puzzles[0].Lock.Size() > 6 {
		time.Sleep(time.Second)
	}
	results := make([]runner.TrialResult, len(b.Trials))
	for i, trial := range b.Trials {
		outcome := runner.Wrong
		if trial.Source == rightSolution {
			outcome = runner.Right
		}
		results[i].Outcomes = slices.Repeat([]runner.Outcome{outcome}, len(trial.Cases))
	}
	return results, nil
}

func TestSearchRestsWhenOutOfTimeAndGoesOnFromThere(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		phone := slowPhone{new(atomic.Int32)}
		s := NewSearch(t.Context(), Request{
			Source: strings.Replace(rightSolution, "t < 4", "t < 3", 1), Language: diagnose.JavaScript,
			Runner: phone, Proceed: func() bool { return true },
		})
		if _, err := s.Run(); !errors.Is(err, ErrOutOfTime) || !slices.Equal(s.Prospect.Lines, []int{3}) || s.Prospect.Passed < 1800 {
			t.Fatalf("got %v and %+v", err, s.Prospect)
		}
		before := phone.batches.Load()
		time.Sleep(time.Hour)
		if ran := phone.batches.Load() - before; ran > 0 {
			t.Errorf("%d batches ran while the search should rest", ran)
		}
		if fix, err := s.Run(); err != nil || fix.Source != rightSolution {
			t.Errorf("the second run got %v:\n%s", err, fix.Source)
		}
	})
}
