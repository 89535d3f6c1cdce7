package play

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/play/game"
	"example.com/lockkey/app/internal/view/play/words"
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
		return bar.Body(name, app.Div(), s.menu())
	}
	locks := make([]app.UI, len(g.Rounds))
	for i := range locks {
		locks[i] = s.lockButton(i)
	}
	return bar.ID("daily").DataSet("day", g.Day).DataSet("round", g.Current+1).
		Body(name, ui.ButtonGroup(f, words.SetTitle(g.Day), locks...), s.menu())
}

// lockButton shows a lock's number until it is over, and then its score.
func (s *screen) lockButton(index int) app.UI {
	f, v, r := s.Frame, s.View, s.View.game.Rounds[index]
	number := strconv.Itoa(index + 1)
	sign := number
	if r.Over() {
		sign = scoreSign(r.Score)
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

// scoreSign is a score as short as a square can hold it.
func scoreSign(score game.Score) string {
	if score.Points() == 0 {
		return "✓"
	}
	return "+" + strconv.Itoa(score.Points())
}
