package check

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver/diagnose"
)

// mistakeList shows each common mistake with its smallest counterexample.
func (s *screen) mistakeList() app.UI {
	var items []app.UI
	for _, m := range diagnose.Mistakes() {
		words, c := locale.Mistake(m), m.Counterexample
		items = append(items, app.Li().ID("mistake-"+m.Name).Body(
			ui.Summary(s.Frame, c.Puzzle, words.Name, locale.Join(" ", words.Does, locale.RightAnswer(c.Opens))),
			ui.ButtonGroup(s.Frame, words.Name,
				ui.Button(s.Frame, "open-"+m.Name, locale.Open, func() { s.Frame.OpenIn(address.Draw, c.Puzzle) }),
				ui.DialogButton(s.Frame, "copy-"+m.Name, locale.Copy, func() { s.View.shared.Code.Open(c.Puzzle) }),
			),
			reviewLink(s.Frame, m),
		))
	}
	return app.Ul().Class("mistakes").Body(items...)
}
