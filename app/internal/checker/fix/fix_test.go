package fix

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/checker/fix/internal/edits"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/app/internal/view/check/words"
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

func requestFor(source string, r runner.Runner) Request {
	return Request{
		Code: protocol.Code{Source: source, Language: diagnose.JavaScript}, Runner: r, OnProspect: func(protocol.Search) {},
		Locate: func(context.Context, protocol.Code, solver.Puzzle) (protocol.Suspect, error) {
			return protocol.Suspect{}, nil
		},
	}
}

// check runs a source on the cases, and returns the request for a search without a suspect.
func check(t *testing.T, sandbox *runner.Sandbox, s runnertest.Solution) (Request, diagnose.Result) {
	t.Helper()
	request := requestFor(s.Source, sandbox)
	request.Language = s.Language
	var report diagnose.Report
	if err := runner.Check(t.Context(), sandbox, request.Code, func(p protocol.Progress) { report, _ = diagnose.ParseReport(p.Report) }); err != nil {
		t.Fatal(err)
	}
	diagnosis := diagnose.Diagnose(report)
	request.Failures = diagnosis.Failures
	return request, diagnosis.Result
}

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
		fix, err := Search(t.Context(), spoilt(t, sandbox, c.faults...))
		if err != nil || !slices.Equal(fix.Lines, c.lines) || fix.Puzzles < 1000 {
			t.Errorf("%s: lines %v after %d puzzles (error %v), want %v", name, fix.Lines, fix.Puzzles, err, c.lines)
		}
	}
}

func TestSearchNeedsNoFinishedCheck(t *testing.T) {
	request := spoilt(t, runnertest.Sandbox(t, diagnose.JavaScript), "< n;", "< n - 1;", "!== 1", "=== 0")
	request.Failures = request.Failures[:1]
	if fix, err := Search(t.Context(), request); err != nil || fix.Source != rightSolution {
		t.Errorf("got %v:\n%s", err, fix.Source)
	}
}

func TestSearchMendsPython(t *testing.T) {
	solutions := runnertest.Set(t, "tuning.txt")
	wrong := solutions[slices.IndexFunc(solutions, func(s runnertest.Solution) bool { return s.Name == "first-hole.py" })]
	request, _ := check(t, runnertest.Sandbox(t, diagnose.Python), wrong)
	fix, err := Search(t.Context(), request)
	if want := "    if not holes:\n        return True\n"; err != nil || strings.Replace(fix.Source, want, "", 1) != wrong.Source {
		t.Errorf("got %v:\n%s", err, fix.Source)
	}
}

func TestCodeThatFailsOnlyOnLargeLocksIsNotConfirmed(t *testing.T) {
	request := requestFor(rightSolution, runnertest.Sandbox(t, diagnose.JavaScript))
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
	v, err := newConfirmer(requestFor(rightSolution, seen)).confirm(t.Context(), rightSolution)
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
	if fix, err := Search(t.Context(), request); err != nil || fix.State != protocol.NotFound {
		t.Errorf("got %s, %v", fix.State, err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Search(stopped, request); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after Stop", err)
	}
}

// A costlyRunner charges work for every trial. The only source that it finds right is rightSolution.
type costlyRunner struct {
	work   runner.Work
	trials *int
}

func (r costlyRunner) Try(_ context.Context, b runner.Batch) ([]runner.TrialResult, error) {
	*r.trials += len(b.Trials)
	results := make([]runner.TrialResult, len(b.Trials))
	for i, trial := range b.Trials {
		outcome := runner.Wrong
		if trial.Source == rightSolution {
			outcome = runner.Right
		}
		results[i] = runner.TrialResult{Outcomes: slices.Repeat([]runner.Outcome{outcome}, len(trial.Cases)), Work: r.work}
	}
	return results, nil
}

func TestSearchKeepsToItsBudget(t *testing.T) {
	var cheap, costly int
	unfixable := strings.Replace(rightSolution, "fits", "opens", 2)
	for trials, work := range map[*int]runner.Work{&cheap: 0, &costly: runner.Pace(diagnose.JavaScript)} {
		if fix, err := Search(t.Context(), requestFor(unfixable, costlyRunner{work, trials})); err != nil || fix.State != protocol.NotFound {
			t.Fatalf("got %s, %v", fix.State, err)
		}
	}
	if most := budget/1000 + 2*batchSize; costly > most || cheap <= most {
		t.Errorf("%d trials of a second each, and %d that cost no work", costly, cheap)
	}
}

func TestAConfirmationNamesItsLineAndOutlastsTheBudget(t *testing.T) {
	var trials int
	var prospect protocol.Search
	request := requestFor(strings.Replace(rightSolution, "t < 4", "t < 3", 1), costlyRunner{runner.Pace(diagnose.JavaScript) / 2, &trials})
	request.OnProspect = func(s protocol.Search) { prospect = s }
	fix, err := Search(t.Context(), request)
	if err != nil || fix.Source != rightSolution || trials/2 < budget/1000 {
		t.Errorf("got %v after %d trials:\n%s", err, trials, fix.Source)
	}
	if !slices.Equal(prospect.Lines, []int{3}) || prospect.Puzzles < 1800 || prospect.Source != "" {
		t.Errorf("the last prospect is %+v", prospect)
	}
}

func TestEveryKindOfEditHasItsWords(t *testing.T) {
	if kinds := slices.Sorted(maps.Keys(words.Edits)); !slices.Equal(kinds, slices.Sorted(slices.Values(edits.Kinds()))) {
		t.Errorf("the words are for %v, and the kinds are %v", kinds, edits.Kinds())
	}
}
