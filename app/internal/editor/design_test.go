package editor

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

func TestCuttingTheLockMakesThePlacementAFitInOneStep(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 13))
	random := func() solver.Grid {
		return solver.NewGrid(1+rng.IntN(24), func(_, _ int) bool { return rng.IntN(2) == 0 })
	}
	for range 200 {
		p := solver.Puzzle{Key: random(), Lock: random()}
		e := New(p)
		e.Place(solver.Placement{Turns: rng.IntN(4), Row: rng.IntN(12) - 6, Col: rng.IntN(12) - 6})
		at := e.Shown()
		e.CutLock()
		if collisions, gaps := e.Puzzle().Faults(at); len(collisions)+len(gaps) > 0 || e.Shown() != at || e.Puzzle().Key != p.Key {
			t.Fatalf("cutting %v at %v gives %v, shown at %v", p, at, e.Puzzle(), e.Shown())
		}
		if e.Undo(); e.Puzzle() != p {
			t.Fatalf("Undo gives %v; want %v", e.Puzzle(), p)
		}
	}
}

func TestALineContinuesTheLastStroke(t *testing.T) {
	e := New(puzzle.Blank(4, 2))
	draw := func(begin func(puzzle.Side, solver.Cell), row, col int, want string) {
		t.Helper()
		begin(puzzle.Key, solver.Cell{Row: row, Col: col})
		e.EndStroke()
		if got := e.Grid(puzzle.Key).String(); got != want {
			t.Errorf("the key is %s; want %s", got, want)
		}
	}
	draw(e.BeginLine, 0, 0, "1000,0000,0000,0000")
	draw(e.BeginLine, 3, 3, "1000,0100,0010,0001")
	draw(e.BeginLine, 0, 3, "1001,0101,0011,0001")
	draw(e.BeginStroke, 1, 3, "1001,0100,0011,0001")
	draw(e.BeginLine, 3, 3, "1001,0100,0010,0000")
	e.Undo()
	draw(e.BeginLine, 3, 0, "1001,0100,0011,1001")
}

func TestNudgingWrapsAround(t *testing.T) {
	p, _ := solver.ParsePuzzle("110,000,001", "0")
	for want, change := range map[string]Change{
		"011,000,100": Nudge(0, 1), "101,000,010": Nudge(0, -1), "001,110,000": Nudge(1, 0), "000,001,110": Nudge(-1, 0),
	} {
		if got := change(puzzle.Key, p.Key).String(); got != want {
			t.Errorf("got %s; want %s", got, want)
		}
	}
}

func TestALockWithoutGroovesShowsNoFault(t *testing.T) {
	p, _ := solver.ParsePuzzle("101,010,101", "111,111,111")
	if collisions, _ := p.Faults(New(p).Shown()); len(collisions) > 0 {
		t.Errorf("the key is shown with collisions at %v", collisions)
	}
}

func TestTheKeyStaysWhereItWasPutUntilAnotherPuzzleComes(t *testing.T) {
	p := parse(t, "000,100,011", "111,110,101")
	e, put := New(p), solver.Placement{Turns: 2, Row: -1}
	e.Place(put)
	for name, edit := range map[string]func(){
		"a stroke":        func() { e.BeginStroke(puzzle.Key, cell(0, 0)); e.EndStroke() },
		"a cut":           e.CutLock,
		"a tool and Undo": func() { e.Apply(puzzle.Key, Invert); e.Undo() },
	} {
		if edit(); e.Shown() != put {
			t.Errorf("%s moves the key to %v", name, e.Shown())
		}
	}
	fit := solver.Placement{Turns: 1, Row: 1, Col: 1}
	if e.Load(p); e.Shown() != fit {
		t.Errorf("a loaded puzzle shows %v", e.Shown())
	}
	e.Load(puzzle.Blank(3, 7))
	e.Apply(puzzle.Key, Invert)
	if want := (solver.Placement{Row: 2, Col: 2}); e.Shown() != want {
		t.Errorf("on a new puzzle the key is at %v; want %v", e.Shown(), want)
	}
	e.Undo()
	if e.Undo(); e.Shown() != fit {
		t.Errorf("Undo to the earlier puzzle shows %v", e.Shown())
	}
}

func TestAKeyThatWasNeverMovedGoesToTheAnswerOnceGroovesAreDrawn(t *testing.T) {
	e := New(puzzle.Blank(3, 3))
	for i, side := range []puzzle.Side{puzzle.Key, puzzle.Lock} {
		e.BeginStroke(side, solver.Cell{Row: i, Col: i})
		e.EndStroke()
		e.Answer()
	}
	if e.ByHand() || !slices.Contains(e.Puzzle().Ways(), e.Shown()) {
		t.Errorf("the key is at %v", e.Shown())
	}
}
