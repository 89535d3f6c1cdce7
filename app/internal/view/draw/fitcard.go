package draw

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver"
)

// fitCard shows the key on the lock: where the answer puts it, or by hand.
type fitCard struct {
	app.Compo
	Frame  ui.Frame
	Editor *editor.Editor
	Replay func()

	puzzle  solver.Puzzle
	at      solver.Placement
	caption locale.Text
}

func (c *fitCard) Render() app.UI {
	// During a stroke on a large puzzle the fit is redrawn only once the study is ready.
	if first := c.puzzle == (solver.Puzzle{}); first || !c.Editor.Stroking() || c.Editor.Answer().Study != nil {
		c.puzzle, c.at, c.caption = c.Editor.Puzzle(), c.Editor.Shown(), c.placementName()
	}
	p, at := c.puzzle, c.at
	return ui.Card(c.Frame, "fit", locale.Fit, locale.FitHint,
		app.Div().Class("stage").Body(
			app.P().ID("placement").Class("caption").Text(c.Frame.Say(locale.Join(": ", c.caption, locale.Placement(at)))),
			&ui.FitBoard{Frame: c.Frame, Puzzle: p, At: at, Place: c.Editor.Place, Activate: c.Replay},
		),
		app.Div().Class("footer").Body(
			ui.Tally(c.Frame, p, at),
			app.Div().Class("buttons").Body(
				ui.Button(c.Frame, "fit-turn", locale.Turn, func() { c.Editor.Place(puzzle.Turned(c.Editor.Shown())) }),
				ui.Button(c.Frame, "replay", locale.Replay, c.Replay),
			),
		),
	)
}

// placementName names the placement on show, unless it is the verdict's own fit.
func (c *fitCard) placementName() locale.Text {
	switch studied := c.Editor.Answer().Study; {
	case c.Editor.ByHand():
		return locale.YourTry
	case studied != nil && len(studied.Ways) == 0:
		return locale.NearestMiss
	default:
		return locale.Text{}
	}
}
