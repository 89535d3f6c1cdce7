package ui

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/solver"
)

// A Drag follows a mouse, finger or pen that is down on a board.
type Drag struct {
	Board  Part // is rendered after each move that has changed something
	Move   func(path []browser.Point) (changed bool)
	End    func()
	Cancel func()

	element   app.Value
	pointerID int
	finger    bool
	started   float64 // the time stamp of its pointerdown
	startY    float64 // its clientY
	decided   bool    // a touch has moved, so it is known whether it scrolls
	scrolls   bool
	liveDue   bool // the live parts are waiting to be rendered
}

// Times in milliseconds, as events give them.
const (
	// holdTime is how long a finger rests before moving it draws and no longer scrolls.
	holdTime = 250
	// palmTime is how long after a pen was last seen a touch is taken for the palm that holds it.
	palmTime = 1000
)

// thumbWidth is the widest touch that draws, in CSS pixels. A wider one is a palm.
const thumbWidth = 85

// Dragging reports whether a pointer is down on a board.
func (f Frame) Dragging() bool { return f.page.drag != nil }

// StartDrag handles a pointerdown on an element. It calls begin and follows the
// drag that it returns, unless the press means something else: another button,
// a further finger, a palm, or closing a menu.
func StartDrag(f Frame, e app.Event, element app.Value, begin func(browser.Point) Drag) {
	f.noticePen(e)
	isPalm := isFinger(e) && (timeOf(e) < f.page.penNearUntil ||
		min(e.Get("width").Float(), e.Get("height").Float()) > thumbWidth)
	isFurtherFinger := isFinger(e) && !e.Get("isPrimary").Bool()
	if f.Dragging() || e.Get("button").Int() != 0 || isPalm || isFurtherFinger || f.page.openMenu != "" {
		return
	}
	d := begin(browser.Path(e, element)[0])
	d.element, d.pointerID, d.finger = element, e.Get("pointerId").Int(), isFinger(e)
	d.started, d.startY = timeOf(e), e.Get("clientY").Float()
	f.page.drag = &d
	browser.Capture(e, element)
}

func isFinger(e app.Event) bool  { return e.Get("pointerType").String() == "touch" }
func timeOf(e app.Event) float64 { return e.Get("timeStamp").Float() }

// noticePen takes back a finger's drag when a pen comes near, since that finger
// was a resting palm. It reports whether it did.
func (f Frame) noticePen(e app.Event) (cancelled bool) {
	if e.Get("pointerType").String() != "pen" {
		return false
	}
	f.page.penNearUntil = timeOf(e) + palmTime
	d := f.page.drag
	if d == nil || !d.finger {
		return false
	}
	f.finishDrag(d.Cancel)
	return true
}

func (f Frame) finishDrag(how func()) {
	f.page.drag = nil
	how()
}

// preferDragToScroll handles touchmove on a board that lets the page scroll. A
// quick swipe up or down is left to the browser, which cancels the drag. A pen,
// a finger that rested first, and a swipe in a direction in which the page cannot scroll keep it.
func (f Frame) preferDragToScroll(e app.Event) {
	d := f.page.drag
	if d == nil {
		return
	}
	if !d.decided {
		d.decided = true
		upwards := e.Get("touches").Index(0).Get("clientY").Float() < d.startY
		d.scrolls = d.finger && timeOf(e)-d.started < holdTime && (f.Embedded() || browser.PageScrolls(upwards))
	}
	if !d.scrolls && e.Get("cancelable").Bool() {
		e.PreventDefault()
	}
}

// FollowDrags listens on the window, so that a drag survives leaving its board.
func FollowDrags(f Frame) {
	follow := func(event string, handle func(*Drag, app.Event)) {
		browser.Listen(event, func(e app.Event) {
			if palmRemoved := f.noticePen(e); palmRemoved {
				f.Redraw()
			}
			if d := f.page.drag; d != nil && e.Get("pointerId").Int() == d.pointerID {
				handle(d, e)
			}
		})
	}
	finish := func(how func()) {
		f.finishDrag(how)
		f.Redraw()
	}
	follow("pointermove", func(d *Drag, e app.Event) {
		if changed := d.Move(browser.Path(e, d.element)); changed {
			f.keepUp(d)
		}
	})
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
		}
	})
}

// CellAt returns the cell under a point of a board with size×size cells.
func CellAt(p browser.Point, size int) solver.Cell {
	return solver.Cell{Row: int(math.Floor(p.Y * float64(size))), Col: int(math.Floor(p.X * float64(size)))}
}
