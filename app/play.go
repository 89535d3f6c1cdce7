package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/play"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/generate"
)

// playView is a lock to open by hand. Until the round is over, nothing in it
// depends on the answer.
type playView struct {
	app.Compo
	Env
}

func (v *playView) Render() app.UI {
	r := v.round
	var pointers []solver.Cell
	if r.Hints >= play.GrooveHint && !r.Over() {
		if groove, bump, ok := r.Match(); ok {
			pointers = []solver.Cell{groove, bump}
		}
	}
	return app.Div().Class("view play").DataSet("ending", r.Ending).Body(
		v.status(),
		app.Div().Class("table").Body(
			app.Div().Class("card").Body(
				app.Div().Class("stage").Body(&fitBoard{
					Env: v.Env, Puzzle: r.Puzzle, At: r.At, Pointers: pointers, Frozen: r.Over(),
					Place: r.Hover, Release: v.releaseKey, Tap: v.turnKey, Activate: v.turnKey,
				}),
				app.Div().Class("footer").Body(
					app.Span().Class("keyhole").Body(&gridArt{Side: puzzle.Lock, Grid: r.Puzzle.Lock}),
					v.tally(r.Puzzle, r.At),
					v.controls(),
				),
			),
			app.Div().Class("stack").Body(
				v.card("levels", locale.NewPuzzle, locale.Text{}, v.levels()),
				v.card("puzzle", locale.ThePuzzle, locale.Text{}, v.grids(r.Puzzle)),
			),
		),
	)
}

// status is the verdict once the round is over. It stays one element, so that a
// screen reader announces the change.
func (v *playView) status() app.UI {
	r := v.round
	bar := app.Div().Class("verdict")
	if r.Over() {
		return bar.ID("verdict").DataSet("opens", r.Puzzle.Opens()).Body(padlock(), v.statement(locale.Outcome(r)))
	}
	return bar.ID("round").Body(padlock(), v.statement(locale.YourTurn, locale.Advice(r)))
}

// padlock springs open when the stylesheet sees that the lock has.
func padlock() app.UI {
	return svgElement("svg").Attr("viewBox", "0 0 36 36").DataSet("role", "padlock").Aria("hidden", true).Body(
		svgElement("path").DataSet("role", "shackle").Attr("d", "M8 21v-7a6 6 0 0 1 12 0v12"),
		svgElement("path").DataSet("ink", "brass").Attr("d", "M6 19h16a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3h-16a3 3 0 0 1-3-3v-10a3 3 0 0 1 3-3z"),
		svgElement("path").DataSet("ink", "stud").Attr("d", "M12.7 27a2.5 2.5 0 1 1 2.6 0v4h-2.6z"),
	)
}

func (v *playView) controls() app.UI {
	r := v.round
	if r.Over() {
		return app.Div().Class("buttons").Body(
			v.button("next-round", locale.NewPuzzle, func() { v.newRound(v.level) }).Class("primary"),
			v.button("again", locale.Again, func() { v.round = play.New(v.round.Puzzle, time.Now()) }),
			v.button("explain-round", locale.ExplainView, func() { v.openIn(address.Explain, v.round.Puzzle) }).Hidden(v.asked.Embed),
		)
	}
	hint := locale.Hint
	if r.Hints == play.AnswerHint-1 {
		hint = locale.ShowAnswer
	}
	return app.Div().Class("buttons").Body(
		v.button("play-turn", locale.Turn, v.turnKey).Class("primary"),
		v.button("hint", hint, v.hint),
		v.button("cannot-open", locale.CannotOpen, func() { v.round.ClaimShut(time.Now()) }),
	)
}

func (v *playView) levels() app.UI {
	buttons := make([]app.UI, len(generate.Levels))
	for i, level := range generate.Levels {
		buttons[i] = v.button("level-"+string(level), locale.LevelName(level), func() { v.newRound(level) }).Aria("pressed", level == v.level)
	}
	return app.Div().Class("buttons levels").Body(buttons...)
}

// grids shows a key and a lock that cannot be drawn on, and any further figures.
func (s *session) grids(p solver.Puzzle, more ...app.UI) app.UI {
	grid := func(side puzzle.Side) app.UI {
		g := side.Of(p)
		name := locale.GridName(side, g.Size())
		return s.figure(name, app.Div().ID(string(side)).Class("board").DataSet("rows", g).
			Role("img").Aria("label", s.say(name)+": "+locale.SpokenRows(g)).Body(&gridArt{Side: side, Grid: g}))
	}
	return app.Div().Class("figures").Body(append([]app.UI{grid(puzzle.Key), grid(puzzle.Lock)}, more...)...)
}
