package app

import (
	"errors"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver/diagnose"
)

// checkView leads from a kit to the case that someone's code fails.
type checkView struct {
	app.Compo
	Env
}

func (v *checkView) Render() app.UI {
	var top app.UI = app.P().Class("rules").Text(v.say(locale.CheckIntro))
	if v.check.Diagnosis() != nil {
		top = &diagnosisPanel{Env: v.Env}
	}
	return app.Div().Class("view check").Body(top, &kitCard{Env: v.Env}, v.mistakeList())
}

func (v *checkView) mistakeList() app.UI {
	var items []app.UI
	for _, m := range diagnose.Mistakes() {
		words, c := locale.Mistake(m), m.Counterexample
		items = append(items, app.Li().ID("mistake-"+m.Name).Body(
			v.summary(choice{c.Puzzle, words.Name, locale.Join(" ", words.Does, locale.RightAnswer(c.Opens))}),
			app.Div().Class("buttons").Role("group").Aria("label", v.say(words.Name)).Body(
				v.button("open-"+m.Name, locale.Open, func() { v.openIn(address.Draw, c.Puzzle) }),
				v.button("copy-"+m.Name, locale.Copy, func() { v.openCode(c.Puzzle) }).Aria("haspopup", "dialog"),
			),
		))
	}
	return v.card("mistakes", locale.Mistakes, locale.MistakesHint, app.Ul().Class("mistakes").Body(items...))
}

// showReport puts a diagnosis on screen, where a screen reader starts on it too.
func (s *session) showReport(report diagnose.Report) {
	s.check.Read(report)
	s.goTo(address.Check)
	s.show(address.Check)
	s.afterRender(func() {
		browser.Tell("diagnosis", "focus")
		app.Window().Call("scrollTo", 0, 0)
	})
}

// takeReport reports whether a text is a kit's output, which it then shows or refuses.
func (s *session) takeReport(text string) bool {
	report, err := diagnose.FindReport(text)
	switch {
	case errors.Is(err, diagnose.ErrNoReport):
		return false
	case err != nil:
		s.refuse(locale.ReportProblem(err))
	default:
		s.showReport(report)
	}
	return true
}
