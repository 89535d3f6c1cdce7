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

// A choice is a puzzle on offer in a dialog.
type choice struct {
	puzzle       solver.Puzzle
	name, detail locale.Text
}

// chooser lists puzzles with their thumbnails. Choosing one loads it.
func chooser(f ui.Frame, work *workspace.Workspace, id string, choices []choice) app.UI {
	items := make([]app.UI, len(choices))
	for i, c := range choices {
		choose := func() {
			work.Load(c.puzzle)
			f.CloseDialog()
		}
		items[i] = app.Li().Body(ui.Action(f, id+"-"+strconv.Itoa(i), choose).Body(ui.Summary(f, c.puzzle, c.name, c.detail)))
	}
	return app.Ul().Class("choices").Body(items...)
}

// OpenExamples lists the puzzles that come with the app.
func OpenExamples(f ui.Frame, work *workspace.Workspace) {
	choices := make([]choice, len(example.All))
	for i, e := range example.All {
		choices[i] = choice{e.Puzzle, e.Name, e.Lesson}
	}
	f.OpenDialog(locale.Examples, func() app.UI { return chooser(f, work, "example", choices) })
}
