package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// A MapCard shows every placement. It keeps the last study until the next one is
// ready, so on a large puzzle it lags behind a stroke instead of flickering.
type MapCard struct {
	app.Compo
	Frame  Frame
	Editor *editor.Editor
	Walk   Search // whose tries are marked; may be nil
	At     solver.Placement
	Pick   func(solver.Placement)
	Bare   bool // without the card, for a Fold that has the title

	content picture.Map
	painted canvasInputs
}

// A Search is a method's way through the placements of a puzzle.
type Search interface {
	Puzzle() solver.Puzzle
	Method() method.Method
	Tried() []solver.Placement
	Waiting() []solver.Placement
}

// canvasInputs is all that the map's pixels depend on.
type canvasInputs struct {
	study  *study.Study
	method method.Method
	tried  int
}

func (c *MapCard) OnMount(app.Context)  { c.paint() }
func (c *MapCard) OnUpdate(app.Context) { c.paint() }

func (c *MapCard) Render() app.UI {
	f := c.Frame
	c.refresh()
	sheets := make([]app.UI, 4)
	for turns := range sheets {
		layers := []app.UI{app.Canvas()}
		// The map is left out of the prerendered page, to keep that small.
		if app.IsClient && c.content.Study != nil {
			layers = append(layers, SVG(c.content.Marks(turns, c.At)))
		}
		sheets[turns] = Figure(f, locale.Degrees(turns),
			app.Div().ID("map-%d", turns).Class("board").OnClick(f.On(func(e app.Event) { c.click(e, turns) })).Body(layers...))
	}
	body := app.Div().Class("map").Body(
		app.Div().ID("map").Class("sheets").DataSet("stale", c.Editor.Answer().Study == nil).
			TabIndex(0).Role("application").Aria("label", f.Say(locale.MapKeys)).
			OnKeyDown(f.On(func(e app.Event) { c.Keys().Handle(e) })).Body(sheets...),
		app.P().Class("hint").Text(f.Say(locale.Join(". ", locale.MapSize(c.Editor.Puzzle()), c.legend()))),
	)
	if c.Bare {
		return body
	}
	return Card(f, "map", locale.Map, locale.Text{}, body)
}

// Keys returns the shortcuts that work while the map has the focus.
func (c *MapCard) Keys() Keymap {
	return Keymap{Where: locale.OnTheMap, NeedsFocus: true, Shortcuts: PlacementKeys(c.At, c.pick)}
}

// refresh takes the latest study and tries.
func (c *MapCard) refresh() {
	if latest := c.Editor.Answer().Study; latest != nil {
		c.content = picture.Map{Study: latest}
	}
	if c.Walk == nil || c.content.Study == nil || c.content.Study.Puzzle != c.Walk.Puzzle() {
		return
	}
	c.content.Tried, c.content.Waiting = c.Walk.Tried(), c.Walk.Waiting()
}

func (c *MapCard) legend() locale.Text {
	switch {
	case c.Walk == nil:
		return locale.MapNote
	case len(c.Walk.Waiting()) > 0:
		return locale.Join(" ", locale.MapNote, locale.MapTried, locale.MapWaiting)
	default:
		return locale.Join(" ", locale.MapNote, locale.MapTried)
	}
}

func (c *MapCard) paint() {
	inputs := canvasInputs{study: c.content.Study, tried: len(c.content.Tried)}
	if c.Walk != nil {
		inputs.method = c.Walk.Method()
	}
	if inputs == c.painted || inputs.study == nil {
		return
	}
	c.painted = inputs
	canvases, pixels := c.JSValue().Call("querySelectorAll", "canvas"), c.content.Pixels()
	for turns := range 4 {
		browser.Paint(canvases.Index(turns), c.content.Side(), pixels[turns*len(pixels)/4:][:len(pixels)/4])
	}
}

func (c *MapCard) click(e app.Event, turns int) {
	browser.With("map-"+strconv.Itoa(turns), func(sheet app.Value) {
		p := c.Editor.Puzzle()
		c.pick(picture.PlacementOf(p, turns, CellAt(browser.Path(e, sheet)[0], puzzle.Span(p))))
	})
}

func (c *MapCard) pick(at solver.Placement) {
	p := c.Editor.Puzzle()
	c.At = puzzle.Clamp(p, at)
	c.Pick(c.At)
	c.Frame.Announce(locale.Faults(p, c.At))
}
