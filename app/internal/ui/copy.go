package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
)

// A copyResult tells how the last attempt to copy went, and from which field.
type copyResult struct {
	field   string
	message locale.Text
}

// CopyField shows a line of text with a button to copy it. The text can be
// selected too, since in-app browsers may refuse the clipboard.
func CopyField(f Frame, id string, label locale.Text, text string) app.UI {
	return app.Div().Class("copy").Body(
		app.Label().For(id).Text(f.Say(label)),
		app.Input().ID(id).Type("text").ReadOnly(true).Value(text).
			OnFocus(Quietly(selectAll)),
		CopyButton(f, id, text).Aria("label", f.Say(locale.Join(": ", locale.Copy, label))),
		CopyStatus(f, id),
	)
}

// CopyBlock is CopyField for several lines of code.
func CopyBlock(f Frame, id, text string) app.UI {
	return app.Div().Class("block").Body(
		app.Pre().ID(id).TabIndex(0).Role("group").Aria("label", f.Say(locale.Code)).Text(text),
		app.Div().Class("buttons").Body(CopyButton(f, id, text).Class("primary"), CopyStatus(f, id)),
	)
}

// CopyButton copies text, which the element with the id field shows.
func CopyButton(f Frame, field, text string) app.HTMLButton {
	return Button(f, field+"-copy", locale.Copy, func() { Copy(f, field, text) })
}

// SendButton offers the text of a field to other apps, where the system can. If it refuses, the text is copied.
func SendButton(f Frame, field, title, text string) app.HTMLButton {
	send := func() { browser.ShareSheet(title, text, func() { Copy(f, field, text) }) }
	return Button(f, field+"-send", locale.ShareSheet, send).Hidden(!browser.HasShareSheet())
}

// CopyStatus says how copying from a field went.
func CopyStatus(f Frame, field string) app.UI {
	var message locale.Text
	if f.page.lastCopy.field == field {
		message = f.page.lastCopy.message
	}
	return app.P().ID(field + "-status").Class("status").Role("status").Text(f.Say(message))
}

// SetCopyStatus sets what CopyStatus says for a field, and clears it for all others.
func SetCopyStatus(f Frame, field string, message locale.Text) {
	f.page.lastCopy = copyResult{field, message}
}

// ClearCopyStatus takes "Copied" away, for when the text beside it changes.
func ClearCopyStatus(f Frame) { f.page.lastCopy = copyResult{} }

// Copy puts the text of a field on the clipboard. If the browser refuses, the
// text is left selected.
func Copy(f Frame, field, text string) {
	ClearCopyStatus(f)
	browser.Copy(text, func(copied bool) {
		f.AfterRender(func() {
			if !copied {
				copied = browser.CopySelected(field)
			}
			message := locale.NotCopied
			if copied {
				message = locale.Copied
			}
			SetCopyStatus(f, field, message)
			f.Redraw()
		})
	})
}
