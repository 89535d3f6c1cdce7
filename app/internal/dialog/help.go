package dialog

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/dialog/words"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
)

// OpenHelp shows the rules, and then the keyboard shortcuts. A phone has none, and is told how to draw if the view has grids to draw on.
func OpenHelp(f ui.Frame, keymaps []ui.Keymap, drawing bool) {
	byTouch := browser.ByTouch()
	f.OpenDialog(locale.Help, func() app.UI {
		parts := []app.UI{ui.Problem(f), app.P().Text(f.Say(words.FinePrint))}
		if byTouch {
			return app.Div().Class("help").Body(append(parts, app.P().Hidden(!drawing).Text(f.Say(words.TouchHelp)))...)
		}
		for _, keymap := range keymaps {
			parts = append(parts, app.H3().Text(f.Say(keymap.Where)), shortcutList(f, keymap.Shortcuts))
		}
		return app.Div().Class("help").Body(parts...)
	})
}

func shortcutList(f ui.Frame, shortcuts []ui.Shortcut) app.UI {
	var rows []app.UI
	for _, shortcut := range shortcuts {
		var keys []app.UI
		for key := range strings.FieldsSeq(shortcut.Keys) {
			keys = append(keys, app.Kbd().Text(key))
		}
		rows = append(rows, app.Dt().Body(keys...), app.Dd().Text(f.Say(shortcut.Label)))
	}
	return app.Dl().Body(rows...)
}
