package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/study"
	"example.com/lockkey/app/internal/walk"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// walkCard is one try, in a picture and a sentence, under the controls that choose it.
type walkCard struct {
	app.Compo
	Env
}

func (c *walkCard) Render() app.UI {
	w := c.walk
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
	studied := c.editor.Answer().Study
	return card.Body(
		app.Div().Class("heading").Body(
			app.H2().ID("walk-title").Text(c.say(locale.TryNumber(w.Step(), total))),
			app.Span().Class("hint").Text(c.say(c.where())),
			c.progress(w.Method()),
		),
		&transport{Env: c.Env},
		app.Div().Class("stage").Body(app.P().ID("caption").Class("caption").Text(c.say(caption)), board),
		app.P().ID("sentence").Aria("live", politeness).Text(c.say(sentence)),
		app.If(studied != nil && studied.Reason == study.Disputed,
			app.P().ID("disputed").Class("aside").Text(c.say(locale.DisputedMethods))),
	)
}

func (c *walkCard) where() locale.Text {
	if try, ok := c.walk.Try(); ok {
		return locale.Placement(try.At)
	}
	return locale.Text{}
}

func (c *walkCard) scene() (board app.UI, caption, sentence locale.Text) {
	w := c.walk
	m, p := w.Method(), w.Puzzle()
	fit := app.Div().ID("fit").Class("board")
	if at, ok := w.Aside(); ok {
		fit.DataSet("placement", placementData(at)).Body(&fitArt{Puzzle: p, At: at})
		return fit, locale.Faults(p, at), locale.NeverTried
	}
	try, tried := w.Try()
	fit.Body(&tryArt{Walk: w, Method: m, Puzzle: p, Step: w.Step()})
	caption = locale.TryCaption(m, p, try, w.Step(), len(w.Plan()))
	if !tried {
		return fit, caption, locale.NoTry(p)
	}
	return fit.DataSet("placement", placementData(try.At)), caption, locale.TrySentence(m, p, try, w.Step() == len(w.Plan()))
}

// progress shows how far a method has come, while it runs.
func (s *session) progress(m method.Method) app.UI {
	if s.running == nil || s.running.method != m {
		return nil
	}
	return app.Progress().Aria("label", s.say(locale.Running)).Value(float64(s.running.tries) / float64(max(s.running.limit, 1)))
}

// tryArt shows the walk's try. Its other fields tell go-app when that is another one.
type tryArt struct {
	app.Compo
	Walk   *walk.Walk
	Method method.Method
	Puzzle solver.Puzzle
	Step   int
}

func (a *tryArt) Render() app.UI {
	if try, ok := a.Walk.Try(); ok {
		return svg(picture.Try(a.Method, a.Puzzle, try))
	}
	return svg(picture.NoTry(a.Puzzle))
}
