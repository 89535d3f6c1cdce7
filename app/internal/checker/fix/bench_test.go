package fix

import (
	"math/rand/v2"
	"testing"
	"time"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// BenchmarkSolutions checks model-written solutions and searches for a fix of each wrong one, under Node.js.
// A wrong verdict or a false fix fails it. With -v it lists every solution.
func BenchmarkSolutions(b *testing.B) {
	sandboxes := map[diagnose.Language]*runner.Sandbox{}
	for _, language := range languages {
		sandboxes[language] = runnertest.Sandbox(b, language)
	}
	measure := func(name string, solutions []runnertest.Solution) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				var sum tally
				for _, s := range solutions {
					if sandbox := sandboxes[s.Language]; sandbox != nil {
						sum.add(b, sandbox, s)
					}
				}
				sum.report(b)
			}
		})
	}
	measure("labelled", runnertest.Solutions(b))
	measure("tuning", readSolutions(b, "tuning.txt"))
	measure("held-out", readSolutions(b, "held-out.txt"))
}

// A tally counts what became of some solutions.
type tally struct{ right, wrong, misjudged, fixed, falselyFixed int }

func (sum *tally) add(b *testing.B, sandbox *runner.Sandbox, s runnertest.Solution) {
	request, result := check(b, sandbox, s)
	want := diagnose.Failed
	if s.Right {
		sum.right, want = sum.right+1, diagnose.Passed
	} else {
		sum.wrong++
	}
	if result != want {
		sum.misjudged++
		b.Errorf("%s: %s, want %s", s.Name, result, want)
	}
	if s.Right || result != diagnose.Failed {
		return
	}
	start := time.Now()
	fix, err := Search(b.Context(), request)
	b.Logf("%s: lines %v, %.1f s", s.Name, fix.Lines, time.Since(start).Seconds())
	switch {
	case err != nil:
		b.Fatal(err)
	case fix.State != protocol.Found:
	case survivesAudit(b, sandbox, fix.Source):
		sum.fixed++
	default:
		sum.falselyFixed++
		b.Errorf("%s: a false fix:\n%s", s.Name, fix.Source)
	}
}

func (sum *tally) report(b *testing.B) {
	for unit, count := range map[string]int{
		"right": sum.right, "wrong": sum.wrong, "misjudged": sum.misjudged,
		"fixed": sum.fixed, "false-fixes": sum.falselyFixed,
	} {
		b.ReportMetric(float64(count), unit)
	}
	b.ReportMetric(100*float64(sum.fixed)/float64(sum.wrong), "%fixed")
	b.ReportMetric(0, "ns/op")
}

// survivesAudit runs a fix on puzzles that do not come from the search's own generator.
func survivesAudit(b *testing.B, sandbox *runner.Sandbox, source string) bool {
	puzzles := auditPuzzles()
	results, err := sandbox.Try(b.Context(), runner.Batch{
		Puzzles: puzzles, Limit: 1e10,
		Trials: []runner.Trial{{Source: source, Cases: firstIndexes(len(puzzles)), MaxFailures: 1}},
	})
	if err != nil {
		b.Fatal(err)
	}
	return len(failed(puzzles, results[0].Outcomes)) == 0
}

// auditPuzzles returns 2,008 puzzles. Each has a random lock and a key cut from it, with noise
// where the key hangs over. A third of the keys then have one cell changed.
func auditPuzzles() []solver.Puzzle {
	random := rand.New(rand.NewPCG(7, 7))
	var puzzles []solver.Puzzle
	for n, count := range []int{3: 900, 4: 800, 5: 230, 6: 50, 8: 20, 12: 4, 15: 2, 18: 1, 20: 1} {
		for wanted := len(puzzles) + count; len(puzzles) < wanted; {
			m := max(3+random.IntN(n-2), 3+random.IntN(n-2))
			top, left := random.IntN(n+m-1)-m+1, random.IntN(n+m-1)-m+1
			if n > 10 {
				top, left = top/4, left/4
			}
			within := func(r, c, side int) bool { return min(r, c) >= 0 && max(r, c) < side }
			lock := solver.NewGrid(n, func(r, c int) bool { return !within(r-top, c-left, m) || random.IntN(2) == 0 })
			key := solver.NewGrid(m, func(r, c int) bool {
				if within(r+top, c+left, n) {
					return !lock.Bump(r+top, c+left)
				}
				return random.IntN(2) == 0
			})
			if r, c := random.IntN(m), random.IntN(m); random.IntN(3) == 0 {
				key = key.With(r, c, !key.Bump(r, c))
			}
			if lock.Grooves() > 0 {
				puzzles = append(puzzles, solver.Puzzle{Key: key.Turn(random.IntN(4)), Lock: lock})
			}
		}
	}
	return puzzles
}
