package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
)

// UndoButtons returns Undo and Redo.
func UndoButtons(f Frame, e *editor.Editor) app.UI {
	return app.Div().Class("buttons").Body(
		EnabledIf(e.CanUndo(), IconButton(f, "undo", UndoIcon, locale.Undo, e.Undo).Class("quiet")),
		EnabledIf(e.CanRedo(), IconButton(f, "redo", RedoIcon, locale.Redo, e.Redo).Class("quiet")),
	)
}

// UndoKeys are the shortcuts of the views that edit the puzzle.
func UndoKeys(e *editor.Editor) Keymap {
	return Keymap{Where: locale.WhileEditing, Shortcuts: []Shortcut{
		{Keys: "Ctrl+Z", Label: locale.Undo, Do: Just(e.Undo)},
		{Keys: "Ctrl+Y Ctrl+Shift+Z", Label: locale.Redo, Do: Just(e.Redo)},
	}}
}
