package ui

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/solver"
)

// A Drag follows a mouse, finger or pen that is down on a board.
type Drag struct {
	Move   func(path []browser.Point)
	End    func()
	Cancel func()

	element   app.Value
	pointerID int
	finger    bool
}

// Dragging reports whether a pointer is down on a board.
func (f Frame) Dragging() bool { return f.page.drag != nil }

// StartDrag handles a pointerdown on an element. Unless the event is another
// button or a further finger, it calls begin and follows the drag that it returns.
func StartDrag(f Frame, e app.Event, element app.Value, begin func(browser.Point) Drag) {
	if f.Dragging() || e.Get("button").Int() != 0 || isFinger(e) && !e.Get("isPrimary").Bool() {
		return
	}
	d := begin(browser.Path(e, element)[0])
	d.element, d.pointerID, d.finger = element, e.Get("pointerId").Int(), isFinger(e)
	f.page.drag = &d
	browser.Capture(e, element)
}

func isFinger(e app.Event) bool { return e.Get("pointerType").String() == "touch" }

// FollowDrags listens on the window, so that a drag survives leaving its board.
func FollowDrags(f Frame) {
	follow := func(event string, handle func(*Drag, app.Event)) {
		browser.Listen(event, func(e app.Event) {
			if d := f.page.drag; d != nil && e.Get("pointerId").Int() == d.pointerID {
				handle(d, e)
				f.Redraw()
			}
		})
	}
	finish := func(how func()) {
		f.page.drag = nil
		how()
	}
	follow("pointermove", func(d *Drag, e app.Event) { d.Move(browser.Path(e, d.element)) })
	follow("pointerup", func(d *Drag, e app.Event) {
		d.Move(browser.Path(e, d.element))
		finish(d.End)
	})
	follow("pointercancel", func(d *Drag, _ app.Event) { finish(d.Cancel) })
	// A context menu or another window can take the pointer without a pointerup.
	follow("lostpointercapture", func(d *Drag, _ app.Event) { finish(d.End) })

	// A second finger means that the first was the start of a pinch.
	browser.Listen("pointerdown", func(e app.Event) {
		if d := f.page.drag; d != nil && d.finger && isFinger(e) && e.Get("pointerId").Int() != d.pointerID {
			finish(d.Cancel)
			f.Redraw()
		}
	})
}

// CellAt returns the cell under a point of a board with size×size cells.
func CellAt(p browser.Point, size int) solver.Cell {
	return solver.Cell{Row: int(math.Floor(p.Y * float64(size))), Col: int(math.Floor(p.X * float64(size)))}
}
