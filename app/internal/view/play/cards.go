package play

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/play/words"
	"example.com/lockkey/solver/generate"
)

// scoreboard names the game and gives its score, with a button for each lock of a set.
func (s *screen) scoreboard() app.UI {
	f, g := s.Frame, s.View.game
	name := app.P().Body(
		app.Strong().Text(f.Say(words.GameName(g, today()))),
		app.Text(" "),
		app.Span().ID("score").DataSet("points", g.Points()).Text(f.Say(words.Standing(g))),
	)
	bar := app.Div().Class("scoreboard")
	if !g.IsDaily() {
		return bar.Body(name)
	}
	locks := make([]app.UI, len(g.Rounds))
	for i := range locks {
		locks[i] = s.lockButton(i)
	}
	return bar.ID("daily").DataSet("day", g.Day).DataSet("round", g.Current+1).
		Body(name, ui.ButtonGroup(f, words.SetTitle(g.Day), locks...))
}

// lockButton shows a lock's number until it is over, and then its score.
func (s *screen) lockButton(index int) app.UI {
	f, v, r := s.Frame, s.View, s.View.game.Rounds[index]
	number := strconv.Itoa(index + 1)
	sign := number
	switch points := r.Score.Points(); {
	case r.Over() && points == 0:
		sign = "✓"
	case r.Over():
		sign = "+" + strconv.Itoa(points)
	}
	button := ui.SignButton(f, "lock-"+number, sign, words.LockState(index, r), func() { v.visitLock(index) })
	if r.Over() {
		button.DataSet("grade", r.Score.Grade())
	}
	if index == v.game.Current {
		button.Aria("current", "step")
	}
	return button
}

func (s *screen) puzzleCard() app.UI {
	f, v := s.Frame, s.View
	return ui.Card(f, "puzzle", locale.ThePuzzle, locale.Text{},
		ui.Grids(f, v.game.Round().Puzzle),
		app.Div().Class("buttons").Body(ui.DialogButton(f, "picture", locale.Picture, v.openPicture)),
	)
}

// openPicture offers the round as a file. A picture of a placement shows its
// faults, so it is on offer only while the board shows them too.
func (v *playView) openPicture() {
	r := v.game.Round()
	panels := dialog.GridPanels(r.Puzzle)
	if r.Marked() {
		panels = append(panels, dialog.FitPanel(r.Puzzle, r.At))
	}
	dialog.OpenPictures(v.frame, dialog.Pictures{Title: locale.Sizes(r.Puzzle), Panels: panels})
}

func (s *screen) dailyCard() app.UI {
	f, v, g := s.Frame, s.View, s.View.game
	return ui.Card(f, "days", words.TodaysFive, words.Streak(v.streak),
		app.P().Class("hint").Text(f.Say(locale.Join(" ", words.AboutTheSet, words.HowScored))),
		app.Div().Class("buttons").Body(
			ui.Button(f, "today", words.TodaysFive, v.visitToday).Aria("pressed", g.Day == today()),
			ui.Button(f, "day-before", words.DayBefore, v.visitDayBefore),
			ui.EnabledIf(g.IsDaily(), ui.Button(f, "print-set", words.PrintSet, v.print)),
		),
	)
}

func (s *screen) practiceCard() app.UI {
	f, v := s.Frame, s.View
	buttons := make([]app.UI, len(generate.Levels))
	for i, level := range generate.Levels {
		buttons[i] = ui.Button(f, "level-"+string(level), words.LevelName(level), func() { v.visit(address.Address{Level: level}) }).
			Aria("pressed", level == v.game.Level)
	}
	return ui.Card(f, "levels", words.Practice, words.PracticeHint, app.Div().Class("buttons").Body(buttons...))
}

func (v *playView) visitToday() {
	if v.game.Day == today() {
		browser.ScrollToTop()
		return
	}
	v.visit(address.Address{Day: today()})
}

func (v *playView) visitDayBefore() {
	day := today()
	if v.game.IsDaily() {
		day = v.game.Day
	}
	v.visit(address.Address{Day: max(day-1, address.Day(1))})
}

func (v *playView) print() {
	if v.game.IsDaily() {
		browser.Print()
	}
}
