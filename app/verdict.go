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
		app.P().Role("status").Body(
			app.Strong().Text(v.say(locale.Verdict(answer.Opens))),
			app.Text(" "),
			app.Span().Text(v.say(locale.Explanation(answer, solution))),
		),
		v.ways(),
	)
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
