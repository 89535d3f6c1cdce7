package explain

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver"
)

// turnCard shows where a turn takes a cell of the key.
type turnCard struct {
	app.Compo
	Frame  ui.Frame
	Editor *editor.Editor

	cell solver.Cell
}

func (c *turnCard) Render() app.UI {
	key := c.Editor.Committed().Key
	from := puzzle.ClampCell(key, c.cell)
	to := puzzle.Landing(key, from, 1)
	board := func(turns int, at solver.Cell) app.UI {
		point := c.Frame.On(func(e app.Event) { c.point(e, turns) })
		return app.Div().ID("turn-%d", turns).Class("board").On("pointermove", point).On("pointerdown", point).Body(
			&ui.GridArt{Side: puzzle.Key, Grid: key.Turn(turns)},
			ui.SVG(picture.CursorAt(key.Size(), at)).DataSet("role", "pointer"),
		)
	}
	return ui.Card(c.Frame, "turn", locale.TurnTitle, locale.TurnHint,
		app.Div().ID("turn").Class("figures").TabIndex(0).Role("application").Aria("label", c.Frame.Say(locale.TurnKeys)).
			OnKeyDown(c.Frame.On(func(e app.Event) { c.keys().Handle(e) })).
			Body(ui.Figure(c.Frame, locale.SideName(puzzle.Key), board(0, from)), ui.Figure(c.Frame, locale.Turned, board(1, to))),
		app.P().Class("formula").Body(app.Code().Text("(r, c) → (c, M−1−r)")),
		app.P().ID("lands").Class("formula").Aria("live", "polite").Text(c.Frame.Say(locale.Lands(from, to))),
	)
}

func (c *turnCard) point(e app.Event, turns int) {
	key := c.Editor.Committed().Key
	c.cell = puzzle.Landing(key, puzzle.ClampCell(key, ui.CellAt(browser.Path(e, e.Get("target"))[0], key.Size())), -turns)
}

func (c *turnCard) keys() ui.Keymap {
	return ui.Keymap{Where: locale.OnTheTurn, NeedsFocus: true, Shortcuts: []ui.Shortcut{
		{Keys: ui.Arrows, Label: locale.ChooseCell, Do: c.moveCell},
	}}
}

func (c *turnCard) moveCell(key browser.Key) {
	down, right := key.Arrow()
	at := puzzle.ClampCell(c.Editor.Committed().Key, c.cell)
	c.cell = solver.Cell{Row: at.Row + down, Col: at.Col + right}
}
