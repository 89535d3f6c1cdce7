package play

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/play"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
)

// tapSlip is how many pixels a pointer may move in a tap.
const tapSlip = 7

// A board is the key and the lock of a round. Unlike ui.FitBoard it has any
// shape, lets the key lie beside the lock, and can hide the marks.
type board struct {
	app.Compo
	Frame ui.Frame
	View  *playView
}

func (b *board) Render() app.UI {
	f, r := b.Frame, b.View.game.Round()
	return app.Div().ID("fit").Class("board draggable").DataSet("frozen", r.Over()).DataSet("placement", ui.PlacementData(r.At)).
		TabIndex(0).Role("application").Aria("label", f.Say(locale.PlayBoardKeys)).
		On("pointerdown", f.On(b.pointerDown)).
		OnKeyDown(f.On(func(e app.Event) { b.View.boardKeys().Handle(e) })).
		OnFocus(f.On(func(app.Event) { b.View.announce() })).
		Body(ui.SVG(picture.Round(r)))
}

// pointerDown starts a drag that moves the key by whole cells, or a tap that turns it.
func (b *board) pointerDown(e app.Event) {
	v, r := b.View, b.View.game.Round()
	ui.StartDrag(b.Frame, e, b.JSValue(), func(grip browser.Point) ui.Drag {
		from, isTap := r.At, true
		// The picture is as large as fits in the board, and keeps its proportions.
		box, frame := browser.BoxOf(b.JSValue()), picture.RoundFrame(r.Puzzle)
		cell := picture.Unit * min(box.Width/float64(frame.W), box.Height/float64(frame.H))
		return ui.Drag{
			Move: func(path []browser.Point) {
				to := path[len(path)-1]
				down, right := (to.Y-grip.Y)*box.Height, (to.X-grip.X)*box.Width
				// On a large board a move by one cell is short, so the slip shrinks with the cells.
				isTap = isTap && math.Hypot(down, right) <= min(tapSlip, cell/2)
				r.Hover(puzzle.Moved(from, int(math.Round(down/cell)), int(math.Round(right/cell))))
			},
			End: func() {
				if isTap {
					r.Hover(puzzle.Turned(from))
				}
				v.act(func(*play.Round) { r.Release() }) // Back may have changed the round on screen
			},
			Cancel: func() { r.Hover(from) },
		}
	})
}
