package explain

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/explain/words"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// walkCard is one try, in a picture and a sentence, with the controls that choose it.
type walkCard struct {
	app.Compo
	Frame ui.Frame
	View  *explainView
}

func (c *walkCard) Render() app.UI {
	f, v, w := c.Frame, c.View, c.View.walk
	card := app.Section().ID("walk").Class("card").Aria("labelledby", "walk-title").DataSet("step", w.Step())
	if result, known := w.Result(w.Method()); known {
		card.DataSet("steps", result.Tries).DataSet("opens", result.Opens)
	}
	shown, board, where := v.scene(), app.Div().ID("fit").Class("board"), locale.Text{}
	if shown.at != nil {
		board.DataSet("placement", puzzle.PlacementText(*shown.at))
		where = locale.Placement(*shown.at)
	}
	_, aside := w.Aside()
	board.Body(&sceneArt{View: v, Method: w.Method(), Puzzle: w.Puzzle(), At: v.shownPlacement(), Aside: aside})
	// While it plays, a screen reader would fall behind at once.
	politeness := "polite"
	if w.Playing() {
		politeness = "off"
	}
	lastStep := w.Steps()
	if v.hide.Verdict {
		lastStep = len(w.Plan())
	}
	studied := v.editor.Answer().Study
	return card.Body(
		app.Div().Class("heading").Body(
			app.H2().ID("walk-title").Text(f.Say(shown.title)),
			app.Span().ID("where").Class("hint").Text(f.Say(where)),
			v.progressBar(w.Method()),
		),
		app.Div().Class("try").Body(board),
		&transport{Frame: f, Walk: w, Last: lastStep},
		app.P().ID("sentence").Aria("live", politeness).Text(f.Say(shown.sentence)),
		app.P().ID("caption").Text(f.Say(shown.caption)),
		app.If(studied != nil && studied.Reason == study.Disputed && !v.hide.Verdict,
			app.P().ID("disputed").Class("aside").Text(f.Say(words.DisputedMethods))),
	)
}

// sceneArt draws the scene. Its other fields tell go-app when the picture has changed.
type sceneArt struct {
	app.Compo
	View   *explainView
	Method method.Method
	Puzzle solver.Puzzle
	At     solver.Placement
	Aside  bool
}

func (a *sceneArt) Render() app.UI {
	diagram := a.View.scene().draw()
	return ui.SVG(diagram.With(picture.TryNotes(a.Method, diagram)))
}
