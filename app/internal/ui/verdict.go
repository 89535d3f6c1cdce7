package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
)

// VerdictBar says whether the editor's lock opens, and how or why not.
func VerdictBar(f Frame, e *editor.Editor) app.UI {
	answer := e.Answer()
	solution, _ := e.Solution()
	statement := Statement(f, locale.Verdict(answer.Opens), locale.Explanation(answer, solution))
	return app.Div().ID("verdict").Class("verdict").DataSet("opens", answer.Opens).Body(statement)
}

// Statement returns the words of a verdict. A screen reader says them when they change.
func Statement(f Frame, title, detail locale.Text) app.UI {
	// The stylesheet keeps room for data-room, so that a longer reason cannot move a grid under the pointer.
	reason := app.Span().DataSet("room", f.Say(locale.LongestExplanation)).Body(app.Span().Text(f.Say(detail)))
	return app.P().Role("status").Body(app.Strong().Text(f.Say(title)), app.Text(" "), reason)
}
