package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
)

// A dialog is what the modal shows.
type dialog struct {
	title locale.Text
	body  func() app.UI
	large bool
}

// OpenDialog shows a dialog in place of any other. Body is called at every render.
func (f Frame) OpenDialog(title locale.Text, body func() app.UI) {
	f.open(&dialog{title: title, body: body})
}

// OpenLargeDialog is OpenDialog for a square picture that should fill the window.
func (f Frame) OpenLargeDialog(title locale.Text, body func() app.UI) {
	f.open(&dialog{title: title, body: body, large: true})
}

func (f Frame) open(d *dialog) {
	f.page.dialog = d
	ClearCopyStatus(f)
	f.AfterRender(func() {
		browser.With("dialog", func(element app.Value) {
			if f.HasDialog() && !element.Get("open").Bool() {
				element.Call("showModal")
			}
		})
	})
}

// CloseDialog closes the dialog, if one is open.
func (f Frame) CloseDialog() {
	f.page.dialog = nil
	browser.Tell("dialog", "close")
}

// HasDialog reports whether a dialog is open.
func (f Frame) HasDialog() bool { return f.page.dialog != nil }

// A Modal is the page's one dialog element. The browser handles its focus and Escape.
type Modal struct {
	app.Compo
	Frame Frame
}

func (m *Modal) Render() app.UI {
	f, element := m.Frame, app.Dialog().ID("dialog")
	if !f.HasDialog() {
		return element
	}
	return element.Aria("labelledby", "dialog-title").DataSet("large", f.page.dialog.large).
		On("cancel", f.On(func(app.Event) { f.CloseDialog() })).
		OnMouseDown(f.On(m.mouseDown)).
		Body(app.Div().Body(
			app.Div().Class("heading").Body(
				app.H2().ID("dialog-title").Text(f.Say(f.page.dialog.title)),
				SignButton(f, "close", "×", locale.Close, f.CloseDialog),
			),
			f.page.dialog.body(),
		))
}

// mouseDown closes the dialog on a press on its backdrop. The dialog's own
// scrollbar has the same target as the backdrop, so the position decides.
func (m *Modal) mouseDown(e app.Event) {
	at := browser.Path(e, m.JSValue())[0]
	if min(at.X, at.Y) >= 0 && max(at.X, at.Y) <= 1 {
		return
	}
	e.PreventDefault()
	if !browser.IsRepeatClick(e) { // that would be left over from the double click that opened it
		m.Frame.CloseDialog()
	}
}
