package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
)

func (s *session) openHelp() {
	s.openDialog(locale.Help, func() app.UI {
		parts := []app.UI{app.P().Text(s.say(locale.Join(" ", locale.Rules, locale.FinePrint)))}
		for _, group := range locale.Shortcuts {
			parts = append(parts, app.H3().Text(s.say(group.Where)), s.shortcutList(group.Shortcuts))
		}
		return app.Div().Class("help").Body(parts...)
	})
}

func (s *session) shortcutList(shortcuts []locale.Shortcut) app.UI {
	var rows []app.UI
	for _, shortcut := range shortcuts {
		var keys []app.UI
		for key := range strings.FieldsSeq(shortcut.Keys) {
			keys = append(keys, app.Kbd().Text(key))
		}
		rows = append(rows, app.Dt().Body(keys...), app.Dd().Text(s.say(shortcut.Does)))
	}
	return app.Dl().Body(rows...)
}
