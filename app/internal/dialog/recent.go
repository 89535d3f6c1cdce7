package dialog

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/workspace"
)

// OpenRecent lists the saved drawings. It reads them anew, so other tabs' are there too.
func OpenRecent(f ui.Frame, work *workspace.Workspace) {
	var choices []choice
	for _, drawing := range work.Shelf.Drawings() {
		detail := locale.Verdict(drawing.Puzzle.Opens())
		if !drawing.Edited.IsZero() {
			detail = locale.Join(" · ", detail, locale.Ago(time.Since(drawing.Edited)))
		}
		choices = append(choices, choice{drawing.Puzzle, locale.Sizes(drawing.Puzzle), detail})
	}
	f.OpenDialog(locale.Recent, func() app.UI {
		if len(choices) == 0 {
			return app.P().Class("hint").Text(f.Say(locale.NoRecent))
		}
		return chooser(f, work, "recent", choices)
	})
}
