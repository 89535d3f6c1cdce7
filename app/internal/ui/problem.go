package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

const problemURL = "https://school.programmers.co.kr/learn/courses/30/lessons/60059"

// Problem states the problem with its whole rule, a link to its source and a legend.
func Problem(f Frame) app.UI {
	cell := func(side puzzle.Side, bump bool) app.UI {
		return SVG(picture.Grid(side, solver.NewGrid(1, func(_, _ int) bool { return bump })))
	}
	legend := func(label locale.Text, cells ...app.UI) app.UI {
		return app.Span().Class("legend").Body(append(cells, app.Span().Text(f.Say(label)))...)
	}
	return app.Div().Class("problem").Body(
		app.P().Text(f.Say(locale.Rules)),
		app.P().Body(
			legend(locale.BumpIsOne, cell(puzzle.Key, true), cell(puzzle.Lock, true)),
			legend(locale.GrooveIsZero, cell(puzzle.Lock, false)),
			app.A().Href(problemURL).Target("_blank").Rel("noopener").Text(f.Say(locale.Source)),
		),
	)
}
