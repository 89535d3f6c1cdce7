package explain

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/view/explain/words"
	"example.com/lockkey/solver/method"
)

// comparison is a table of what each method takes on this puzzle.
func (v *explainView) comparison() app.UI {
	var heads, rows []app.UI
	for _, head := range []locale.Text{words.Method, words.Answer, words.Tries, words.Work, words.Growth} {
		heads = append(heads, app.Th().Scope("col").Text(v.frame.Say(head)))
	}
	for _, m := range method.All {
		answer, tries, work := app.Text("…"), "…", "…"
		if result, known := v.walk.Result(m); known {
			answer, tries, work = app.Text(result.Opens), locale.Number(result.Tries), locale.Number(result.Work)
		} else if bar := v.progressBar(m); bar != nil {
			answer, tries = bar, locale.Number(v.running.tries)
		}
		rows = append(rows, app.Tr().DataSet("chosen", m == v.walk.Method()).Body(
			app.Th().Scope("row").Text(v.frame.Say(words.MethodName(m))),
			app.Td().Body(answer), app.Td().Text(tries), app.Td().Text(work), app.Td().Text(m.Growth()),
		))
	}
	return app.Div().Class("stack").Body(
		app.Table().ID("comparison").Body(app.THead().Body(app.Tr().Body(heads...)), app.TBody().Body(rows...)),
		app.P().Class("hint small").Text(v.frame.Say(words.WorkNote)),
	)
}
