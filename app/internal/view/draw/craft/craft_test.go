package craft

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/generate"
)

// cut returns a key of random noise, and a lock that is cut from it at a random placement.
func cut(rng *rand.Rand, m, n int, share float64) solver.Puzzle {
	for {
		key := solver.NewGrid(m, func(_, _ int) bool { return rng.Float64() < share })
		turned, row, col := key.Turn(rng.IntN(4)), rng.IntN(m+n-1)-m+1, rng.IntN(m+n-1)-m+1
		p := solver.Puzzle{Key: key, Lock: solver.NewGrid(n, func(r, c int) bool { return !turned.Bump(r-row, c-col) })}
		if p.Lock.Grooves() > 0 {
			return p
		}
	}
}

func cutWith(rng *rand.Rand, m, n int, ways func(int) bool) solver.Puzzle {
	for {
		if p := cut(rng, m, n, 0.2+0.4*rng.Float64()); ways(len(p.Ways())) {
			return p
		}
	}
}

func one(ways int) bool     { return ways == 1 }
func several(ways int) bool { return ways > 1 }

func jobFor(p solver.Puzzle, rng *rand.Rand) Job {
	way, _ := p.FirstFit()
	return Job{Puzzle: p, Way: way, Seen: map[solver.Puzzle]bool{}, Rand: rng, Proceed: func() bool { return true }}
}

func keepsWayAndGrooves(t *testing.T, j Job, after solver.Puzzle) {
	t.Helper()
	lost := slices.ContainsFunc(Changes(j.Puzzle.Lock, after.Lock), func(c solver.Cell) bool { return after.Lock.Bump(c.Row, c.Col) })
	if faults := slices.Concat(after.Faults(j.Way)); len(faults) > 0 || len(after.Ways()) != 1 || lost {
		t.Fatalf("%v becomes %v", j.Puzzle, after)
	}
}

func TestTrickierAddsNearMissesNineTimesInTen(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 24))
	for _, n := range []int{4, 6, 8, 12} {
		for _, kind := range []string{"noise", "Random"} {
			const trials = 100
			var changed []int
			for i := range trials {
				j := jobFor(generate.Opening(6, n, strconv.Itoa(i)), rng)
				if kind == "noise" {
					j = jobFor(cutWith(rng, 6, n, one), rng)
				}
				p, ok := Trickier(j)
				if !ok {
					continue
				}
				keepsWayAndGrooves(t, j, p)
				if len(study.Of(p).NearMisses) <= len(study.Of(j.Puzzle).NearMisses) {
					t.Fatalf("%v gains no near miss as %v", j.Puzzle, p)
				}
				changed = append(changed, Distance(j.Puzzle, p))
			}
			if slices.Sort(changed); len(changed) < trials*9/10 {
				t.Errorf("%s, lock of %d: %d of %d", kind, n, len(changed), trials)
			}
			t.Logf("%s, lock of %d: %d of %d, changing a median of %d cells and at most %d",
				kind, n, len(changed), trials, changed[len(changed)/2], slices.Max(changed))
		}
	}
}

func TestOneWayKeepsTheWayOnShow(t *testing.T) {
	rng, found := rand.New(rand.NewPCG(2, 24)), 0
	for range 100 {
		j := jobFor(cutWith(rng, 3+rng.IntN(5), 3+rng.IntN(6), several), rng)
		j.Way = j.Puzzle.Ways()[1]
		if p, ok := OneWay(j); ok {
			keepsWayAndGrooves(t, j, p)
			found++
		}
	}
	if found < 90 {
		t.Errorf("it succeeds %d times in 100", found)
	}
}

func TestShutChangesOneCellAndThenAnother(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 24))
	for range 50 {
		j := jobFor(cutWith(rng, 4+rng.IntN(4), 4+rng.IntN(5), one), rng)
		for range 2 {
			p, ok := Shut(j)
			if !ok || p.Opens() || Distance(j.Puzzle, p) != 1 || j.Seen[p] {
				t.Fatalf("%v becomes %v, %v", j.Puzzle, p, ok)
			}
			j.Seen[p] = true
		}
	}
}

func TestAToolFindsNothingWhereItHasNoJobOrIsDropped(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 24))
	shut, _ := solver.ParsePuzzle("110,000,000", "111,101,111")
	blank, _ := solver.ParsePuzzle("1", "1")
	for i, tool := range []Tool{Trickier, OneWay, Shut} {
		dropped := jobFor(cutWith(rng, 6, 6, []func(int) bool{one, several, one}[i]), rng)
		dropped.Proceed = func() bool { return false }
		for _, j := range []Job{jobFor(shut, rng), dropped} {
			if p, ok := tool(j); ok {
				t.Errorf("tool %d turns %v into %v", i, j.Puzzle, p)
			}
		}
		if p, ok := tool(jobFor(blank, rng)); ok && p.Opens() {
			t.Errorf("tool %d turns a lock without grooves into %v", i, p)
		}
	}
}

func TestPlaysLevelsGetTheirOwnGrade(t *testing.T) {
	for _, level := range generate.Levels {
		same := 0
		for seed := range 100 {
			if Grade(study.Of(level.Puzzle(strconv.Itoa(seed)))) == level {
				same++
			}
		}
		if t.Logf("%s: %d of 100", level, same); same < 90 {
			t.Errorf("only %d of 100 puzzles of level %s get that grade", same, level)
		}
	}
	contest, _ := solver.ParsePuzzle("000,100,011", "111,110,101")
	if s := study.Of(contest); Grade(s) != generate.Easy {
		t.Errorf("the contest's example is %s", Grade(s))
	}
}

// BenchmarkTools reports the longest that a tool takes on 60 seeded puzzles.
func BenchmarkTools(b *testing.B) {
	for name, tool := range map[string]Tool{"trickier": Trickier, "one-way": OneWay, "shut": Shut} {
		for _, size := range []int{6, 20} {
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				var longest time.Duration
				for b.Loop() {
					rng := rand.New(rand.NewPCG(5, 24))
					for i := range 60 {
						j := jobFor(cut(rng, size, size, []float64{0.02, 0.1, 0.5, 0.95}[i%4]), rng)
						began := time.Now()
						tool(j)
						longest = max(longest, time.Since(began))
					}
				}
				b.ReportMetric(longest.Seconds()*1000, "longest-ms")
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}
