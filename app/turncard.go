package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// turnCard shows where a turn takes a cell of the key.
type turnCard struct {
	app.Compo
	Env

	cell solver.Cell
}

func (c *turnCard) Render() app.UI {
	key := c.editor.Committed().Key
	from := inside(key, c.cell)
	to := puzzle.Landing(key, from, 1)
	board := func(turns int, at solver.Cell) app.UI {
		point := c.on(func(e app.Event) { c.point(e, turns) })
		return app.Div().ID("turn-%d", turns).Class("board").On("pointermove", point).On("pointerdown", point).Body(
			&gridArt{Side: puzzle.Key, Grid: key.Turn(turns)},
			svg(picture.CursorAt(key.Size(), at)).DataSet("role", "pointer"),
		)
	}
	return c.card("turn", locale.TurnTitle, locale.TurnHint,
		app.Div().ID("turn").Class("figures").TabIndex(0).Role("application").Aria("label", c.say(locale.TurnKeys)).
			OnKeyDown(c.on(c.keyDown)).
			Body(c.figure(locale.SideName(puzzle.Key), board(0, from)), c.figure(locale.Turned, board(1, to))),
		app.P().Class("formula").Body(app.Code().Text("(r, c) → (c, M−1−r)")),
		app.P().ID("lands").Class("formula").Aria("live", "polite").Text(c.say(locale.Lands(from, to))),
	)
}

func (c *turnCard) point(e app.Event, turns int) {
	key := c.editor.Committed().Key
	c.cell = puzzle.Landing(key, inside(key, cellAt(browser.Path(e, e.Get("target"))[0], key.Size())), -turns)
}

func (c *turnCard) keyDown(e app.Event) {
	if down, right, ok := browser.KeyOf(e).Arrow(); ok {
		e.PreventDefault()
		at := inside(c.editor.Committed().Key, c.cell)
		c.cell = solver.Cell{Row: at.Row + down, Col: at.Col + right}
	}
}
