package play

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/play"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/generate"
)

// table shows a lock to open by hand. Until the round is over, nothing in it
// depends on the answer.
type table struct {
	app.Compo
	Frame ui.Frame
	View  *playView
}

func (t *table) Render() app.UI {
	r := t.View.round
	var pointers []solver.Cell
	if r.Hints >= play.GrooveHint && !r.Over() {
		if groove, bump, ok := r.Match(); ok {
			pointers = []solver.Cell{groove, bump}
		}
	}
	return app.Div().Class("view play").DataSet("ending", r.Ending).Body(
		t.status(),
		app.Div().Class("table").Body(
			app.Div().Class("card").Body(
				app.Div().Class("stage").Body(&ui.FitBoard{
					Frame: t.Frame, Puzzle: r.Puzzle, At: r.At, Outlined: pointers, Frozen: r.Over(),
					Place: r.Hover, Release: t.View.releaseKey, Tap: t.View.turnKey, Activate: t.View.turnKey,
				}),
				app.Div().Class("footer").Body(
					app.Span().Class("keyhole").Body(&ui.GridArt{Side: puzzle.Lock, Grid: r.Puzzle.Lock}),
					ui.Tally(t.Frame, r.Puzzle, r.At),
					t.controls(),
				),
			),
			app.Div().Class("stack").Body(
				ui.Card(t.Frame, "levels", locale.NewPuzzle, locale.Text{}, t.levels()),
				ui.Card(t.Frame, "puzzle", locale.ThePuzzle, locale.Text{}, ui.Grids(t.Frame, r.Puzzle)),
			),
		),
	)
}

// status is the verdict once the round is over. It stays one element, so that a
// screen reader announces the change.
func (t *table) status() app.UI {
	r := t.View.round
	bar := app.Div().Class("verdict")
	if r.Over() {
		outcome, detail := locale.Outcome(r)
		return bar.ID("verdict").DataSet("opens", r.Puzzle.Opens()).Body(padlock(), ui.Statement(t.Frame, outcome, detail))
	}
	return bar.ID("round").Body(padlock(), ui.Statement(t.Frame, locale.YourTurn, locale.Advice(r)))
}

// padlock springs open when the stylesheet sees that the lock has.
func padlock() app.UI {
	return ui.SVGElement("svg").Attr("viewBox", "0 0 36 36").DataSet("role", "padlock").Aria("hidden", true).Body(
		ui.SVGElement("path").DataSet("role", "shackle").Attr("d", "M8 21v-7a6 6 0 0 1 12 0v12"),
		ui.SVGElement("path").DataSet("ink", "brass").Attr("d", "M6 19h16a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3h-16a3 3 0 0 1-3-3v-10a3 3 0 0 1 3-3z"),
		ui.SVGElement("path").DataSet("ink", "stud").Attr("d", "M12.7 27a2.5 2.5 0 1 1 2.6 0v4h-2.6z"),
	)
}

func (t *table) controls() app.UI {
	r := t.View.round
	if r.Over() {
		return app.Div().Class("buttons").Body(
			ui.Button(t.Frame, "next-round", locale.NewPuzzle, func() { t.View.newRound(t.View.level) }).Class("primary"),
			ui.Button(t.Frame, "again", locale.Again, func() { t.View.round = play.New(t.View.round.Puzzle, time.Now()) }),
			ui.Button(t.Frame, "explain-round", locale.ExplainView, func() { t.Frame.OpenIn(address.Explain, t.View.round.Puzzle) }).Hidden(t.Frame.Embedded()),
		)
	}
	hint := locale.Hint
	if r.Hints == play.AnswerHint-1 {
		hint = locale.ShowAnswer
	}
	return app.Div().Class("buttons").Body(
		ui.Button(t.Frame, "play-turn", locale.Turn, t.View.turnKey).Class("primary"),
		ui.Button(t.Frame, "hint", hint, t.View.hint),
		ui.Button(t.Frame, "cannot-open", locale.CannotOpen, func() { t.View.round.ClaimShut(time.Now()) }),
	)
}

func (t *table) levels() app.UI {
	buttons := make([]app.UI, len(generate.Levels))
	for i, level := range generate.Levels {
		buttons[i] = ui.Button(t.Frame, "level-"+string(level), locale.LevelName(level), func() { t.View.newRound(level) }).Aria("pressed", level == t.View.level)
	}
	return app.Div().Class("buttons levels").Body(buttons...)
}
