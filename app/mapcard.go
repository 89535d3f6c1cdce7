package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/study"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// mapCard shows every placement. It keeps the last study until the next one is
// ready, so on a large puzzle it trails a stroke and does not flicker.
type mapCard struct {
	app.Compo
	Env
	At    solver.Placement
	Pick  func(solver.Placement)
	Tries bool // whether to show those of the walk

	content picture.Map
	painted painting
}

// A painting is what the pixels of a map depend on.
type painting struct {
	study  *study.Study
	method method.Method
	tried  int
}

func (c *mapCard) OnMount(app.Context)  { c.paint() }
func (c *mapCard) OnUpdate(app.Context) { c.paint() }

func (c *mapCard) Render() app.UI {
	note := c.refresh()
	sheets := make([]app.UI, 4)
	for turns := range sheets {
		layers := []app.UI{app.Canvas()}
		// The map is left out of the prerendered page, to keep that small.
		if app.IsClient && c.content.Study != nil {
			layers = append(layers, svg(c.content.Marks(turns, c.At)))
		}
		sheets[turns] = c.figure(locale.Degrees(turns),
			app.Div().ID("map-%d", turns).Class("board").OnClick(c.on(func(e app.Event) { c.click(e, turns) })).Body(layers...))
	}
	return c.card("map", locale.Map, locale.MapSize(c.editor.Puzzle()), app.Div().Class("map").Body(
		app.Div().ID("map").Class("sheets").DataSet("stale", c.editor.Answer().Study == nil).
			TabIndex(0).Role("application").Aria("label", c.say(locale.MapKeys)).OnKeyDown(c.on(c.keyDown)).Body(sheets...),
		app.P().Class("hint").Text(c.say(note)),
	))
}

// refresh takes the latest study and tries, and returns the words that explain them.
func (c *mapCard) refresh() locale.Text {
	if study := c.editor.Answer().Study; study != nil {
		c.content = picture.Map{Study: study}
	}
	if !c.Tries {
		return locale.MapNote
	}
	note := locale.Join(" ", locale.MapNote, locale.MapTried)
	var waiting []solver.Placement
	if c.walk.Method() == method.Anchor {
		note, waiting = locale.Join(" ", note, locale.MapWaiting), c.walk.Plan()[c.walk.Step():]
	}
	if c.content.Study != nil && c.content.Study.Puzzle == c.walk.Puzzle() {
		c.content.Tried, c.content.Waiting = c.walk.Plan()[:c.walk.Step()], waiting
	}
	return note
}

func (c *mapCard) paint() {
	now := painting{study: c.content.Study, tried: len(c.content.Tried)}
	if c.Tries {
		now.method = c.walk.Method()
	}
	if now == c.painted || now.study == nil {
		return
	}
	c.painted = now
	canvases, pixels := c.JSValue().Call("querySelectorAll", "canvas"), c.content.Pixels()
	for turns := range 4 {
		browser.Paint(canvases.Index(turns), c.content.Side(), pixels[turns*len(pixels)/4:][:len(pixels)/4])
	}
}

func (c *mapCard) click(e app.Event, turns int) {
	browser.With("map-"+strconv.Itoa(turns), func(sheet app.Value) {
		p := c.editor.Puzzle()
		c.pick(picture.PlacementOf(p, turns, cellAt(browser.Path(e, sheet)[0], puzzle.Span(p))))
	})
}

func (c *mapCard) keyDown(e app.Event) {
	key := browser.KeyOf(e)
	switch down, right, isArrow := key.Arrow(); {
	case isArrow:
		c.pick(moved(c.At, down, right))
	case key.Name == "r":
		c.pick(turned(c.At))
	default:
		return
	}
	e.PreventDefault()
}

func (c *mapCard) pick(at solver.Placement) {
	p := c.editor.Puzzle()
	c.At = puzzle.Clamp(p, at)
	c.Pick(c.At)
	c.announcement = locale.Faults(p, c.At)
}
