package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A FitBoard is a key on a lock, to be dragged and turned.
type FitBoard struct {
	app.Compo
	Frame   Frame
	Puzzle  solver.Puzzle
	At      solver.Placement
	Window  picture.Rect     // the part of the plane that is shown
	Picture *picture.Picture // drawn in place of the fit in that window; may be nil

	Place    func(solver.Placement)
	Activate func() // for Space and Enter
	Tap      func() // for a press that does not move; may be nil
}

func (b *FitBoard) Render() app.UI {
	f := b.Frame
	return app.Div().ID("fit").Class("board draggable").DataSet("placement", puzzle.PlacementText(b.At)).
		TabIndex(0).Role("application").Aria("label", f.Say(locale.FitKeys)).
		On("pointerdown", f.On(b.pointerDown)).
		OnKeyDown(f.On(func(e app.Event) { b.Keys().Handle(e) })).
		OnFocus(f.On(func(app.Event) { b.announce() })).
		Body(b.art())
}

func (b *FitBoard) art() app.UI {
	if b.Picture != nil {
		return SVG(*b.Picture)
	}
	return &FitArt{Puzzle: b.Puzzle, At: b.At, Window: b.Window}
}

func (b *FitBoard) pictureFrame() picture.Rect {
	if b.Picture != nil {
		return b.Picture.Frame
	}
	return b.Window
}

// Keys returns the shortcuts that work while the board has the focus.
func (b *FitBoard) Keys() Keymap {
	move := func(at solver.Placement) {
		b.place(at)
		b.announce()
	}
	return Keymap{Where: locale.OnTheFit, NeedsFocus: true, Shortcuts: append(PlacementKeys(b.At, move),
		Shortcut{Keys: "Space Enter", Label: locale.ReplayOrTurn, Do: Just(b.Activate)},
	)}
}

// place updates At too, since the next event may come before the next render.
func (b *FitBoard) place(at solver.Placement) {
	at = puzzle.Clamp(b.Puzzle, at)
	if at != b.At {
		b.At = at
		b.Place(at)
	}
}

func (b *FitBoard) pointerDown(e app.Event) {
	move := func(at solver.Placement) {
		at.Turns = b.At.Turns // R may have turned the key during the drag
		b.place(at)
	}
	release := func(isTap bool) {
		b.announce()
		if isTap && b.Tap != nil {
			b.Tap()
		}
	}
	KeyDrag{Window: b.pictureFrame(), From: b.At, Move: move, Release: release}.Start(b.Frame, e, b)
}

func (b *FitBoard) announce() { b.Frame.Announce(locale.Faults(b.Puzzle, b.At)) }
