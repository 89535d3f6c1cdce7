package draw

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/draw/words"
	"example.com/lockkey/solver"
)

// numberedFrom is the size from which a grid shows its row and column numbers without being pointed at.
const numberedFrom = 5

// gridCard is the key or the lock, with its controls.
type gridCard struct {
	app.Compo
	Frame   ui.Frame
	Editor  *editor.Editor
	Zoom    *zoom
	Side    puzzle.Side
	Changed []solver.Cell // by a design tool
}

func (c *gridCard) Render() app.UI {
	f, size := c.Frame, c.Editor.Grid(c.Side).Size()
	enlarged, zoomed := c.Zoom.enlarged == c.Side, c.Zoom.boardPixels(c.Side, size)
	return app.Section().Class("grid-card").Aria("labelledby", c.id("title")).
		DataSet("enlarged", enlarged).DataSet("panning", enlarged && c.Zoom.panning).
		Body(
			app.Div().ID(viewportID(c.Side)).Class("viewport").On("pointerdown", ui.Quietly(c.startPanning)).Body(
				&ui.CrownArt{Side: c.Side},
				app.Div().Class("plate").DataSet("ink", c.id("plate")).DataSet("numbered", size >= numberedFrom).Body(
					&ui.Axis{Size: size, Zoomed: zoomed > 0},
					&ui.Axis{Size: size, Zoomed: zoomed > 0, Rows: true},
					app.Div().Class("stage").Body(
						// The Content-Security-Policy forbids a style attribute, so an empty picture sets the zoomed size.
						ui.SVGElement("svg").DataSet("role", "spacer").Attr("width", zoomed).Attr("height", zoomed).Aria("hidden", true),
						&ui.GridBoard{Frame: f, Editor: c.Editor, Side: c.Side},
						ui.SVG(picture.Outlines(size, c.Changed...)).ID(c.id("changed")).
							DataSet("role", "changed").DataSet("cells", len(c.Changed)),
					),
				),
			),
			app.Div().Class("heading").Body(
				app.H3().ID(c.id("title")).Text(f.Say(locale.SideName(c.Side))),
				app.Span().Class("hint").Text(f.Say(words.SideHint(c.Side))),
			),
			app.Div().Class("buttons footer").Body(
				&ui.SizeField{Frame: f, Editor: c.Editor, Side: c.Side},
				c.menu(enlarged),
				c.zoomControls(enlarged),
			),
		)
}

func (c *gridCard) id(control string) string { return string(c.Side) + "-" + control }

// name tells a control from its twin on the other grid, for screen readers.
func (c *gridCard) name(label locale.Text) locale.Text { return locale.OnGrid(c.Side, label) }

func (c *gridCard) menu(enlarged bool) app.UI {
	f := c.Frame
	item := func(id string, label locale.Text, act func()) app.HTMLButton {
		return ui.MenuItem(f, c.id(id), label, act).Aria("label", f.Say(c.name(label)))
	}
	apply := func(change editor.Change) func() { return func() { c.Editor.Apply(c.Side, change) } }
	nudge := func(id, arrow string, down, right int) app.UI {
		return ui.SignButton(f, c.id("nudge-"+id), arrow, c.name(words.Nudge(down, right)), apply(editor.Nudge(down, right)))
	}
	return ui.MoreMenu(f, c.id("more"), c.name(locale.More),
		item("enlarge", words.Enlarge, func() { *c.Zoom = zoom{enlarged: c.Side} }).Hidden(enlarged),
		item("clear", locale.Clear, apply(editor.Clear)),
		item("turn", locale.TurnClockwise, apply(editor.Turn)),
		item("flip", locale.Flip, apply(editor.Flip)),
		item("invert", locale.Invert, apply(editor.Invert)),
		app.Div().Class("row").Body(app.Span().Text(f.Say(words.NudgePattern)), app.Div().Class("buttons").Body(
			nudge("left", "←", 0, -1), nudge("up", "↑", -1, 0), nudge("down", "↓", 1, 0), nudge("right", "→", 0, 1),
		)),
	)
}

// zoomControls are those of an enlarged grid.
func (c *gridCard) zoomControls(enlarged bool) app.UI {
	f, z := c.Frame, c.Zoom
	controls := app.Div().Class("buttons zoom").Hidden(!enlarged)
	if !enlarged {
		return controls
	}
	size := c.Editor.Grid(c.Side).Size()
	step := func(id, icon string, label locale.Text, direction int) app.HTMLButton {
		return ui.IconButton(f, id, icon, label, func() { z.step(f, size, direction) })
	}
	leave := func() {
		*z = zoom{}
		browser.Focus(c.id("more"))
	}
	return controls.Body(
		app.Div().Class("buttons").Hidden(size < minZoomedSize && !z.panning).Body(
			ui.EnabledIf(z.cellPixels > 0, step("zoom-out", ui.ZoomOutIcon, words.ZoomOut, -1)),
			ui.EnabledIf(z.cellPixels < maxCellPixels, step("zoom-in", ui.ZoomInIcon, words.ZoomIn, +1)),
			ui.Button(f, "pan", words.Pan, z.togglePanning).Aria("pressed", z.panning).Title(f.Say(words.PanHint)),
		),
		ui.Button(f, "reduce", words.Done, leave).Class("primary"),
	)
}

func (c *gridCard) startPanning(e app.Event) {
	if c.Zoom.enlarged == c.Side && c.Zoom.panning {
		pan(c.Frame, e, c.Side)
	}
}
