package check

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver/diagnose"
)

// screen lays the view out.
type screen struct {
	app.Compo
	Frame ui.Frame
	View  *checkView
}

func (s *screen) Render() app.UI {
	var top app.UI = app.P().Class("rules").Text(s.Frame.Say(locale.CheckIntro))
	if s.View.check.Diagnosis() != nil {
		top = &diagnosisPanel{Frame: s.Frame, View: s.View}
	}
	return app.Div().Class("view check").Body(top, &kitCard{Frame: s.Frame, View: s.View}, s.mistakeList())
}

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
		))
	}
	return ui.Card(s.Frame, "mistakes", locale.Mistakes, locale.MistakesHint, app.Ul().Class("mistakes").Body(items...))
}
