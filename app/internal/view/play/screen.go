package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/play/words"
)

// A screen shows a game. Until a round is over, nothing in it depends on the answer.
//
// No button ever takes the place of another. The controls stay where they are
// when the round ends, and questions and next steps appear elsewhere.
type screen struct {
	app.Compo
	Frame ui.Frame
	View  *playView
}

func (s *screen) Render() app.UI {
	f, g := s.Frame, s.View.game
	r, steps := g.Round(), s.View.nextSteps()
	first := min(len(steps), 1)
	return app.Div().Class("play").DataSet("ending", r.Ending).Body(
		app.Div().Class("stack").Body(
			app.Div().Class("round").Body(
				s.scoreboard(),
				s.prompt(steps[:first]),
				app.Div().Class("card felt").Body(
					&board{Frame: f, View: s.View},
					app.Div().Class("over-top").Body(app.If(r.Marked(), ui.Tally(f, r.Puzzle, r.At))),
					s.question(),
				),
				s.controls(),
			),
			app.Div().Class("buttons next-steps").Body(s.stepButtons(steps[first:], "")...),
		),
		app.Div().Class("stack").Body(
			s.puzzleCard(),
			s.dailyCard(),
			s.practiceCard(),
		),
		app.Div().ID(worksheetID),
	)
}

// prompt says what to do, and is the verdict once the round is over. It stays
// one element, so that a screen reader announces the change.
func (s *screen) prompt(firstStep []step) app.UI {
	g, bar := s.View.game, app.Div().Class("prompt")
	var title, detail locale.Text
	if r := g.Round(); r.Over() {
		title, detail = words.Outcome(g, s.View.streakOf(g), today())
		bar.ID("verdict").DataSet("opens", r.Puzzle.Opens()).DataSet("won", r.Won())
	} else {
		title, detail = words.Prompt(g)
		bar.ID("round").DataSet("wrong", r.Missed() || r.Refuted)
	}
	return bar.Body(padlock(), app.Div().Body(s.stepButtons(firstStep, "primary")...), ui.Statement(s.Frame, title, detail))
}

// padlock is the icon beside the prompt. The stylesheet springs it open when the lock opens.
func padlock() app.UI {
	return ui.SVGElement("svg").Attr("viewBox", "0 0 36 36").DataSet("role", "padlock").Aria("hidden", true).Body(
		ui.SVGElement("path").DataSet("role", "shackle").Attr("d", "M8 21v-7a6 6 0 0 1 12 0v12"),
		ui.SVGElement("path").DataSet("ink", "brass").Attr("d", "M6 19h16a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3h-16a3 3 0 0 1-3-3v-10a3 3 0 0 1 3-3z"),
		ui.SVGElement("path").DataSet("ink", "stud").Attr("d", "M12.7 27a2.5 2.5 0 1 1 2.6 0v4h-2.6z"),
	)
}

func (s *screen) stepButtons(steps []step, class string) []app.UI {
	buttons := make([]app.UI, len(steps))
	for i, step := range steps {
		buttons[i] = ui.Button(s.Frame, step.id, step.label, step.do).Class(class)
	}
	return buttons
}

// question floats over the foot of the board, where no button was before.
func (s *screen) question() app.UI {
	f, v := s.Frame, s.View
	if v.asking == nil {
		return app.Div()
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
		app.Span().Class("keyhole").Body(&ui.GridArt{Side: puzzle.Lock, Grid: r.Puzzle.Lock}),
		app.Div().Class("buttons key-buttons").Body(
			ui.EnabledIf(!r.Over(), ui.Button(f, "play-turn", locale.Turn, v.turnKey)),
			ui.EnabledIf(r.CanTry(), ui.Button(f, "try", words.TryKey, v.try)).Class("primary").Hidden(!r.Rules.Blind),
		),
		app.Div().Class("buttons").Body(
			ui.EnabledIf(r.CanClaim(), ui.Button(f, "cannot-open", words.CannotOpen, v.askClaim)),
			ui.EnabledIf(r.CanHint(), ui.Button(f, "hint", words.Hint, v.hint)),
			ui.EnabledIf(!r.Over(), ui.Button(f, "answer", words.ShowAnswer, v.askAnswer)),
		),
	)
}
