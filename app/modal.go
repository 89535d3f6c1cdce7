package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
)

// A dialog is what the modal shows.
type dialog struct {
	title locale.Text
	body  func() app.UI
}

// modal is the browser's own dialog, which sees to focus and Escape.
type modal struct {
	app.Compo
	Env
}

func (m *modal) Render() app.UI {
	element := app.Dialog().ID("dialog")
	if m.dialog == nil {
		return element
	}
	return element.Aria("labelledby", "dialog-title").
		On("cancel", m.on(func(app.Event) { m.closeDialog() })).
		OnMouseDown(m.on(m.mouseDown)).
		Body(app.Div().Body(
			app.Div().Class("heading").Body(
				app.H2().ID("dialog-title").Text(m.say(m.dialog.title)),
				m.signButton("close", "×", locale.Close, m.closeDialog),
			),
			m.dialog.body(),
		))
}

// mouseDown closes on the backdrop, which is all of the element that its content leaves bare.
func (m *modal) mouseDown(e app.Event) {
	if e.Get("target").Equal(m.JSValue()) {
		e.PreventDefault()
		m.closeDialog()
	}
}

func (s *session) openDialog(title locale.Text, body func() app.UI) {
	s.dialog, s.copied = &dialog{title, body}, copyResult{}
	s.afterRender(func() {
		browser.With("dialog", func(element app.Value) {
			if s.dialog != nil && !element.Get("open").Bool() {
				element.Call("showModal")
			}
		})
	})
}

func (s *session) closeDialog() {
	s.dialog = nil
	browser.Tell("dialog", "close")
}
