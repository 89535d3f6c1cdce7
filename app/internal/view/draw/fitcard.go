package draw

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/draw/words"
	"example.com/lockkey/solver"
)

// fitCard shows the key on the lock: where the answer puts it, or by hand.
type fitCard struct {
	app.Compo
	Frame ui.Frame
	View  *drawView

	// What is on screen. During a stroke on a large puzzle it lags behind the editor.
	puzzle solver.Puzzle
	at     solver.Placement
	name   locale.Text
	ways   int
	window picture.Rect
}

func (c *fitCard) Render() app.UI {
	f, e := c.Frame, c.View.editor
	c.refresh(e)
	return ui.Card(f, "fit", locale.Fit, words.FitHint,
		ui.Tally(f, c.puzzle, c.at),
		app.Div().Class("ways").Body(
			ui.SignButton(f, "previous-way", "‹", words.PreviousWay, func() { e.StepWay(-1) }).Hidden(c.ways < 2),
			ui.SignButton(f, "next-way", "›", words.NextWay, func() { e.StepWay(+1) }).Hidden(c.ways < 2),
			app.P().ID("placement").Body(
				app.Strong().ID("way").Text(f.Say(c.name)), app.Text(" "), app.Span().Text(f.Say(c.position())),
			),
		),
		app.Div().Class("stage").Body(
			&ui.FitBoard{Frame: f, Puzzle: c.puzzle, At: c.at, Window: c.window, Place: c.place, Activate: c.View.startReplay},
		),
		app.Div().Class("footer").Body(
			ui.Button(f, "fit-turn", locale.Turn, func() { c.place(puzzle.Turned(e.Shown())) }).Aria("label", f.Say(words.TurnOnLock)),
			ui.IconButton(f, "replay", ui.ReplayIcon, words.Replay, c.View.startReplay),
			ui.Button(f, "cut", words.CutLock, c.cut).Title(f.Say(words.CutLockHint)),
			ui.Button(f, "play-it", words.PlayIt, func() { f.Visit(address.Address{View: address.Play, Puzzle: e.Committed()}) }).
				Hidden(f.Embedded()),
		),
	).Class("fit-card")
}

func (c *fitCard) refresh(e *editor.Editor) {
	studied, first := e.Answer().Study, c.puzzle == solver.Puzzle{}
	if !first && e.Stroking() && studied == nil {
		return
	}
	c.puzzle, c.at, c.name, c.ways = e.Puzzle(), e.Shown(), placementName(e), 0
	if studied != nil && c.puzzle.Lock.Grooves() > 0 {
		c.ways = len(studied.Ways)
	}
	// The picture holds still under a key that is being dragged.
	if draggingKey := c.Frame.Dragging() && !e.Stroking(); first || !draggingKey {
		c.window = picture.Window(c.puzzle, c.at)
	}
}

// position gives the placement in numbers, unless the key lies beside the lock.
func (c *fitCard) position() locale.Text {
	if c.at != puzzle.Clamp(c.puzzle, c.at) {
		return locale.Text{}
	}
	return locale.Placement(c.at)
}

// placementName says what the placement on show is.
func placementName(e *editor.Editor) locale.Text {
	switch studied := e.Answer().Study; {
	case e.ByHand():
		return words.YourTry
	case studied == nil:
		return locale.Text{}
	case studied.Puzzle.Lock.Grooves() == 0:
		return words.NoKeyNeeded
	case len(studied.Ways) == 0:
		return locale.NearestMiss
	default:
		return words.Way(e.Way(), len(studied.Ways))
	}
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
