package explain

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/explain/words"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// screen lays the view out.
type screen struct {
	app.Compo
	Frame ui.Frame
	View  *explainView
}

// Render leaves out the map and the comparison while the verdict is hidden, since each gives it away.
func (s *screen) Render() app.UI {
	f, v := s.Frame, s.View
	cards := []app.UI{&walkCard{Frame: f, View: v}}
	if !v.hide.Code {
		cards = append(cards, v.listingCard())
	}
	cards = append(cards, s.puzzleCard())
	if !v.hide.Verdict {
		cards = append(cards,
			&ui.MapCard{Frame: f, Editor: v.editor, Walk: v.walk, At: v.shownPlacement(), Pick: v.walk.Pick},
			ui.Fold(f, "comparison", words.Comparison, words.ComparisonHint, v.comparison),
		)
	}
	return app.Div().Class("view explain").DataSet("code", !v.hide.Code).Body(
		s.methods(),
		app.Div().Class("explain-cards").Body(cards...),
	)
}

func (s *screen) verdict() app.UI {
	if s.View.hide.Verdict {
		return app.Div().Hidden(true)
	}
	return ui.Verdict(s.Frame, s.View.editor)
}

// methods chooses the method and says what it does. Its menu has what a teacher needs.
func (s *screen) methods() app.UI {
	f, v := s.Frame, s.View
	options := make([]app.UI, len(method.All))
	for i, m := range method.All {
		options[i] = app.Option().Value(m).Selected(m == v.walk.Method()).Text(f.Say(words.MethodName(m)))
	}
	toggle := func(id string, label locale.Text, hidden *bool) app.UI {
		return ui.MenuItem(f, id, label, func() { *hidden = !*hidden }).Aria("pressed", *hidden)
	}
	return app.Div().Class("methods").Body(
		app.Label().For("method").Text(f.Say(words.Method)),
		app.Select().ID("method").OnChange(f.On(s.chooseMethod)).Body(options...),
		app.P().Class("hint").Body(
			app.Strong().Class("print-only").Text(f.Say(words.MethodName(v.walk.Method()))+": "),
			app.Text(f.Say(words.MethodIdea(v.walk.Method()))),
		),
		ui.TextMenu(f, "teaching", locale.More,
			toggle("hide-code", words.HideCode, &v.hide.Code),
			toggle("hide-verdict", words.HideVerdict, &v.hide.Verdict),
			ui.MenuItem(f, "picture", locale.Picture, v.openPicture),
		),
	)
}

func (s *screen) chooseMethod(e app.Event) {
	ui.ClearCopyStatus(s.Frame)
	s.View.walk.Choose(method.All[e.Get("target").Get("selectedIndex").Int()])
}

// shownPlacement returns the placement in the picture. If there is none, it
// returns one that lies outside every map, so that no square is marked.
func (v *explainView) shownPlacement() solver.Placement {
	if shown := v.scene(); shown.at != nil {
		return *shown.at
	}
	return solver.Placement{Row: -solver.MaxSize, Col: -solver.MaxSize}
}

func (s *screen) puzzleCard() app.UI {
	f, e := s.Frame, s.View.editor
	grid := func(side puzzle.Side) app.UI {
		return ui.Figure(f, locale.GridName(side, e.Grid(side).Size()), &ui.GridBoard{Frame: f, Editor: e, Side: side})
	}
	return ui.Card(f, "puzzle", locale.ThePuzzle, words.PuzzleHint,
		app.Div().Class("figures").Body(grid(puzzle.Key), grid(puzzle.Lock)),
		ui.UndoButtons(f, e),
		s.verdict(),
	).Class("inputs-card")
}
