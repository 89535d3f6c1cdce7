package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
)

// A drag is a mouse, finger or pen that is down on a picture.
type drag struct {
	move   func(path []browser.Point)
	end    func()
	cancel func()

	element app.Value
	pointer int
	finger  bool
}

// press starts the drag that begin returns, if this pointerdown is one to follow.
func (s *session) press(e app.Event, element app.Value, begin func(browser.Point) drag) {
	if s.drag != nil || e.Get("button").Int() != 0 || isFinger(e) && !e.Get("isPrimary").Bool() {
		return
	}
	d := begin(browser.Path(e, element)[0])
	d.element, d.pointer, d.finger = element, e.Get("pointerId").Int(), isFinger(e)
	s.drag = &d
	browser.Capture(e, element)
}

func isFinger(e app.Event) bool { return e.Get("pointerType").String() == "touch" }

// followDrags listens on the window, so a drag survives leaving its picture.
func (s *session) followDrags() {
	follow := func(event string, handle func(*drag, app.Event)) {
		browser.Listen(event, func(e app.Event) {
			if d := s.drag; d != nil && e.Get("pointerId").Int() == d.pointer {
				handle(d, e)
				s.sync()
			}
		})
	}
	follow("pointermove", func(d *drag, e app.Event) { d.move(browser.Path(e, d.element)) })
	follow("pointerup", func(d *drag, e app.Event) {
		d.move(browser.Path(e, d.element))
		s.finishDrag(d.end)
	})
	follow("pointercancel", func(d *drag, _ app.Event) { s.finishDrag(d.cancel) })
	// A menu or another window can take the pointer without a pointerup.
	follow("lostpointercapture", func(d *drag, _ app.Event) { s.finishDrag(d.end) })

	// A second finger means that the first was the start of a pinch.
	browser.Listen("pointerdown", func(e app.Event) {
		if d := s.drag; d != nil && d.finger && isFinger(e) && e.Get("pointerId").Int() != d.pointer {
			s.finishDrag(d.cancel)
			s.sync()
		}
	})
}

func (s *session) finishDrag(how func()) {
	s.drag = nil
	how()
}
