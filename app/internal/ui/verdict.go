package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
)

// VerdictBar says whether the editor's lock opens, and how or why not. Controls
// go at its end.
func VerdictBar(f Frame, e *editor.Editor, controls ...app.UI) app.UI {
	answer := e.Answer()
	solution, _ := e.Solution()
	statement := Statement(f, locale.Verdict(answer.Opens), locale.Explanation(answer, solution))
	return app.Div().ID("verdict").Class("verdict").DataSet("opens", answer.Opens).Body(append([]app.UI{statement}, controls...)...)
}

// Statement returns the words of a verdict. A screen reader says them when they change.
func Statement(f Frame, title, detail locale.Text) app.UI {
	return app.P().Role("status").Body(app.Strong().Text(f.Say(title)), app.Text(" "), app.Span().Text(f.Say(detail)))
}
