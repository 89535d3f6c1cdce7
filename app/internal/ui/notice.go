package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
)

// Notify shows an error or a warning. The zero text takes it away.
func (f Frame) Notify(notice locale.Text) { f.page.notice = notice }

// Notice returns the error or warning on screen.
func (f Frame) Notice() locale.Text { return f.page.notice }

// Refuse closes any dialog, which would cover the notice, and says why an input was not taken.
func (f Frame) Refuse(why locale.Text) {
	f.CloseDialog()
	f.Notify(why)
}

// Announce has a screen reader say something.
func (f Frame) Announce(text locale.Text) { f.page.announcement = text }

// NoticeBar floats over the page, so that it never moves a grid under the pointer.
func NoticeBar(f Frame) app.UI {
	shown := f.Notice() != locale.Text{}
	return app.Div().Class("notice").DataSet("shown", shown).Body(
		app.P().ID("notice").Role("alert").Body(app.If(shown, app.Text(f.Say(f.Notice())))),
		app.If(shown, SignButton(f, "dismiss", "×", locale.Close, func() { f.Notify(locale.Text{}) })),
	)
}

// LiveRegion holds the latest announcement, for screen readers only.
func LiveRegion(f Frame) app.UI {
	return app.Div().ID("announcement").Class("unseen").Aria("live", "polite").Text(f.Say(f.page.announcement))
}
