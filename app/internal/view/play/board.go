package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/play/game"
	"example.com/lockkey/app/internal/view/play/words"
)

// A board is the key and the lock of a round. Unlike ui.FitBoard it has any
// shape, lets the key lie beside the lock, and can hide the marks.
type board struct {
	app.Compo
	Frame ui.Frame
	View  *playView
}

func (b *board) Render() app.UI {
	f, r := b.Frame, b.View.game.Round()
	return app.Div().ID("fit").Class("board draggable").DataSet("frozen", r.Over()).
		DataSet("placement", puzzle.PlacementText(r.At)).
		TabIndex(0).Role("application").Aria("label", f.Say(words.PlayBoardKeys)).
		On("pointerdown", f.On(b.pointerDown)).
		On("touchmove", ui.Quietly(b.touchMove)).
		OnKeyDown(f.On(func(e app.Event) { b.View.boardKeys().Handle(e) })).
		OnFocus(f.On(func(app.Event) { b.View.announce() })).
		Body(ui.SVG(roundPicture(r).Picture()))
}

// touchMove keeps Chromium from taking a quick drag for a fling, which would swallow the next tap on a button.
func (b *board) touchMove(e app.Event) {
	if b.Frame.Dragging() && !b.View.game.Round().Over() && e.Get("cancelable").Bool() {
		e.PreventDefault()
	}
}

// pointerDown starts a drag that moves the key by whole cells, or a tap that turns it.
func (b *board) pointerDown(e app.Event) {
	v, r := b.View, b.View.game.Round()
	from := r.At
	release := func(isTap bool) {
		if isTap {
			r.Hover(puzzle.Turned(from))
		}
		v.act(func(*game.Round) { r.Release() }) // Back may have changed the round on screen
	}
	ui.KeyDrag{Window: roundPicture(r).Frame(), From: from, Move: r.Hover, Release: release}.Start(b.Frame, e, b)
}

// roundPicture describes a round with no more marks and hints than the player has earned.
func roundPicture(r *game.Round) picture.Round {
	shown := picture.Round{Puzzle: r.Puzzle, Start: r.Start(), At: r.At, Marked: r.Marked(), Over: r.Over()}
	if r.Score.Hints == game.GrooveHint && !r.Over() {
		match, ok := r.Match()
		shown.Hinted, shown.Groove, shown.Bump = ok, match.Groove, match.Bump
	}
	return shown
}
