package editor

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/solver"
)

func parse(t *testing.T, key, lock string) solver.Puzzle {
	t.Helper()
	p, err := solver.ParsePuzzle(key, lock)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func cell(row, col int) solver.Cell { return solver.Cell{Row: row, Col: col} }

func wantGrid(t *testing.T, e *Editor, side puzzle.Side, want string) {
	t.Helper()
	if got := e.Grid(side).String(); got != want {
		t.Errorf("the %s is %s; want %s", side, got, want)
	}
}

func TestChanges(t *testing.T) {
	for _, test := range []struct {
		side   puzzle.Side
		change Change
		want   string
	}{
		{puzzle.Key, Turn, "01,00"},
		{puzzle.Key, Flip, "01,00"},
		{puzzle.Lock, Turn, "10,11"},
		{puzzle.Lock, Flip, "10,11"},
		{puzzle.Key, Invert, "01,11"},
		{puzzle.Key, Clear, "00,00"},
		{puzzle.Lock, Clear, "11,11"},
		{puzzle.Key, Grow, "100,000,000"},
		{puzzle.Lock, Grow, "011,111,111"},
		{puzzle.Lock, Shrink, "0"},
		{puzzle.Key, Resize(0), "10,00"},
		{puzzle.Key, Resize(65), "10,00"},
	} {
		e := New(parse(t, "10,00", "01,11"))
		e.Apply(test.side, test.change)
		wantGrid(t, e, test.side, test.want)
	}
	e := New(parse(t, "11,00", "0"))
	if e.Apply(puzzle.Key, Flip); e.CanUndo() {
		t.Error("flipping a symmetric key is a step")
	}
	e.Apply(puzzle.Key, Turn)
	wantGrid(t, e, puzzle.Key, "01,01")
}

func TestAStrokePaintsOneValueAndIsOneStep(t *testing.T) {
	e := New(parse(t, "0100,0000,0000,0000", "0"))
	e.BeginStroke(puzzle.Key, cell(0, 0))
	e.ExtendStroke(cell(0, 9), cell(3, 9))
	e.ExtendStroke(cell(3, 2))
	e.EndStroke()
	wantGrid(t, e, puzzle.Key, "1111,0000,0000,0011")
	e.Undo()
	wantGrid(t, e, puzzle.Key, "0100,0000,0000,0000")
	if e.CanUndo() || !e.CanRedo() {
		t.Error("the stroke is not exactly one step")
	}
}

func TestAStrokeSkipsNoCell(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		e := New(parse(t, "0", "0"))
		e.Apply(puzzle.Key, Resize(64))
		from, to := cell(rng.IntN(64), rng.IntN(64)), cell(rng.IntN(64), rng.IntN(64))
		e.BeginStroke(puzzle.Key, from)
		e.ExtendStroke(to)
		g := e.Grid(puzzle.Key)
		want := 1 + max(to.Row-from.Row, from.Row-to.Row, to.Col-from.Col, from.Col-to.Col)
		if g.Bumps() != want || !g.Bump(from.Row, from.Col) || !g.Bump(to.Row, to.Col) {
			t.Fatalf("the line from %v to %v has %d cells; want %d with both ends", from, to, g.Bumps(), want)
		}
	}
}

func TestWhatChangesNothingKeepsTheRedo(t *testing.T) {
	e := New(parse(t, "00,00", "0"))
	e.Apply(puzzle.Key, Invert)
	e.Undo()
	e.Apply(puzzle.Key, Clear)
	e.BeginSpread(puzzle.Key, cell(0, 0))
	e.ExtendStroke(cell(1, 1))
	e.EndStroke()
	e.BeginStroke(puzzle.Key, cell(0, 0))
	e.CancelStroke()
	wantGrid(t, e, puzzle.Key, "00,00")
	e.Redo()
	wantGrid(t, e, puzzle.Key, "11,11")
}

func TestUndoDuringAStrokeEndsIt(t *testing.T) {
	e := New(parse(t, "00,00", "0"))
	e.BeginStroke(puzzle.Key, cell(0, 0))
	e.Undo()
	e.ExtendStroke(cell(1, 1))
	wantGrid(t, e, puzzle.Key, "00,00")
	e.Redo()
	wantGrid(t, e, puzzle.Key, "10,00")
}

func TestHistoryIsBoundedAndKeepsTheFirstPuzzle(t *testing.T) {
	first := parse(t, "000,100,011", "111,110,101")
	e := New(first)
	e.Apply(puzzle.Lock, Clear)
	for range 3 * maxSteps {
		e.Apply(puzzle.Key, Turn)
	}
	steps := 1
	for ; e.CanUndo(); steps++ {
		e.Undo()
	}
	if steps != maxSteps || e.Puzzle() != first {
		t.Errorf("%d steps lead back to %v", steps, e.Puzzle())
	}
}

func TestWaysWrapAroundAndTheHandOverridesThem(t *testing.T) {
	p := parse(t, "101,000,000", "011,111,111")
	e, ways := New(p), p.Ways()
	if e.StepWay(-1); len(ways) < 2 || e.Shown() != ways[len(ways)-1] {
		t.Fatalf("shows %v; want the last of %v", e.Shown(), ways)
	}
	e.Place(solver.Placement{Turns: 5, Row: -9, Col: 9})
	if want := (solver.Placement{Turns: 1, Row: -2, Col: 2}); e.Shown() != want || !e.ByHand() || e.CanUndo() {
		t.Errorf("shows %v; want %v by hand, and no step", e.Shown(), want)
	}
	if e.StepWay(1); e.Shown() != ways[0] || e.ByHand() {
		t.Errorf("shows %v; want %v", e.Shown(), ways[0])
	}
}

func TestALargePuzzleHasItsVerdictBeforeItsStudy(t *testing.T) {
	e := New(parse(t, "110,000,000", "111,101,111"))
	e.Apply(puzzle.Lock, Resize(64))
	shut := e.Puzzle()
	if answer := e.Answer(); answer.Opens || answer.Study != nil {
		t.Fatalf("opens: %v, study: %v", answer.Opens, answer.Study)
	}
	e.Learn(study.Of(shut))
	if want, _ := shut.NearestMiss(); e.Shown() != want {
		t.Errorf("shows %v; want the nearest miss %v", e.Shown(), want)
	}

	e.BeginStroke(puzzle.Lock, cell(1, 2))
	e.Learn(study.Of(shut))
	if !e.Answer().Opens || e.Answer().Study != nil || !slices.Contains(e.Puzzle().Ways(), e.Shown()) {
		t.Error("the verdict and the first fit trail the stroke, or a stale study was taken")
	}
	if study.Paced(shut, func() bool { return false }) != nil {
		t.Error("a study went on after it was dropped")
	}
}
