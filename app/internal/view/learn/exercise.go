package learn

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/learn/lesson"
	"example.com/lockkey/app/internal/view/learn/words"
	"example.com/lockkey/solver"
)

// An exercise is the part of the screen that differs from task to task.
type exercise struct {
	boards   []board
	code     app.UI   // shown in place of boards
	controls []app.UI // between the boards and the reply
	extras   []app.UI // at the end
}

// A board is a diagram over its caption.
type board struct {
	caption locale.Text
	diagram picture.Diagram
	notes   picture.Notes
	// live, if set, returns a component that shows the picture and takes input.
	live func(picture.Picture) app.UI
}

var (
	withDigits = picture.Notes{Digits: true}
	withAxes   = picture.Notes{Axes: true}
	withBoth   = picture.Notes{Digits: true, Axes: true}
)

func (v *learnView) exercise() exercise {
	switch t, a := v.lesson.Task(), v.lesson.Answer; v.lesson.Chapter() {
	case lesson.Rules:
		return v.rules(t, a)
	case lesson.Turning:
		return v.turning(t, a)
	case lesson.Reach:
		return v.reach(t, a)
	case lesson.Judging:
		return v.judging(t, a)
	case lesson.Cost:
		return v.cost(t, a)
	default:
		return v.writing(t, a)
	}
}

func (v *learnView) figures(work exercise) []app.UI {
	if work.code != nil {
		return []app.UI{work.code}
	}
	var figures []app.UI
	for _, b := range work.boards {
		drawn := b.diagram.With(b.notes)
		var art app.UI
		if b.live != nil {
			art = b.live(drawn)
		} else {
			art = app.Div().Class("board").Body(ui.SVG(drawn))
		}
		figures = append(figures, ui.Figure(v.frame, b.caption, art))
	}
	return figures
}

// openPicture offers the task's boards as a file.
func (v *learnView) openPicture(boards []board) {
	if len(boards) == 0 {
		return
	}
	offer := dialog.Pictures{Title: v.Headline(), Notes: boards[0].notes, Captions: true}
	for i, b := range boards {
		offer.Panels = append(offer.Panels, dialog.SinglePanel(strconv.Itoa(i+1), b.caption, b.caption, b.diagram))
	}
	dialog.OpenPictures(v.frame, offer)
}

// draggable makes a board on which the student moves and turns the key.
func (v *learnView) draggable(drawn picture.Picture) app.UI {
	l := v.lesson
	return &ui.FitBoard{
		Frame: v.frame, Puzzle: l.Task().Puzzle, At: l.Answer.At, Picture: &drawn,
		Place: v.place, Tap: v.turnKey, Activate: v.turnKey,
	}
}

func (v *learnView) place(at solver.Placement) {
	if p := v.lesson.Task().Puzzle; p != (solver.Puzzle{}) {
		v.lesson.Answer.At = puzzle.Clamp(p, at)
	}
}

func (v *learnView) turnKey() { v.place(puzzle.Turned(v.lesson.Answer.At)) }

// keyControls go with a draggable board.
func (v *learnView) keyControls() []app.UI {
	return []app.UI{app.Div().Class("turning").Body(
		ui.Button(v.frame, "lesson-turn", words.RotateKey, v.turnKey),
		app.Span().Class("hint").Text(v.frame.Say(words.DragHint)),
	)}
}

// inputs shows a key and a lock as the arrays that a solution is given.
func (v *learnView) inputs(p solver.Puzzle) []app.UI {
	grid := func(side puzzle.Side) app.UI {
		g := side.Of(p)
		name := locale.GridName(side, g.Size())
		return ui.Figure(v.frame, name, app.Div().ID(string(side)).Class("board").DataSet("rows", g).
			Role("img").Aria("label", v.frame.Say(name)+": "+locale.SpokenRows(g)).
			Body(ui.SVG(picture.GridDiagram(side, g).With(withDigits))))
	}
	return []app.UI{app.Div().Class("inputs").Body(grid(puzzle.Key), grid(puzzle.Lock))}
}

// choices returns a button for each possible answer.
func (v *learnView) choices(labels []string) app.HTMLDiv {
	set := v.setNumber()
	buttons := make([]app.UI, len(labels))
	for i, label := range labels {
		buttons[i] = ui.Button(v.frame, "choice-"+strconv.Itoa(i+1), locale.Literal(label), func() { set(i) }).
			Attr("translate", "no").Aria("pressed", i == v.lesson.Answer.Number)
	}
	return ui.ButtonGroup(v.frame, words.Choices, buttons...).Class("answers")
}

// slider answers with a number between two limits, and shows it.
func (v *learnView) slider(label locale.Text, least, most int) app.UI {
	value := v.lesson.Answer.Number
	return app.Div().Class("sliding").Body(
		app.Strong().Text(v.frame.Say(label)+" "+strconv.Itoa(value)),
		&ui.Slider{Frame: v.frame, ID: "lesson-slider", Label: label, Min: least, Max: most, Value: value, Set: v.setNumber()},
	)
}
