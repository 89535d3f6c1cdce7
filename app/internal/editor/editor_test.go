package editor

import (
	"math/rand/v2"
	"slices"
	"testing"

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

func wantGrid(t *testing.T, e *Editor, side Side, want string) {
	t.Helper()
	if got := e.Grid(side).String(); got != want {
		t.Errorf("the %s is %s; want %s", side, got, want)
	}
}

func TestChanges(t *testing.T) {
	for _, test := range []struct {
		side   Side
		change Change
		want   string
	}{
		{Key, Turn, "01,00"},
		{Key, Flip, "01,00"},
		{Lock, Turn, "10,11"},
		{Lock, Flip, "10,11"},
		{Key, Invert, "01,11"},
		{Key, Clear, "00,00"},
		{Lock, Clear, "11,11"},
		{Key, Grow, "100,000,000"},
		{Lock, Grow, "011,111,111"},
		{Lock, Shrink, "0"},
		{Key, Resize(0), "10,00"},
		{Key, Resize(65), "10,00"},
	} {
		e := New(parse(t, "10,00", "01,11"))
		e.Apply(test.side, test.change)
		wantGrid(t, e, test.side, test.want)
	}
	e := New(parse(t, "11,00", "0"))
	if e.Apply(Key, Flip); e.CanUndo() {
		t.Error("flipping a symmetric key is a step")
	}
	e.Apply(Key, Turn)
	wantGrid(t, e, Key, "01,01")
}

func TestAStrokePaintsOneValueAndIsOneStep(t *testing.T) {
	e := New(parse(t, "0100,0000,0000,0000", "0"))
	e.BeginStroke(Key, cell(0, 0))
	e.ExtendStroke(cell(0, 9), cell(3, 9))
	e.ExtendStroke(cell(3, 2))
	e.EndStroke()
	wantGrid(t, e, Key, "1111,0000,0000,0011")
	e.Undo()
	wantGrid(t, e, Key, "0100,0000,0000,0000")
	if e.CanUndo() || !e.CanRedo() {
		t.Error("the stroke is not exactly one step")
	}
}

func TestAStrokeSkipsNoCell(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		e := New(parse(t, "0", "0"))
		e.Apply(Key, Resize(64))
		from, to := cell(rng.IntN(64), rng.IntN(64)), cell(rng.IntN(64), rng.IntN(64))
		e.BeginStroke(Key, from)
		e.ExtendStroke(to)
		g := e.Grid(Key)
		want := 1 + max(to.Row-from.Row, from.Row-to.Row, to.Col-from.Col, from.Col-to.Col)
		if g.Bumps() != want || !g.Bump(from.Row, from.Col) || !g.Bump(to.Row, to.Col) {
			t.Fatalf("the line from %v to %v has %d cells; want %d with both ends", from, to, g.Bumps(), want)
		}
	}
}

func TestWhatChangesNothingKeepsTheRedo(t *testing.T) {
	e := New(parse(t, "00,00", "0"))
	e.Apply(Key, Invert)
	e.Undo()
	e.Apply(Key, Clear)
	e.BeginSpread(Key, cell(0, 0))
	e.ExtendStroke(cell(1, 1))
	e.EndStroke()
	e.BeginStroke(Key, cell(0, 0))
	e.CancelStroke()
	wantGrid(t, e, Key, "00,00")
	e.Redo()
	wantGrid(t, e, Key, "11,11")
}

func TestUndoDuringAStrokeEndsIt(t *testing.T) {
	e := New(parse(t, "00,00", "0"))
	e.BeginStroke(Key, cell(0, 0))
	e.Undo()
	e.ExtendStroke(cell(1, 1))
	wantGrid(t, e, Key, "00,00")
	e.Redo()
	wantGrid(t, e, Key, "10,00")
}

func TestHistoryIsBoundedAndKeepsTheFirstPuzzle(t *testing.T) {
	first := parse(t, "000,100,011", "111,110,101")
	e := New(first)
	e.Apply(Lock, Clear)
	for range 3 * maxSteps {
		e.Apply(Key, Turn)
	}
	steps := 1
	for ; e.CanUndo(); steps++ {
		e.Undo()
	}
	if steps != maxSteps || e.Puzzle() != first {
		t.Errorf("%d steps lead back to %v", steps, e.Puzzle())
	}
}

func TestReasons(t *testing.T) {
	for want, rows := range map[Reason][2]string{
		Fits:           {"000,100,011", "111,110,101"},
		NoGrooves:      {"011,111,111", "111,111,111"},
		Disputed:       {"101,000,101", "111,111,111"},
		TooFewBumps:    {"100,000,000", "001,111,111"},
		OutOfReach:     {"11,11", "011,111,011"},
		OnlyMirrorFits: {"001,100,000", "011,110,111"},
		SpareBump:      {"110,000,000", "111,101,111"},
		WrongShape:     {"101,000,000", "001,111,111"},
	} {
		if got := New(parse(t, rows[0], rows[1])).Answer().Study.Reason; got != want {
			t.Errorf("%v has reason %d; want %d", rows, got, want)
		}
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
	e.Apply(Lock, Resize(64))
	shut := e.Puzzle()
	if answer := e.Answer(); answer.Opens || answer.Study != nil {
		t.Fatalf("opens: %v, study: %v", answer.Opens, answer.Study)
	}
	e.Learn(StudyAtOnce(shut))
	if want, _ := shut.NearestMiss(); e.Shown() != want {
		t.Errorf("shows %v; want the nearest miss %v", e.Shown(), want)
	}

	e.BeginStroke(Lock, cell(1, 2))
	e.Learn(StudyAtOnce(shut))
	if !e.Answer().Opens || e.Answer().Study != nil || !slices.Contains(e.Puzzle().Ways(), e.Shown()) {
		t.Error("the verdict and the first fit trail the stroke, or a stale study was taken")
	}
	if NewStudy(shut, func() bool { return false }) != nil {
		t.Error("a study went on after it was dropped")
	}
}
