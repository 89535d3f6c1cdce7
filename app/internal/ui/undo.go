package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
)

// UndoButtons returns Undo and Redo. On a phone they show only their arrows.
func UndoButtons(f Frame, e *editor.Editor) app.UI {
	button := func(id, arrow string, label locale.Text, act func()) app.HTMLButton {
		return Action(f, id, act).Aria("label", f.Say(label)).Body(Icon(arrow), app.Span().Class("wide-only").Text(f.Say(label)))
	}
	return app.Div().Class("buttons").Body(
		EnabledIf(e.CanUndo(), button("undo", UndoIcon, locale.Undo, e.Undo)),
		EnabledIf(e.CanRedo(), button("redo", RedoIcon, locale.Redo, e.Redo)),
	)
}

// UndoKeys are the shortcuts of the views that edit the puzzle.
func UndoKeys(e *editor.Editor) Keymap {
	return Keymap{Where: locale.WhileEditing, Shortcuts: []Shortcut{
		{Keys: "Ctrl+Z", Label: locale.Undo, Do: Just(e.Undo)},
		{Keys: "Ctrl+Y Ctrl+Shift+Z", Label: locale.Redo, Do: Just(e.Redo)},
	}}
}
