package draw

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/draw/craft"
	"example.com/lockkey/app/internal/view/draw/words"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/generate"
)

// fitCard is the answer: the key in the lock, over the verdict.
type fitCard struct {
	app.Compo
	Frame ui.Frame
	View  *drawView

	// What is on screen. During a stroke on a large puzzle it lags behind the editor.
	puzzle solver.Puzzle
	at     solver.Placement
	name   locale.Text
	byHand bool
	ways   int
	misses int
	grade  generate.Level
	window picture.Rect
}

func (c *fitCard) Render() app.UI {
	f, e := c.Frame, c.View.editor
	play := func() { f.Visit(address.Address{View: address.Play, Puzzle: e.Committed()}) }
	return app.Section().Class("card fit-card").Aria("label", f.Say(locale.Fit)).Body(
		ui.Live(f, c.board),
		ui.Verdict(f, e),
		ui.Live(f, c.placement),
		app.Div().Class("buttons footer").Body(
			ui.Button(f, "fit-turn", locale.Turn, c.turn).Aria("label", f.Say(words.TurnOnLock)),
			ui.Button(f, "cut", words.CutLock, c.cut).Title(f.Say(words.CutLockHint)),
			ui.Button(f, "play-it", words.PlayIt, play).Hidden(f.Embedded()),
		),
	)
}

func (c *fitCard) board() app.UI {
	c.refresh()
	return app.Div().Class("fit-room").Body(
		&ui.FitBoard{Frame: c.Frame, Puzzle: c.puzzle, At: c.at, Window: c.window, Place: c.place, Activate: c.View.startReplay},
	)
}

// placement says what the picture shows, and leads to the other ways.
func (c *fitCard) placement() app.UI {
	c.refresh()
	f, e := c.Frame, c.View.editor
	step := func(id, sign string, label locale.Text, by int) app.UI {
		return ui.SignButton(f, id, sign, label, func() { e.StepWay(by) }).Class("quiet").Hidden(c.ways < 2 || c.byHand)
	}
	hasGrooves := c.puzzle.Lock.Grooves() > 0
	// For a way, the verdict already says where the key is.
	var position locale.Text
	if hasGrooves && (c.byHand || c.ways == 0) {
		position = locale.Placement(c.at)
	}
	return app.Div().Class("ways").DataSet("advice", !hasGrooves).Body(
		app.Div().Body(
			step("previous-way", "‹", words.PreviousWay, -1),
			app.P().ID("way").Text(f.Say(c.name)),
			step("next-way", "›", words.NextWay, +1),
			ui.Button(f, "near-misses", words.NearMisses(c.misses), c.View.toggleTools).Class("link").
				Aria("expanded", c.View.toolsOpen).Aria("controls", "tools").Hidden(!hasGrooves),
			app.Span().ID("grade").Hidden(c.byHand || c.grade == "").Text(f.Say(locale.LevelName(c.grade))),
			ui.Button(f, "show-answer", words.BackToAnswer, c.View.startReplay).Class("link").Hidden(!c.byHand || !hasGrooves),
		),
		app.Div().Hidden(!hasGrooves).Body(app.Span().ID("placement").Text(f.Say(position)), ui.Tally(f, c.puzzle, c.at)),
	)
}

// nearMisses returns those of the puzzle on screen, once they are known. A lock without grooves has none.
func nearMisses(e *editor.Editor) []solver.Placement {
	if studied := e.Answer().Study; studied != nil && e.Puzzle().Lock.Grooves() > 0 {
		return studied.NearMisses
	}
	return nil
}

func (c *fitCard) refresh() {
	e := c.View.editor
	c.View.stopOutdatedReplay()
	studied, first := e.Answer().Study, c.puzzle == solver.Puzzle{}
	if !first && e.Stroking() && studied == nil {
		return
	}
	c.puzzle, c.at, c.name, c.byHand = e.Puzzle(), e.Shown(), placementName(e), e.ByHand()
	c.ways, c.misses, c.grade = 0, len(nearMisses(e)), ""
	if studied != nil && c.puzzle.Lock.Grooves() > 0 {
		c.ways, c.grade = len(studied.Ways), craft.Grade(studied)
	}
	// The picture holds still under a key that is being dragged.
	if draggingKey := c.Frame.Dragging() && !e.Stroking(); first || !draggingKey {
		c.window = picture.Window(c.puzzle, c.at)
	}
}

// placementName says what the placement on show is.
func placementName(e *editor.Editor) locale.Text {
	switch p, studied := e.Puzzle(), e.Answer().Study; {
	case p.Lock.Grooves() == 0:
		return words.HowToDesign(p)
	case e.ByHand():
		return words.YourTry
	case studied == nil:
		return locale.Text{}
	case len(studied.Ways) == 0:
		return locale.NearestMiss
	default:
		return words.Way(e.Way(), len(studied.Ways))
	}
}

func (c *fitCard) turn() {
	e := c.View.editor
	c.place(puzzle.Turned(e.Shown()))
	c.Frame.AfterRender(func() { ui.AnimateKey(picture.QuarterTurn(e.Puzzle(), e.Shown())) })
}

// place moves the key by hand, and clears any notice from cut that asked the user to move it.
func (c *fitCard) place(at solver.Placement) {
	e := c.View.editor
	if c.Frame.Notice() == words.NothingToCut(e.Committed()) {
		c.Frame.Notify(locale.Text{})
	}
	e.Place(at)
}

// cut cuts the lock to the key, or says why that would change nothing.
func (c *fitCard) cut() {
	e := c.View.editor
	before := e.Committed()
	e.CutLock()
	if e.Committed() == before {
		c.Frame.Notify(words.NothingToCut(before))
	}
}
