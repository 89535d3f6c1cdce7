package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/play/words"
	"example.com/lockkey/solver"
)

// A screen shows a game. Until a round is over, nothing in it depends on the answer.
//
// No button ever takes the place of another. When the round ends, its controls
// leave their room empty, and the next steps appear where the key began.
type screen struct {
	app.Compo
	Frame ui.Frame
	View  *playView
}

func (s *screen) Render() app.UI {
	f, g := s.Frame, s.View.game
	return app.Div().Class("play").Body(
		app.Div().Class("round").DataSet("ending", g.Round().Ending).DataSet("set-done", len(g.Rounds) > 1 && g.Over()).Body(
			s.scoreboard(),
			s.prompt(),
			app.Div().Class("card felt").Body(&board{Frame: f, View: s.View}, s.grids(), s.streakCorner(), ui.Live(f, s.tally)),
			s.question(),
			s.controls(),
			s.ending(),
		),
	)
}

// prompt says what to do, and is the verdict once the round is over. It stays
// one element, so that a screen reader announces the change.
func (s *screen) prompt() app.UI {
	g, bar := s.View.game, app.Div().Class("prompt")
	var title, detail locale.Text
	if r := g.Round(); r.Over() {
		title, detail = words.Outcome(g)
		bar.ID("verdict").DataSet("opens", r.Puzzle.Opens()).DataSet("won", r.Won())
	} else {
		title, detail = words.Prompt(g)
		bar.ID("round").DataSet("wrong", r.Missed() || r.Refuted)
	}
	return bar.Body(ui.Statement(s.Frame, title, detail))
}

// grids lies unseen over the board, and tells screen readers and scripts what and where the key and the lock are.
func (s *screen) grids() app.UI {
	shown := roundPicture(s.View.game.Round())
	grid := func(side puzzle.Side, at solver.Placement) app.UI {
		g := side.Of(shown.Puzzle)
		return ui.SVGElement("rect").ID(string(side)).DataSet("rows", g).
			Attr("x", at.Col*picture.Unit).Attr("y", at.Row*picture.Unit).
			Attr("width", g.Size()*picture.Unit).Attr("height", g.Size()*picture.Unit).
			Role("img").Aria("label", s.Frame.Say(locale.GridName(side, g.Size()))+": "+locale.SpokenRows(g))
	}
	return ui.SVGElement("svg").DataSet("role", "grids").Attr("viewBox", picture.Picture{Frame: shown.Frame()}.ViewBox()).
		Body(grid(puzzle.Key, shown.At), grid(puzzle.Lock, solver.Placement{}))
}

func (s *screen) tally() app.UI {
	if r := s.View.game.Round(); r.Marked() {
		return app.Div().Class("over-top").Body(ui.Tally(s.Frame, r.Puzzle, r.At))
	}
	return app.Div()
}

// ending offers the next steps, the most likely first. After a set it has the result too.
func (s *screen) ending() app.UI {
	steps := s.View.nextSteps()
	if len(steps) == 0 {
		return app.Div().Hidden(true)
	}
	buttons := make([]app.UI, len(steps))
	for i, step := range steps {
		button := ui.Onward(s.Frame, step.id, step.label, step.do)
		if i == 0 {
			button.Class("primary")
		}
		buttons[i] = button
	}
	row := app.Div().Class("buttons").Body(buttons...)
	if g := s.View.game; len(g.Rounds) > 1 && g.Over() {
		return app.Div().Class("ending").Body(s.setResult(), row, s.history())
	}
	return app.Div().Class("ending").Body(row)
}

// question asks for a confirmation. It floats clear of all buttons, so a double click cannot answer it.
func (s *screen) question() app.UI {
	f, v := s.Frame, s.View
	if v.asking == nil {
		return app.Div().Hidden(true)
	}
	return app.Div().ID("sure").Role("alertdialog").Aria("labelledby", "sure-text").Body(
		app.P().ID("sure-text").Text(f.Say(v.asking.text)),
		app.Div().Class("buttons").Body(
			ui.Button(f, "take-back", words.KeepLooking, func() { v.reply(false) }),
			ui.Button(f, "confirm", v.asking.yes, func() { v.reply(true) }).Class("primary"),
		),
	)
}

func (s *screen) controls() app.UI {
	f, v, r := s.Frame, s.View, s.View.game.Round()
	return app.Div().Class("round-controls").Body(
		app.Div().Class("buttons key-buttons").Body(
			ui.Button(f, "play-turn", locale.Turn, v.turnKey),
			ui.EnabledIf(r.CanTry(), ui.Button(f, "try", words.TryKey, v.try)).Class("primary").Hidden(!r.Rules.Blind),
		),
		app.Div().Class("buttons").Body(
			ui.EnabledIf(r.CanClaim(), ui.Button(f, "cannot-open", words.CannotOpen, v.askClaim)),
			ui.EnabledIf(r.CanHint(), ui.Button(f, "hint", words.Hint, v.hint)),
			ui.Button(f, "answer", words.ShowAnswer, v.askAnswer),
		),
	)
}
