package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
)

// Fold returns a card that shows only its title and hint until it is opened.
// Body is called only while it is open, so a closed fold costs nothing to redraw.
// The summary's id is id+"-title".
func Fold(f Frame, id string, title, hint locale.Text, body func() app.UI) app.HTMLDetails {
	parts := []app.UI{app.Summary().ID(id+"-title").Body(
		app.H2().Text(f.Say(title)), app.Text(" "), app.Span().Class("hint").Text(f.Say(hint)),
	)}
	if f.IsUnfolded(id) {
		parts = append(parts, body())
	}
	toggled := func(e app.Event) { f.SetUnfolded(id, e.Get("target").Get("open").Bool()) }
	return app.Details().ID(id+"-fold").Class("card fold").Open(f.IsUnfolded(id)).OnToggle(f.On(toggled), id).Body(parts...)
}

// IsUnfolded reports whether a Fold is open.
func (f Frame) IsUnfolded(id string) bool { return f.page.unfolded[id] }

// SetUnfolded opens or closes a Fold.
func (f Frame) SetUnfolded(id string, open bool) { f.page.unfolded[id] = open }
