package walk

import (
	"math"
	"testing"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

func example() solver.Puzzle {
	p, _ := solver.ParsePuzzle("000,100,011", "111,110,101")
	return p
}

func following(p solver.Puzzle, m method.Method, step int) *Walk {
	w := New(m, step)
	w.Follow(p)
	return w
}

func wantStep(t *testing.T, w *Walk, want int) {
	t.Helper()
	if w.Step() != want {
		t.Errorf("at step %d; want %d", w.Step(), want)
	}
}

func TestMovingAbout(t *testing.T) {
	w := following(example(), "", 7)
	wantStep(t, w, 7)
	w.NextTurn()
	wantStep(t, w, 26)
	w.NextTurn() // the method stops before the third turn
	wantStep(t, w, 44)
	w.Seek(-1)
	wantStep(t, w, 1)
	w.Choose(method.Count)
	w.Seek(math.MaxInt)
	wantStep(t, w, 82)
	w.Follow(puzzle.Lock.Set(example(), editor.Clear(puzzle.Lock, example().Lock)))
	wantStep(t, w, 1)
	w.Choose(method.Anchor)
	if _, ok := w.Try(); ok || w.Steps() != 0 {
		t.Error("anchor tries a lock without grooves")
	}
	w.NextTurn()
	if w.TogglePlay(); w.Playing() {
		t.Error("it plays without a try")
	}
}

func TestPlayingStopsAtTheEndAndStartsAgain(t *testing.T) {
	w := following(example(), method.Pad, 1)
	w.ShiftSpeed(+2)
	w.TogglePlay()
	ticks := 0
	for ; w.Playing(); ticks++ {
		w.Advance()
	}
	if wantStep(t, w, 44); ticks != 9 {
		t.Errorf("%d ticks of five tries", ticks)
	}
	w.TogglePlay()
	wantStep(t, w, 1)
	w.TogglePlay()
	w.Advance()
	wantStep(t, w, 1)
}

func TestPicking(t *testing.T) {
	w := following(example(), method.Pad, 1)
	w.Pick(solver.Placement{})
	wantStep(t, w, 13)
	late := solver.Placement{Turns: 3}
	w.Pick(late)
	if at, aside := w.Aside(); !aside || at != late || w.Step() != 13 {
		t.Errorf("shows %v aside: %v, at step %d", at, aside, w.Step())
	}
}

func TestALargePuzzleLearnsItsEndLater(t *testing.T) {
	p := puzzle.Lock.Set(example(), editor.Resize(30)(puzzle.Lock, example().Lock))
	p.Lock = p.Lock.With(1, 2, true).With(2, 1, true).With(0, 0, false)
	w := following(p, method.Clip, 4000)
	wantStep(t, w, 4000)
	if m, _ := w.Pending(); m != method.Clip {
		t.Errorf("%s runs before the chosen method", m)
	}
	w.Learn(example(), method.Clip, method.Result{Tries: 5})
	wantStep(t, w, 4000)
	w.Learn(p, method.Clip, method.Clip.Solve(p))
	wantStep(t, w, 1)
	if m, _ := w.Pending(); m != method.Pad {
		t.Errorf("%s runs next", m)
	}
}

func TestTheStepOutlastsEditsAndTheirUndo(t *testing.T) {
	p := example()
	w := following(p, method.Pad, 40)
	w.Choose(method.Pad)
	wantStep(t, w, 40)

	w.Follow(puzzle.Key.Set(p, p.Key.With(0, 0, true)))
	wantStep(t, w, 40)
	w.Follow(puzzle.Key.Set(p, p.Key.Turn(1))) // this one opens before step 40
	wantStep(t, w, 19)
	w.Follow(puzzle.Key.Set(p, editor.Resize(4)(puzzle.Key, p.Key)))
	wantStep(t, w, 1)
	w.Follow(p)
	wantStep(t, w, 40)
}
