package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// explainView shows a search method at work on the puzzle.
type explainView struct {
	app.Compo
	Env
}

func (v *explainView) Render() app.UI {
	return app.Div().Class("view explain").Body(
		&verdictBar{Env: v.Env},
		v.methods(),
		app.Div().Class("pair").Body(&walkCard{Env: v.Env}, &listingCard{Env: v.Env}),
		&mapCard{Env: v.Env, At: v.onShow(), Pick: v.walk.Pick, Tries: true},
		app.Div().Class("trio").Body(v.puzzleCard(), &turnCard{Env: v.Env}, v.comparison()),
	)
}

func (v *explainView) methods() app.UI {
	var buttons []app.UI
	for _, m := range method.All {
		buttons = append(buttons, v.button("method-"+string(m), locale.Literal(string(m)), func() { v.walk.Choose(m, 1) }).
			Aria("pressed", m == v.walk.Method()))
	}
	return app.Div().Class("methods").Body(
		app.Div().Class("buttons").Role("group").Aria("label", v.say(locale.Method)).Body(buttons...),
		app.P().Class("hint").Text(v.say(locale.MethodIdea(v.walk.Method()))),
	)
}

// onShow returns the placement in the picture. Without one it is off every map.
func (v *explainView) onShow() solver.Placement {
	if at, ok := v.walk.Aside(); ok {
		return at
	}
	if try, ok := v.walk.Try(); ok {
		return try.At
	}
	return solver.Placement{Row: -solver.MaxSize, Col: -solver.MaxSize}
}

func (v *explainView) puzzleCard() app.UI {
	grid := func(side puzzle.Side) app.UI {
		return v.figure(locale.GridName(side, v.editor.Grid(side).Size()), &gridBoard{Env: v.Env, Side: side})
	}
	return v.card("puzzle", locale.ThePuzzle, locale.PuzzleHint, app.Div().Class("figures").Body(grid(puzzle.Key), grid(puzzle.Lock)))
}

func (s *session) figure(caption locale.Text, board app.UI) app.UI {
	return app.Figure().Body(board, app.FigCaption().Text(s.say(caption)))
}
