package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/solver"
)

// fitCard shows the key on the lock: where the answer puts it, or by hand.
type fitCard struct {
	app.Compo
	Env

	puzzle solver.Puzzle
	at     solver.Placement
	whose  locale.Text
}

func (c *fitCard) Render() app.UI {
	// In a stroke on a large puzzle the fit waits for a pause, as the study does.
	if first := c.puzzle == (solver.Puzzle{}); first || !c.editor.Stroking() || c.editor.Answer().Study != nil {
		c.puzzle, c.at, c.whose = c.editor.Puzzle(), c.editor.Shown(), c.owner()
	}
	p, at := c.puzzle, c.at
	return c.card("fit", locale.Fit, locale.FitHint,
		app.Div().Class("stage").Body(
			app.P().ID("placement").Class("caption").Text(c.say(locale.Join(": ", c.whose, locale.Placement(at)))),
			&fitBoard{Env: c.Env, Puzzle: p, At: at, Place: c.editor.Place, Activate: c.startReplay},
		),
		app.Div().Class("footer").Body(
			c.tally(p, at),
			app.Div().Class("buttons").Body(
				c.button("fit-turn", locale.Turn, func() { c.editor.Place(turned(c.editor.Shown())) }),
				c.button("replay", locale.Replay, c.startReplay),
			),
		),
	)
}

// owner names the placement on show, unless it is the verdict's own fit.
func (c *fitCard) owner() locale.Text {
	switch study := c.editor.Answer().Study; {
	case c.editor.ByHand():
		return locale.YourTry
	case study != nil && len(study.Ways) == 0:
		return locale.NearestMiss
	default:
		return locale.Text{}
	}
}

// tally counts what is wrong with a placement, and is the legend of its marks.
func (s *session) tally(p solver.Puzzle, at solver.Placement) app.UI {
	collisions, gaps := p.Faults(at)
	item := func(n int, mark picture.Picture, words locale.Text) app.UI {
		return app.Span().DataSet("none", n == 0).Body(svg(mark), app.Text(s.say(words)))
	}
	return app.P().ID("tally").Class("tally").Body(
		item(len(collisions), picture.CollisionMark(), locale.Collisions(len(collisions))),
		app.Text(" "),
		item(len(gaps), picture.GapMark(), locale.Gaps(len(gaps))),
	)
}
