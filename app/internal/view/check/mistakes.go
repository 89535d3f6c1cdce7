package check

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// mistakeList shows the common mistakes by duty.
func (s *screen) mistakeList() app.UI {
	var parts []app.UI
	for _, duty := range protocol.Duties {
		parts = append(parts, app.H3().Class("duty").Text(s.Frame.Say(words.Duties[duty])), s.mistakesOf(duty))
	}
	return app.Div().Body(parts...)
}

// mistakesOf shows each mistake of a duty with its smallest counterexample.
func (s *screen) mistakesOf(duty protocol.Duty) app.UI {
	var items []app.UI
	for _, m := range diagnose.Mistakes() {
		if words.Mistake(m).Duty != duty {
			continue
		}
		about, c := words.Mistake(m), m.Counterexample
		items = append(items, app.Li().ID("mistake-"+m.Name).Body(
			ui.Summary(s.Frame, c.Puzzle, about.Name, locale.Join(" ", about.Does, words.RightAnswer(c.Opens))),
			ui.ButtonGroup(s.Frame, about.Name,
				ui.Button(s.Frame, "open-"+m.Name, words.Open, func() { s.Frame.OpenIn(address.Draw, c.Puzzle) }),
				ui.DialogButton(s.Frame, "copy-"+m.Name, locale.Copy, func() { s.View.shared.Code.Open(c.Puzzle) }),
			),
			s.View.reviewLink(m.Name),
		))
	}
	return app.Ul().Class("mistakes").Body(items...)
}
