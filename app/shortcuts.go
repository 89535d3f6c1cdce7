package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/locale"
	pastewords "example.com/lockkey/app/internal/paste/words"
	"example.com/lockkey/app/internal/ui"
)

// keys returns the shortcuts that work in every view.
func (f *frame) keys() ui.Keymap {
	return ui.Keymap{Where: locale.Anywhere, Shortcuts: []ui.Shortcut{
		{Keys: "Tab", Label: locale.NextControl},
		{Keys: "Ctrl+V", Label: pastewords.Paste},
		{Keys: "?", Label: locale.ThisList, Do: ui.Just(f.openHelp)},
	}}
}

// keyDown handles a key that no dialog, text field or focused board has a use for.
func (f *frame) keyDown(e app.Event) {
	if f.ui.HasDialog() || browser.InTextField(e) || e.Get("defaultPrevented").Bool() {
		return
	}
	for _, keymap := range append(f.view().Keys(), f.keys()) {
		if keymap.NeedsFocus {
			continue
		}
		handled := keymap.Handle(e)
		if handled {
			f.Redraw()
			return
		}
	}
}

func (f *frame) openHelp() {
	dialog.OpenHelp(f.ui, append(f.view().Keys(), f.keys()), f.current.Edits())
}
