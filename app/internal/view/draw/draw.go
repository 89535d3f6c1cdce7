// Package draw is the view in which a puzzle is drawn, with its verdict beside it.
package draw

import (
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view"
	"example.com/lockkey/app/internal/view/draw/words"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/generate"
)

type drawView struct {
	shared view.Shared
	editor *editor.Editor
	zoom   zoom
	replay *replay // while the key is moving to its placement

	toolsOpen bool
	run       *toolRun // may be nil
}

// New returns the Draw view.
func New(shared view.Shared) view.View {
	return &drawView{shared: shared, editor: shared.Workspace.Editor}
}

// Restore lays the key where the link has it. The frame restores the puzzle.
func (v *drawView) Restore(start view.Start) {
	from := start.Last
	if start.Link.View == address.Draw {
		from = start.Link
	}
	if from.At.Valid && from.Puzzle == v.editor.Puzzle() {
		v.editor.Place(from.At.Placement)
	}
}

func (v *drawView) Enter()                  {}
func (v *drawView) Revisit(address.Address) {}
func (v *drawView) Paste(string) bool       { return false }

func (v *drawView) Update() {}
func (v *drawView) Leave()  { v.replay, v.run = nil, nil }

func (v *drawView) Render() app.UI { return &screen{Frame: v.shared.Frame, View: v} }

func (v *drawView) Address() address.Address {
	a := address.Address{Puzzle: v.editor.Committed()}
	if !v.editor.ShowsDefault() {
		a.At = address.Placement{Placement: v.editor.Shown(), Valid: true}
	}
	return a
}

func (v *drawView) Headline() locale.Text { return locale.AnswerHeadline(v.editor.Answer()) }

func (v *drawView) Preview(width, height int) picture.Scene {
	return picture.SolvedSheet(v.editor.Puzzle(), width, height)
}

func (v *drawView) Keys() []ui.Keymap {
	return []ui.Keymap{
		ui.UndoKeys(v.editor),
		{Where: words.InDraw, Shortcuts: []ui.Shortcut{
			{Keys: "[", Label: words.PreviousWay, Do: ui.Just(func() { v.editor.StepWay(-1) })},
			{Keys: "]", Label: words.NextWay, Do: ui.Just(func() { v.editor.StepWay(+1) })},
		}},
		{Where: words.OnEnlarged, Off: v.zoom.enlarged == "", Shortcuts: []ui.Shortcut{
			{Keys: "Esc", Label: words.LeaveEnlarged, Do: ui.Just(func() { v.zoom = zoom{} })},
		}},
		new(ui.GridBoard).Keys(),
		new(ui.FitBoard).Keys(),
		new(ui.MapCard).Keys(),
	}
}

// startNew loads blank grids of the current sizes.
func (v *drawView) startNew() {
	current := v.editor.Committed()
	v.zoom.panning = false
	v.shared.Workspace.Load(puzzle.Blank(current.Key.Size(), current.Lock.Size()))
}

// randomize loads a puzzle of the current sizes that opens, or narrowly does not.
func (v *drawView) randomize() {
	current, generator := v.editor.Committed(), generate.Opening
	if rand.IntN(2) == 0 {
		generator = generate.NearMiss
	}
	v.shared.Workspace.LoadRandom(generator(current.Key.Size(), current.Lock.Size(), puzzle.RandomSeed()))
}

func (v *drawView) printPuzzle() {
	p := v.editor.Committed()
	v.shared.Printer.Offer(dialog.Sheet{Puzzles: []solver.Puzzle{p}, Play: address.Address{View: address.Play, Puzzle: p}})
}
