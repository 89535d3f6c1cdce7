package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
)

// action returns a button without content. Its id must determine what act does:
// go-app keeps an element's old handler for as long as the scope is the same.
// A click can also come between a change and its render, so act checks what it relies on.
func (s *session) action(id string, act func()) app.HTMLButton {
	return app.Button().ID(id).Type("button").OnClick(s.on(func(app.Event) { act() }), id)
}

func (s *session) button(id string, label locale.Text, act func()) app.HTMLButton {
	return s.action(id, act).Text(s.say(label))
}

// signButton shows a sign in place of its name.
func (s *session) signButton(id, sign string, name locale.Text, act func()) app.HTMLButton {
	return s.action(id, act).Class("sign").Aria("label", s.say(name)).Title(s.say(name)).Text(sign)
}

// enabledIf greys out a button that would do nothing. It stays focusable, or
// the keyboard would lose its place at the last Undo.
func enabledIf(enabled bool, button app.HTMLButton) app.HTMLButton {
	return button.Aria("disabled", !enabled)
}
