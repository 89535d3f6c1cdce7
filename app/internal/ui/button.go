package ui

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
)

// Action returns a button without content. Its id must be unique on the page.
// A click can come between a change and its render, so act must check what it relies on.
func Action(f Frame, id string, act func()) app.HTMLButton {
	return app.Button().ID(id).Type("button").OnClick(f.On(f.latestAction(id, act)), id)
}

// Onward returns a button that leads somewhere else. A double click presses it once, so it skips nothing.
func Onward(f Frame, id string, label locale.Text, act func()) app.HTMLButton {
	return Button(f, id, label, func() {
		f.page.lastClick.id = ""
		act()
	})
}

// latestAction records act, and returns a handler that runs whatever was last
// recorded for the id. go-app keeps the handler of an element's first render, so
// a handler that called act directly would go on using the values it had captured.
func (f Frame) latestAction(id string, act func()) func(app.Event) {
	f.page.actions[id] = act
	return func(e app.Event) {
		this := click{id, e.Get("pageX").Float(), e.Get("pageY").Float()}
		if !browser.IsRepeatClick(e) || !this.straysFrom(f.page.lastClick) {
			f.page.lastClick = this
			f.page.actions[id]()
		}
	}
}

// A click is the press of a button, at a place on the page.
type click struct {
	id   string
	x, y float64
}

// straysFrom reports whether the second half of a double click has hit a button that has only now come under the pointer.
func (c click) straysFrom(first click) bool {
	const sameSpot = 12 // pixels; a browser also counts quick taps on neighbouring buttons as a double click
	return c.id != first.id && math.Hypot(c.x-first.x, c.y-first.y) < sameSpot
}

// Button returns a button with a label.
func Button(f Frame, id string, label locale.Text, act func()) app.HTMLButton {
	return Action(f, id, act).Text(f.Say(label))
}

// DialogButton returns a button that opens a dialog.
func DialogButton(f Frame, id string, label locale.Text, open func()) app.HTMLButton {
	return Button(f, id, label, open).Aria("haspopup", "dialog")
}

// SignButton returns a button that shows a sign, and its name only as a tooltip.
func SignButton(f Frame, id, sign string, name locale.Text, act func()) app.HTMLButton {
	return Action(f, id, act).Class("sign").Aria("label", f.Say(name)).Title(f.Say(name)).Text(sign)
}

// ButtonGroup returns a row of related buttons, with a name for screen readers.
func ButtonGroup(f Frame, name locale.Text, buttons ...app.UI) app.HTMLDiv {
	return app.Div().Class("buttons").Role("group").Aria("label", f.Say(name)).Body(buttons...)
}

// EnabledIf greys out a button that would do nothing. The button stays
// focusable, or a keyboard user would lose their place at the last Undo.
func EnabledIf(enabled bool, button app.HTMLButton) app.HTMLButton {
	return button.Aria("disabled", !enabled)
}
