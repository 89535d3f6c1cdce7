package ui

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// tapSlip is how many pixels a pointer may move in a tap.
const tapSlip = 7

// A KeyDrag moves a key across a picture by whole cells.
type KeyDrag struct {
	Window  picture.Rect // the picture's frame, which fills the board as far as its proportions allow
	From    solver.Placement
	Move    func(solver.Placement)
	Release func(isTap bool) // a tap is a press that did not move
}

// Start handles a pointerdown on the board.
func (k KeyDrag) Start(f Frame, e app.Event, board app.Composer) {
	StartDrag(f, e, board.JSValue(), func(grip browser.Point) Drag {
		box, isTap, at := browser.BoxOf(board.JSValue()), true, k.From
		cell := picture.Unit * min(box.Width/float64(k.Window.W), box.Height/float64(k.Window.H))
		return Drag{
			Board: board,
			Move: func(path []browser.Point) bool {
				to := path[len(path)-1]
				down, right := (to.Y-grip.Y)*box.Height, (to.X-grip.X)*box.Width
				// On a large board a cell is only a few pixels, so the distance allowed in a tap shrinks with the cells.
				isTap = isTap && math.Hypot(down, right) <= min(tapSlip, cell/2)
				was := at
				if at = puzzle.Moved(k.From, int(math.Round(down/cell)), int(math.Round(right/cell))); at != was {
					k.Move(at)
				}
				return at != was
			},
			End:    func() { k.Release(isTap) },
			Cancel: func() { k.Move(k.From) },
		}
	})
}
