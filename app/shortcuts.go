package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
)

// shortcut handles the keys that work anywhere. Those of a grid are with the grid.
func (s *session) shortcut(e app.Event) {
	if s.dialog != nil || browser.InTextField(e) || e.Get("defaultPrevented").Bool() {
		return
	}
	switch key := browser.KeyOf(e); {
	case key.Name == "?":
		s.openHelp()
	case s.view.Edits() && s.editShortcut(key):
	case s.view == address.Explain && s.walkShortcut(key, e):
	case s.view == address.Play && s.playShortcut(key):
	default:
		return
	}
	e.PreventDefault()
	s.sync()
}

// editShortcut handles a key of the views that edit, and reports whether it was one.
func (s *session) editShortcut(key browser.Key) bool {
	switch {
	case key.Name == "Ctrl+y", key.Name == "Ctrl+z" && key.Shift:
		s.editor.Redo()
	case key.Name == "Ctrl+z":
		s.editor.Undo()
	case key.Name == "[":
		s.editor.StepWay(-1)
	case key.Name == "]":
		s.editor.StepWay(+1)
	default:
		return false
	}
	return true
}
