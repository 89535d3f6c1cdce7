package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// gridCard is the key or the lock, with its controls.
type gridCard struct {
	app.Compo
	Env
	Side puzzle.Side
}

func (c *gridCard) Render() app.UI {
	size := c.editor.Grid(c.Side).Size()
	return c.card(string(c.Side), locale.SideName(c.Side), locale.SideHint(c.Side),
		app.Div().Class("stage").Body(&axes{Size: size}, &gridBoard{Env: c.Env, Side: c.Side}),
		app.Div().Class("footer").Body(
			app.Div().Class("stepper").Body(
				enabledIf(puzzle.ValidSize(size-1), c.signButton(c.id("shrink"), "−", locale.Smaller, c.apply(editor.Shrink))),
				app.Input().ID(c.id("size")).Type("number").Attr("inputmode", "numeric").Min(1).Max(solver.MaxSize).
					Value(size).Aria("label", c.say(locale.Size)).OnChange(c.on(c.resize)),
				enabledIf(puzzle.ValidSize(size+1), c.signButton(c.id("grow"), "+", locale.Larger, c.apply(editor.Grow))),
			),
			app.Div().Class("buttons").Body(
				c.button(c.id("turn"), locale.Turn, c.apply(editor.Turn)),
				c.button(c.id("flip"), locale.Flip, c.apply(editor.Flip)),
				c.button(c.id("invert"), locale.Invert, c.apply(editor.Invert)),
				c.button(c.id("clear"), locale.Clear, c.apply(editor.Clear)),
			),
		),
	)
}

func (c *gridCard) id(control string) string { return string(c.Side) + "-" + control }

func (c *gridCard) apply(change editor.Change) func() {
	return func() { c.editor.Apply(c.Side, change) }
}

func (c *gridCard) resize(e app.Event) {
	field := e.Get("target")
	size, err := strconv.Atoi(field.Get("value").String())
	if err != nil || !puzzle.ValidSize(size) {
		c.notice = locale.BadSize
		field.Set("value", c.editor.Grid(c.Side).Size())
		return
	}
	c.editor.Apply(c.Side, editor.Resize(size))
}
