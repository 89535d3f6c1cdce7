package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
)

// verdictBar says whether the lock opens, and how or why not.
type verdictBar struct {
	app.Compo
	Env
}

func (v *verdictBar) Render() app.UI {
	answer := v.editor.Answer()
	solution, _ := v.editor.Solution()
	return app.Div().ID("verdict").Class("verdict").DataSet("opens", answer.Opens).Body(
		v.statement(locale.Verdict(answer.Opens), locale.Explanation(answer, solution)),
		v.ways(),
	)
}

// statement is the words of a verdict, which a screen reader hears when they change.
func (s *session) statement(title, detail locale.Text) app.UI {
	return app.P().Role("status").Body(app.Strong().Text(s.say(title)), app.Text(" "), app.Span().Text(s.say(detail)))
}

func (v *verdictBar) ways() app.UI {
	answer, label, several := v.editor.Answer(), locale.CountingWays, false
	if study := answer.Study; study != nil {
		label, several = locale.Way(v.editor.Way(), len(study.Ways)), len(study.Ways) > 1
	}
	if v.view != address.Draw || !answer.Opens || answer.Study != nil && len(answer.Study.Ways) == 0 {
		return nil
	}
	return app.Div().Class("ways").Body(
		v.signButton("previous-way", "‹", locale.PreviousWay, func() { v.editor.StepWay(-1) }).Hidden(!several),
		app.Span().ID("way").Text(v.say(label)),
		v.signButton("next-way", "›", locale.NextWay, func() { v.editor.StepWay(+1) }).Hidden(!several),
	)
}
