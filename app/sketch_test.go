package app

import (
	"slices"
	"testing"

	"example.com/lockkey/app/internal/example"
	"example.com/lockkey/app/internal/workspace/shelf"
	"example.com/lockkey/solver"
)

func TestEarlyStrokesBecomeStepsAndSpareTheSavedDrawing(t *testing.T) {
	const drawn = "key=000,100,011&lock=111,110,101 key=100,100,011&lock=111,110,101 key=100,100,011&lock=000,110,101"
	steps := parseSketch(drawn)
	saved, tab := example.All[1].Puzzle, newTestTab()
	tab.draw(saved)

	w := newFrame(Env{sketch: drawn, local: tab.local, tab: tab.tab}).workspace
	for _, want := range []solver.Puzzle{saved, steps[2]} {
		if !slices.ContainsFunc(w.Shelf.Drawings(), func(d shelf.Item) bool { return d.Puzzle == want }) {
			t.Errorf("%v is not saved", want)
		}
	}
	for _, want := range slices.Backward(steps) {
		if got := w.Editor.Puzzle(); got != want {
			t.Errorf("the editor has %v; want %v", got, want)
		}
		w.Editor.Undo()
	}
	if w.Editor.Puzzle() != example.Contest || w.Editor.CanUndo() {
		t.Errorf("Undo ends at %v, and not at the puzzle that was on screen", w.Editor.Puzzle())
	}
}
