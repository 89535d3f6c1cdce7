package browser

import (
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A TextArea edits a textarea element around its selection.
type TextArea struct{ Element app.Value }

// Parts returns the text before, in and after the selection.
func (t TextArea) Parts() (before, selected, after string) {
	// The browser counts in UTF-16 code units.
	units := utf16.Encode([]rune(t.Element.Get("value").String()))
	start, end := min(t.Element.Get("selectionStart").Int(), len(units)), min(t.Element.Get("selectionEnd").Int(), len(units))
	return string(utf16.Decode(units[:start])), string(utf16.Decode(units[start:end])), string(utf16.Decode(units[end:]))
}

// Select selects the text selected, which follows the text before.
func (t TextArea) Select(before, selected string) {
	start := len(utf16.Encode([]rune(before)))
	t.Element.Call("setSelectionRange", start, start+len(utf16.Encode([]rune(selected))))
}

// Insert replaces the selection as typing would. execCommand is the only way that keeps Ctrl+Z working.
func (t TextArea) Insert(text string) {
	if Document().Call("execCommand", "insertText", false, text).Truthy() {
		return
	}
	t.Element.Call("setRangeText", text, t.Element.Get("selectionStart"), t.Element.Get("selectionEnd"), "end")
	t.Element.Call("dispatchEvent", app.Window().Get("Event").New("input", map[string]any{"bubbles": true}))
}

// ReadClipboard gives done the clipboard's text, if the browser and the user allow it.
func ReadClipboard(done func(text string, ok bool)) {
	err := try(func() {
		await(app.Window().Get("navigator").Get("clipboard").Call("readText"),
			func(text app.Value, ok bool) { done(text.String(), ok) })
	})
	if err != nil {
		done("", false)
	}
}
