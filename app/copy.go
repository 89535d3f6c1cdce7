package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
)

// A copyResult tells how the last attempt to copy went, and from which field.
type copyResult struct {
	field string
	words locale.Text
}

// copyField shows text with a button to copy it. The text can be selected too,
// since in-app browsers may refuse the clipboard.
func (s *session) copyField(id string, label locale.Text, text string) app.UI {
	return app.Div().Class("copy").Body(
		app.Label().For(id).Text(s.say(label)),
		app.Input().ID(id).Type("text").ReadOnly(true).Value(text).
			OnFocus(func(ctx app.Context, _ app.Event) { ctx.JSSrc().Call("select") }),
		s.copyButton(id, "value"),
		s.copyStatus(id),
	)
}

// copyBlock is copyField for text of several lines.
func (s *session) copyBlock(id, text string) app.UI {
	return app.Div().Class("block").Body(
		app.Pre().ID(id).TabIndex(0).Role("group").Aria("label", s.say(locale.Code)).Text(text),
		app.Div().Class("buttons").Body(s.copyButton(id, "textContent").Class("primary"), s.copyStatus(id)),
	)
}

// copyButton takes the text from the page, as its handler outlasts a change of text.
func (s *session) copyButton(id, property string) app.HTMLButton {
	return s.button(id+"-copy", locale.Copy, func() {
		browser.With(id, func(field app.Value) { s.copy(id, field.Get(property).String()) })
	})
}

func (s *session) copyStatus(field string) app.UI {
	var words locale.Text
	if s.copied.field == field {
		words = s.copied.words
	}
	return app.P().ID(field + "-status").Class("status").Role("status").Text(s.say(words))
}

// copy puts the text of a field on the clipboard, or else leaves it selected.
func (s *session) copy(field, text string) {
	s.copied = copyResult{}
	browser.Copy(text, func(copied bool) {
		s.afterRender(func() {
			s.copied = copyResult{field, locale.Copied}
			if !copied && !browser.CopySelected(field) {
				s.copied.words = locale.NotCopied
			}
			s.sync()
		})
	})
}
