package explain

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/study"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/walk"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// walkCard is one try, in a picture and a sentence, under the controls that choose it.
type walkCard struct {
	app.Compo
	Frame ui.Frame
	View  *explainView
}

func (c *walkCard) Render() app.UI {
	w := c.View.walk
	card := app.Section().ID("walk").Class("card").Aria("labelledby", "walk-title").DataSet("step", w.Step())
	total := "…"
	if result, known := w.Result(w.Method()); known {
		card.DataSet("steps", result.Tries).DataSet("opens", result.Opens)
		total = locale.Number(result.Tries)
	}
	board, caption, sentence := c.scene()
	// While it plays, a screen reader would fall behind at once.
	politeness := "polite"
	if w.Playing() {
		politeness = "off"
	}
	studied := c.View.editor.Answer().Study
	return card.Body(
		app.Div().Class("heading").Body(
			app.H2().ID("walk-title").Text(c.Frame.Say(locale.TryNumber(w.Step(), total))),
			app.Span().Class("hint").Text(c.Frame.Say(c.where())),
			c.View.progressBar(w.Method()),
		),
		&transport{Frame: c.Frame, Walk: w},
		app.Div().Class("stage").Body(app.P().ID("caption").Class("caption").Text(c.Frame.Say(caption)), board),
		app.P().ID("sentence").Aria("live", politeness).Text(c.Frame.Say(sentence)),
		app.If(studied != nil && studied.Reason == study.Disputed,
			app.P().ID("disputed").Class("aside").Text(c.Frame.Say(locale.DisputedMethods))),
	)
}

func (c *walkCard) where() locale.Text {
	if try, ok := c.View.walk.Try(); ok {
		return locale.Placement(try.At)
	}
	return locale.Text{}
}

func (c *walkCard) scene() (board app.UI, caption, sentence locale.Text) {
	w := c.View.walk
	m, p := w.Method(), w.Puzzle()
	fit := app.Div().ID("fit").Class("board")
	if at, ok := w.Aside(); ok {
		fit.DataSet("placement", ui.PlacementData(at)).Body(&ui.FitArt{Puzzle: p, At: at})
		return fit, locale.Faults(p, at), locale.NeverTried
	}
	try, tried := w.Try()
	fit.Body(&tryArt{Walk: w, Method: m, Puzzle: p, Step: w.Step()})
	caption = locale.TryCaption(m, p, try, w.Step(), len(w.Plan()))
	if !tried {
		return fit, caption, locale.NoTry(p)
	}
	return fit.DataSet("placement", ui.PlacementData(try.At)), caption, locale.TrySentence(m, p, try, w.Step() == len(w.Plan()))
}

// tryArt shows the walk's try. Its other fields tell go-app when the try has changed.
type tryArt struct {
	app.Compo
	Walk   *walk.Walk
	Method method.Method
	Puzzle solver.Puzzle
	Step   int
}

func (a *tryArt) Render() app.UI {
	if try, ok := a.Walk.Try(); ok {
		return ui.SVG(picture.Try(a.Method, a.Puzzle, try))
	}
	return ui.SVG(picture.NoTry(a.Puzzle))
}
