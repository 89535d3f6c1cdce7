package draw

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/draw/words"
)

// gridCard is the key or the lock, with its controls.
type gridCard struct {
	app.Compo
	Frame  ui.Frame
	Editor *editor.Editor
	Zoom   *zoom
	Side   puzzle.Side
}

func (c *gridCard) Render() app.UI {
	f, g := c.Frame, c.Editor.Grid(c.Side)
	var position locale.Text
	if cell, ok := f.Pointed(c.Side, g); ok {
		position = words.Position(cell)
	}
	enlarged, zoomed := c.Zoom.enlarged == c.Side, c.Zoom.boardPixels(c.Side, g.Size())
	return ui.Card(f, string(c.Side), locale.SideName(c.Side), words.SideHint(c.Side),
		app.P().ID(c.id("position")).Class("position").Text(f.Say(position)),
		app.Div().ID(viewportID(c.Side)).Class("viewport").On("pointerdown", f.On(c.startPanning)).Body(
			app.Div().Class("stage").Body(
				// The Content-Security-Policy forbids a style attribute, so an empty picture sets the zoomed size.
				ui.SVGElement("svg").DataSet("role", "spacer").Attr("width", zoomed).Attr("height", zoomed).Aria("hidden", true),
				&ui.Axes{Size: g.Size()},
				&ui.GridBoard{Frame: f, Editor: c.Editor, Side: c.Side},
			),
		),
		app.Div().Class("footer").Body(
			app.Div().Class("roomy").Body(c.sizeField(string(c.Side)), c.tool(ui.Button, "clear", locale.Clear, editor.Clear)),
			c.zoomControls(enlarged),
			c.menu(g.Size()),
			c.enlargeButton(enlarged),
		),
	).Class("grid-card").DataSet("enlarged", enlarged).DataSet("panning", enlarged && c.Zoom.panning)
}

func (c *gridCard) id(control string) string { return string(c.Side) + "-" + control }

// name tells a control from its twin on the other grid, for screen readers.
func (c *gridCard) name(label locale.Text) locale.Text { return locale.OnGrid(c.Side, label) }

func (c *gridCard) sizeField(id string) app.UI {
	return &ui.SizeField{Frame: c.Frame, Editor: c.Editor, Side: c.Side, ID: id}
}

// A buttonKind is ui.Button or ui.MenuItem.
type buttonKind func(ui.Frame, string, locale.Text, func()) app.HTMLButton

func (c *gridCard) tool(button buttonKind, id string, label locale.Text, change editor.Change) app.HTMLButton {
	return button(c.Frame, c.id(id), label, func() { c.Editor.Apply(c.Side, change) }).Aria("label", c.Frame.Say(c.name(label)))
}

// menu holds the rarer tools. Where the card is too narrow for a row of
// controls, it holds the size and Clear too, and shows the size as its label.
func (c *gridCard) menu(size int) app.UI {
	f := c.Frame
	nudge := func(id, arrow string, down, right int) app.UI {
		return ui.SignButton(f, c.id("nudge-"+id), arrow, c.name(words.Nudge(down, right)), func() {
			c.Editor.Apply(c.Side, editor.Nudge(down, right))
		})
	}
	label := app.Span().Body(
		app.Span().Class("roomy").Text(f.Say(words.More)),
		app.Span().Class("tight").Text(f.Say(locale.Square(size))),
	)
	return ui.Menu(f, c.id("more"), locale.Join(", ", locale.GridName(c.Side, size), words.More), label,
		app.Div().Class("tight row").Body(app.Span().Text(f.Say(c.name(locale.Size))), c.sizeField(c.id("menu"))),
		c.tool(ui.MenuItem, "menu-clear", locale.Clear, editor.Clear).Class("tight"),
		c.tool(ui.MenuItem, "turn", locale.TurnClockwise, editor.Turn),
		c.tool(ui.MenuItem, "flip", locale.Flip, editor.Flip),
		c.tool(ui.MenuItem, "invert", locale.Invert, editor.Invert),
		app.Div().Class("row").Body(app.Span().Text(f.Say(words.NudgePattern)), app.Div().Class("buttons").Body(
			nudge("left", "←", 0, -1), nudge("up", "↑", -1, 0), nudge("down", "↓", 1, 0), nudge("right", "→", 0, 1),
		)),
	)
}

func (c *gridCard) enlargeButton(enlarged bool) app.UI {
	icon := ui.EnlargeIcon
	if enlarged {
		icon = ui.ReduceIcon
	}
	return ui.IconButton(c.Frame, c.id("enlarge"), icon, c.name(words.Enlarge), func() { c.Zoom.toggle(c.Side) }).Aria("pressed", enlarged)
}

func (c *gridCard) zoomControls(enlarged bool) app.UI {
	f, z := c.Frame, c.Zoom
	size := c.Editor.Grid(c.Side).Size()
	needed := enlarged && (size >= minZoomedSize || z.panning)
	controls := app.Div().Class("buttons zoom").Hidden(!needed)
	if !needed {
		return controls
	}
	return controls.Body(
		ui.EnabledIf(z.cellPixels > 0, ui.IconButton(f, "zoom-out", ui.ZoomOutIcon, words.ZoomOut, func() { z.step(f, size, -1) })),
		ui.EnabledIf(z.cellPixels < maxCellPixels, ui.IconButton(f, "zoom-in", ui.ZoomInIcon, words.ZoomIn, func() { z.step(f, size, +1) })),
		ui.Button(f, "pan", words.Pan, z.togglePanning).Aria("pressed", z.panning).Title(f.Say(words.PanHint)),
	)
}

func (c *gridCard) startPanning(e app.Event) {
	if c.Zoom.enlarged == c.Side && c.Zoom.panning {
		pan(c.Frame, e, c.Side)
	}
}
