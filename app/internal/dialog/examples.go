// Package dialog holds the dialogs that several views or the frame open.
package dialog

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/example"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/workspace"
	"example.com/lockkey/solver"
)

// OpenExamples lists the puzzles that come with the app.
func OpenExamples(f ui.Frame, work *workspace.Workspace) {
	f.OpenDialog(locale.Examples, func() app.UI {
		rows := make([]app.UI, len(example.All))
		for i, e := range example.All {
			rows[i] = app.Li().Body(choiceButton(f, work, "example-"+strconv.Itoa(i), e.Puzzle, e.Name, e.Lesson))
		}
		return app.Ul().Class("choices").Body(rows...)
	})
}

// choiceButton shows a puzzle's thumbnails, and loads it when pressed.
func choiceButton(f ui.Frame, work *workspace.Workspace, id string, p solver.Puzzle, name, detail locale.Text) app.UI {
	choose := func() {
		work.Load(p)
		f.CloseDialog()
	}
	return ui.Action(f, id, choose).Class("choice").Body(ui.Summary(f, p, name, detail))
}
