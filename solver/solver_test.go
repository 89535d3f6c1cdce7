package solver_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/internal/solvertest"
)

func TestEverySmallPuzzle(t *testing.T) {
	t.Parallel()
	for m := 1; m <= 3; m++ {
		for n := 1; n <= 3; n++ {
			count := 0
			for p := range solvertest.Every(m, n) {
				if count++; m == 3 && n == 3 && solvertest.LeftOut(count) {
					continue
				}
				b := newBrute(p)
				if err := errors.Join(checkFits(p, b, b.fits()), checkScores(p, b)); err != nil {
					t.Fatal(err)
				}
			}
			if want := 1 << (m*m + n*n); count != want {
				t.Errorf("there are %d puzzles of sizes %d and %d; want %d", count, m, n, want)
			}
		}
	}
}

func TestRecordedPuzzles(t *testing.T) {
	data, err := os.ReadFile("testdata/puzzles.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var want struct {
			Name, Key, Lock string
			Opens           bool
			Fits            [][3]int
		}
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		t.Run(want.Name, func(t *testing.T) {
			p := solvertest.Parse(t, want.Key, want.Lock)
			if got := p.Opens(); got != want.Opens {
				t.Errorf("Opens = %v; want %v", got, want.Opens)
			}
			var fits, perfect []solver.Placement
			for _, fit := range want.Fits {
				fits = append(fits, solver.Placement{Turns: fit[0], Row: fit[1], Col: fit[2]})
			}
			if err := checkFits(p, newBrute(p), fits); err != nil {
				t.Error(err)
			}
			for at, score := range p.Scores() {
				if score.Wrong() == 0 {
					perfect = append(perfect, at)
				}
			}
			if !slices.Equal(perfect, fits) {
				t.Errorf("placements without a fault = %v; want %v", perfect, fits)
			}
		})
	}
}

func TestCutAndAlteredLocksOfEverySize(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 2))
	stayShut, total := 0, 0
	for size := 1; size <= solver.MaxSize; size++ {
		if solvertest.LeftOut(solver.MaxSize - size) {
			continue
		}
		other := 1 + rng.IntN(solver.MaxSize)
		for _, sizes := range [][2]int{{size, size}, {size, other}, {other, size}} {
			cut, at := solvertest.Cut(rng, sizes[0], sizes[1])
			if collisions, gaps := cut.Faults(at); collisions != nil || gaps != nil || !cut.Opens() {
				t.Fatalf("%v does not open at %v, where it was cut", cut, at)
			}
			spoilt := solvertest.Spoil(rng, cut)
			for _, p := range []solver.Puzzle{cut, spoilt} {
				b := newBrute(p)
				if err := checkFits(p, b, b.fits()); err != nil {
					t.Fatal(err)
				}
			}
			if _, score := spoilt.NearestMiss(); score.Wrong() > 1 {
				t.Fatalf("%v is one cell from a fit, but its nearest miss has %v", spoilt, score)
			}
			if total++; !spoilt.Opens() {
				stayShut++
			}
		}
	}
	if stayShut < total/2 {
		t.Errorf("only %d of %d spoilt locks stay shut, which tests too little", stayShut, total)
	}
}

func TestScoresAndFaults(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, sizes := range [][2]int{{4, 4}, {5, 9}, {9, 5}, {20, 20}, {64, 7}, {2, 64}, {33, 31}} {
		p, _ := solvertest.Cut(rng, sizes[0], sizes[1])
		p = solvertest.Spoil(rng, p)
		b := newBrute(p)
		if err := checkScores(p, b); err != nil {
			t.Fatal(err)
		}
		anywhere := func() int { return rng.IntN(2*(sizes[0]+sizes[1])) - sizes[0] - sizes[1] }
		for range 200 {
			at := solver.Placement{Turns: rng.IntN(4), Row: anywhere(), Col: anywhere()}
			collisions, gaps := p.Faults(at)
			wantCollisions, wantGaps := b.faults(at)
			if !slices.Equal(collisions, wantCollisions) || !slices.Equal(gaps, wantGaps) {
				t.Fatalf("%v: Faults(%v) = %v, %v; want %v, %v", p, at, collisions, gaps, wantCollisions, wantGaps)
			}
		}
	}
}

func TestTurnAtEverySize(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for size := 1; size <= solver.MaxSize; size++ {
		g := solver.NewGrid(size, func(_, _ int) bool { return rng.IntN(2) == 1 })
		want := solver.NewGrid(size, func(r, c int) bool { return g.Bump(size-1-c, r) })
		if g.Turn(1) != want || g.Turn(-3) != want || g.Turn(4) != g {
			t.Errorf("%v turns to %v; want %v", g, g.Turn(1), want)
		}
	}
}

func TestOutsideTheGridIsBlank(t *testing.T) {
	for _, size := range []int{3, solver.MaxSize} {
		full := solver.NewGrid(size, func(_, _ int) bool { return true })
		for _, c := range [][2]int{{-1, 0}, {0, -1}, {size, 0}, {0, size}, {1000, -1000}} {
			if full.Bump(c[0], c[1]) || full.With(c[0], c[1], true) != full {
				t.Errorf("size %d: cell %v is not blank", size, c)
			}
		}
	}
}

func TestZeroGridsHaveNoFits(t *testing.T) {
	example := solvertest.Parse(t, "000,100,011", "111,110,101")
	if p := (solver.Puzzle{Lock: example.Lock}); p.Opens() || p.Ways() != nil {
		t.Error("a key without cells opens a lock with grooves")
	}
	if ways := (solver.Puzzle{}).Ways(); ways != nil {
		t.Errorf("the zero Puzzle has the ways %v", ways)
	}
}

func TestSolutionNeitherAllocatesNorChangesItsInput(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	cut, _ := solvertest.Cut(rng, 64, 64)
	for _, p := range []solver.Puzzle{cut, solvertest.Spoil(rng, cut), solvertest.Parse(t, "1", "11,11")} {
		key, lock := solvertest.Cells(p.Key), solvertest.Cells(p.Lock)
		allocations := testing.AllocsPerRun(10, func() {
			_, _ = solver.Solution(key, lock)
			p.FirstFit()
		})
		if allocations != 0 {
			t.Errorf("%v allocations; want none", allocations)
		}
		if !reflect.DeepEqual(key, solvertest.Cells(p.Key)) || !reflect.DeepEqual(lock, solvertest.Cells(p.Lock)) {
			t.Error("Solution changed its arguments")
		}
	}
}
