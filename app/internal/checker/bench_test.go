package checker

import (
	"flag"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/solver"
)

var otherSet = flag.String("solutions", "", "the absolute path of one more set of solutions to measure")

// BenchmarkSolutions checks labelled solutions under Node.js, as the page does, up to the end of the
// search. A wrong verdict or a false fix fails it. With -v it lists every solution.
func BenchmarkSolutions(b *testing.B) {
	c, next := start(b, runnertest.Starter(b))
	jobs := 0
	measure := func(name string, solutions []runnertest.Solution) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				sum := tally{counts: map[string]int{}}
				for _, s := range solutions {
					if jobs++; language.RunsInPage(s.Language) {
						sum.add(b, c, s, follow(c, next, jobs, s))
					}
				}
				sum.report(b)
			}
		})
	}
	measure("labelled", runnertest.Solutions(b))
	measure("tuning", runnertest.Set(b, "tuning.txt"))
	measure("held-out", runnertest.Set(b, "held-out.txt"))
	measure("compiled", runnertest.Set(b, "compiled.txt"))
	if *otherSet != "" {
		measure(filepath.Base(*otherSet), runnertest.Set(b, *otherSet))
	}
}

// An outcome is what the checker has said of a solution, and after how long.
type outcome struct {
	failed         bool
	suspect        protocol.Suspect
	search         protocol.Search
	located, ended time.Duration
}

func follow(c *Checker, next func() protocol.Reply, job int, s runnertest.Solution) (o outcome) {
	began := time.Now()
	c.Handle(protocol.Request{Job: job, Check: &protocol.Code{Source: s.Source, Language: s.Language}})
	defer c.Handle(protocol.Request{Job: job, Stop: true})
	for done := false; !done; {
		switch r := next(); {
		case r.Job != job:
		case r.Progress != nil:
			o.failed = r.Progress.Failed
			done = r.Progress.Done && (!o.failed || r.Progress.Report == "")
		case r.Suspect != nil:
			o.suspect, o.located = *r.Suspect, time.Since(began)
		case r.Search != nil:
			o.search, o.ended, done = *r.Search, time.Since(began), r.Search.State != protocol.Searching
		default:
			done = true
		}
	}
	return o
}

// A tally counts what became of some solutions.
type tally struct {
	counts           map[string]int
	toLines, toFixes []time.Duration
}

func (sum *tally) add(b *testing.B, c *Checker, s runnertest.Solution, o outcome) {
	if o.failed == s.Right {
		sum.counts["misjudged"]++
		b.Errorf("%s: failed is %v", s.Name, o.failed)
	}
	if s.Right {
		sum.counts["right"]++
		return
	}
	sum.counts["wrong"]++
	sum.toLines = append(sum.toLines, o.located)
	final := o.suspect.With(o.search)
	sum.counts["first-"+aim(o.suspect.Lines, s.Lines)]++
	sum.counts["last-"+aim(final, s.Lines)]++
	sum.counts["first-lines"] += len(o.suspect.Lines)
	sum.counts["last-lines"] += len(final)
	b.Logf("%s %v: %s %v %v, then %s %v %v after %.1f s", s.Name, s.Lines, o.suspect.Finding, o.suspect.Details, o.suspect.Lines, o.search.State, o.search.Edits, final, o.ended.Seconds())
	switch {
	case o.search.State != protocol.Found:
	case survivesAudit(b, c.searchSandboxes[s.Language], o.search.Source):
		sum.counts["fixed"]++
		sum.toFixes = append(sum.toFixes, o.ended)
		for _, kind := range o.search.Edits {
			sum.counts["by-"+string(kind)]++
		}
	default:
		sum.counts["false-fixes"]++
		b.Errorf("%s: a false fix:\n%s", s.Name, o.search.Source)
	}
}

// aim tells whether some lines have a faulty one among them.
func aim(named, faulty []int) string {
	switch {
	case slices.ContainsFunc(named, func(line int) bool { return slices.Contains(faulty, line) }):
		return "hits"
	case len(named) > 0:
		return "misses"
	default:
		return "silences"
	}
}

func (sum *tally) report(b *testing.B) {
	for _, unit := range slices.Sorted(maps.Keys(sum.counts)) {
		b.ReportMetric(float64(sum.counts[unit]), unit)
	}
	for unit, times := range map[string][]time.Duration{"s-to-lines": sum.toLines, "s-to-fix": sum.toFixes} {
		if slices.Sort(times); len(times) > 0 {
			b.ReportMetric(times[len(times)/2].Seconds(), unit)
		}
	}
	b.ReportMetric(0, "ns/op")
}

// survivesAudit runs a fix on puzzles that do not come from the search's own generator.
func survivesAudit(b *testing.B, sandbox *runner.Sandbox, source string) bool {
	puzzles := auditPuzzles()
	trial := runner.Trial{Source: source, MaxFailures: 1}
	for i := range puzzles {
		trial.Cases = append(trial.Cases, i)
	}
	results, err := sandbox.Try(b.Context(), runner.Batch{Puzzles: puzzles, Limit: 1e10, Trials: []runner.Trial{trial}})
	if err != nil {
		b.Fatal(err)
	}
	return !slices.ContainsFunc(results[0].Outcomes, func(o runner.Outcome) bool { return o != runner.Right })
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
