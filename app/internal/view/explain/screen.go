package explain

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// screen lays the view out.
type screen struct {
	app.Compo
	Frame ui.Frame
	View  *explainView
}

func (s *screen) Render() app.UI {
	f, v := s.Frame, s.View
	return app.Div().Class("view explain").Body(
		ui.VerdictBar(f, v.editor),
		s.methods(),
		app.Div().Class("pair").Body(&walkCard{Frame: f, View: v}, &listingCard{Frame: f, Walk: v.walk}),
		&ui.MapCard{Frame: f, Editor: v.editor, Walk: v.walk, At: s.shownPlacement(), Pick: v.walk.Pick},
		app.Div().Class("trio").Body(s.puzzleCard(), &turnCard{Frame: f, Editor: v.editor}, v.comparison()),
	)
}

func (s *screen) methods() app.UI {
	f, w := s.Frame, s.View.walk
	var buttons []app.UI
	for _, m := range method.All {
		buttons = append(buttons, ui.Button(f, "method-"+string(m), locale.Literal(string(m)), func() { w.Choose(m, 1) }).
			Aria("pressed", m == w.Method()))
	}
	return app.Div().Class("methods").Body(
		ui.ButtonGroup(f, locale.Method, buttons...),
		app.P().Class("hint").Text(f.Say(locale.MethodIdea(w.Method()))),
	)
}

// shownPlacement returns the placement in the picture. If there is none, it
// returns one that lies outside every map, so that no square is marked.
func (s *screen) shownPlacement() solver.Placement {
	if at, ok := s.View.walk.Aside(); ok {
		return at
	}
	if try, ok := s.View.walk.Try(); ok {
		return try.At
	}
	return solver.Placement{Row: -solver.MaxSize, Col: -solver.MaxSize}
}

func (s *screen) puzzleCard() app.UI {
	f, e := s.Frame, s.View.editor
	grid := func(side puzzle.Side) app.UI {
		return ui.Figure(f, locale.GridName(side, e.Grid(side).Size()), &ui.GridBoard{Frame: f, Editor: e, Side: side})
	}
	return ui.Card(f, "puzzle", locale.ThePuzzle, locale.PuzzleHint, app.Div().Class("figures").Body(grid(puzzle.Key), grid(puzzle.Lock)))
}
