package draw

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver"
)

// gridCard is the key or the lock, with its controls.
type gridCard struct {
	app.Compo
	Frame  ui.Frame
	Editor *editor.Editor
	Side   puzzle.Side
}

func (c *gridCard) Render() app.UI {
	size := c.Editor.Grid(c.Side).Size()
	return ui.Card(c.Frame, string(c.Side), locale.SideName(c.Side), locale.SideHint(c.Side),
		app.Div().Class("stage").Body(&ui.Axes{Size: size}, &ui.GridBoard{Frame: c.Frame, Editor: c.Editor, Side: c.Side}),
		app.Div().Class("footer").Body(
			app.Div().Class("stepper").Body(
				ui.EnabledIf(puzzle.ValidSize(size-1), ui.SignButton(c.Frame, c.id("shrink"), "−", locale.Smaller, c.apply(editor.Shrink))),
				app.Input().ID(c.id("size")).Type("number").Attr("inputmode", "numeric").Min(1).Max(solver.MaxSize).
					Value(size).Aria("label", c.Frame.Say(locale.Size)).OnChange(c.Frame.On(c.resize)),
				ui.EnabledIf(puzzle.ValidSize(size+1), ui.SignButton(c.Frame, c.id("grow"), "+", locale.Larger, c.apply(editor.Grow))),
			),
			app.Div().Class("buttons").Body(
				ui.Button(c.Frame, c.id("turn"), locale.Turn, c.apply(editor.Turn)),
				ui.Button(c.Frame, c.id("flip"), locale.Flip, c.apply(editor.Flip)),
				ui.Button(c.Frame, c.id("invert"), locale.Invert, c.apply(editor.Invert)),
				ui.Button(c.Frame, c.id("clear"), locale.Clear, c.apply(editor.Clear)),
			),
		),
	)
}

func (c *gridCard) id(control string) string { return string(c.Side) + "-" + control }

func (c *gridCard) apply(change editor.Change) func() {
	return func() { c.Editor.Apply(c.Side, change) }
}

func (c *gridCard) resize(e app.Event) {
	field := e.Get("target")
	size, err := strconv.Atoi(field.Get("value").String())
	if err != nil || !puzzle.ValidSize(size) {
		c.Frame.Notify(locale.BadSize)
		field.Set("value", c.Editor.Grid(c.Side).Size())
		return
	}
	c.Editor.Apply(c.Side, editor.Resize(size))
}
