package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
)

// Verdict says whether the editor's lock opens, and how or why not. It keeps up with a stroke.
func Verdict(f Frame, e *editor.Editor) app.UI {
	return Live(f, func() app.UI {
		answer := e.Answer()
		solution, _ := e.Solution()
		statement := Statement(f, locale.AnswerTitle(answer), locale.Explanation(answer, solution))
		// The stylesheet keeps room for data-room, so that a longer reason cannot move a board under the pointer.
		return app.Div().ID("verdict").Class("verdict").
			DataSet("opens", answer.Opens).DataSet("neutral", answer.Puzzle.Lock.Grooves() == 0).
			Body(statement.DataSet("room", f.Say(locale.LongestExplanation)))
	})
}

// Statement returns the words of a verdict. A screen reader says them when they change.
func Statement(f Frame, title, detail locale.Text) app.HTMLP {
	return app.P().Role("status").Body(app.Strong().Text(f.Say(title)), app.Text(" "), app.Span().Text(f.Say(detail)))
}
