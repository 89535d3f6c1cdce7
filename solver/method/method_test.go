package method

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/internal/solvertest"
)

func parseBoard(rows string) Board {
	board := Board{Side: strings.Count(rows, ",") + 1}
	for _, digit := range strings.ReplaceAll(rows, ",", "") {
		board.cells = append(board.cells, int8(digit-'0'))
	}
	return board
}

func TestPadSteps(t *testing.T) {
	data, err := os.ReadFile("testdata/steps.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var c struct {
			Step, Key, Lock, Board, Grid      string
			KeySize, BoardRow, BoardCol, Size int
			Want                              any
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		r, want := &run{}, c.Want
		var got any
		switch c.Step {
		case "pad":
			got = r.pad(solvertest.Parse(t, "0", c.Lock).Lock, c.KeySize)
		case "add":
			board := r.newBoard(parseBoard(c.Board).Side)
			r.add(board, parseBoard(c.Board), parseBoard(c.Key), c.BoardRow, c.BoardCol)
			got = board
		case "check":
			got = r.check(parseBoard(c.Board), c.BoardRow, c.Size).Outcome == Fit
		case "turn":
			got = r.turn(parseBoard(c.Grid))
		}
		if rows, ok := want.(string); ok {
			want = parseBoard(rows)
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s got %v", line, got)
		}
	}
}

func TestTriesOnTheContestsExample(t *testing.T) {
	p := solvertest.Parse(t, "000,100,011", "111,110,101")
	for m, want := range map[Method]int{Pad: 44, Triple: 65, Clip: 44, Count: 82, Anchor: 1} {
		if got := m.Solve(p); !got.Opens || got.Tries != want {
			t.Errorf("%s: %+v; want success at try %d", m, got, want)
		}
	}
}

func TestWorkIsCounted(t *testing.T) {
	// Set-up reads 1 cell of key and makes two boards of 4. Each of 4 tries
	// copies 4 cells and adds 1. The checks read 1, 2, 3 and 4 cells.
	if got := Pad.Solve(solvertest.Parse(t, "1", "11,10")); got != (Result{true, 4, 9 + 20 + 10}) {
		t.Errorf("got %+v", got)
	}
}

func checkAgainstSolver(t *testing.T, p solver.Puzzle) {
	t.Helper()
	first, fits := p.FirstFit()
	for _, m := range All {
		want := p.Opens()
		if m == Pad || m == Clip {
			want = fits // they answer false on the disputed case
		}
		result := m.Solve(p)
		if result.Opens != want {
			t.Fatalf("%s on %v: %+v", m, p, result)
		}
		if want && p.Lock.Grooves() > 0 {
			if last, _ := m.Watch(p, result.Tries); last.Outcome != Fit || last.At != first {
				t.Fatalf("%s on %v ends on %+v; want the fit %v", m, p, last, first)
			}
		}
	}
}

func TestEvery3x3Pair(t *testing.T) {
	t.Parallel()
	round := 0
	for p := range solvertest.Every(3, 3) {
		if round++; !solvertest.LeftOut(round) {
			checkAgainstSolver(t, p)
		}
	}
}

func TestCutAndAlteredLocks(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 1))
	sizes := [][2]int{{64, 64}, {64, 3}, {1, 64}, {33, 32}}
	for range 150 {
		sizes = append(sizes, [2]int{1 + rng.IntN(20), 1 + rng.IntN(20)})
	}
	for _, size := range sizes {
		p, _ := solvertest.Cut(rng, size[0], size[1])
		checkAgainstSolver(t, p)
		checkAgainstSolver(t, solvertest.Spoil(rng, p))
	}
}

func TestTheDisputedCase(t *testing.T) {
	p := solvertest.Parse(t, "101,000,101", "111,111,111")
	for m, want := range map[Method]Result{Pad: {Tries: 100}, Triple: {Opens: true, Tries: 1}, Clip: {Tries: 100}, Count: {Opens: true, Tries: 1}, Anchor: {Opens: true}} {
		if got := m.Solve(p); got.Opens != want.Opens || got.Tries != want.Tries {
			t.Errorf("%s: %+v; want %+v", m, got, want)
		}
	}
}

func TestARunCanBeStopped(t *testing.T) {
	p := solvertest.Parse(t, "0", "00,00")
	if result, finished := Pad.Run(p, func(tries int) bool { return tries < 3 }); finished || result.Tries != 3 {
		t.Errorf("got %+v, finished: %v", result, finished)
	}
}

func TestPlanAndWatchAgree(t *testing.T) {
	p := solvertest.Parse(t, "110,010,001", "1111,1001,1101,1111")
	for _, m := range All {
		plan := m.Plan(p)
		if tries := m.Solve(p).Tries; len(plan) != tries || tries == 0 {
			t.Errorf("%s plans %d tries and makes %d", m, len(plan), tries)
		}
		for step := -1; step <= len(plan)+1; step++ {
			try, ok := m.Watch(p, step)
			if ok != (step >= 1 && step <= len(plan)) || ok && try.At != plan[step-1] {
				t.Fatalf("%s: try %d is %v, %v", m, step, try.At, ok)
			}
		}
	}
}

func TestTripleShowsItsBoardWithOnlyTheWatchedKeyOnIt(t *testing.T) {
	try, _ := Triple.Watch(solvertest.Parse(t, "10,11", "11,10"), 6)
	if want := parseBoard("000000,010000,012100,001000,000000,000000"); fmt.Sprint(try.Board) != fmt.Sprint(want) {
		t.Errorf("got %v", try.Board)
	}
}
