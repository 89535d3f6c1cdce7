package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A choice is a puzzle on offer in a dialog.
type choice struct {
	puzzle       solver.Puzzle
	name, detail locale.Text
}

// chooser lists puzzles with their pictures. Choosing one loads it.
func (s *session) chooser(id string, choices []choice) app.UI {
	items := make([]app.UI, len(choices))
	for i, c := range choices {
		choose := func() {
			s.load(c.puzzle)
			s.closeDialog()
		}
		items[i] = app.Li().Body(s.action(id+"-"+strconv.Itoa(i), choose).Body(s.summary(c)))
	}
	return app.Ul().Class("choices").Body(items...)
}

// summary is a puzzle in small, beside its words.
func (s *session) summary(c choice) app.UI {
	return app.Span().Class("summary").Body(
		&gridArt{Side: puzzle.Key, Grid: c.puzzle.Key},
		&gridArt{Side: puzzle.Lock, Grid: c.puzzle.Lock},
		app.Span().Body(app.Strong().Text(s.say(c.name)), app.Span().Class("hint").Text(s.say(c.detail))),
	)
}
