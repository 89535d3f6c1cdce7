package play

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/play/daily"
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
	bar := app.Div().Class("scoreboard").DataSet("round", g.Current+1).DataSet("rounds", len(g.Rounds))
	if g.IsDaily() {
		bar.ID("daily").DataSet("day", g.Day)
	} else if g.Own != nil {
		bar.ID("set")
	}
	var locks []app.UI
	for i := range g.Rounds {
		locks = append(locks, s.lockButton(i))
	}
	return bar.DataSet("many", len(locks) > daily.Count).
		Body(name, ui.ButtonGroup(f, words.Locks, locks...).Hidden(len(locks) == 1), s.menu())
}

// lockButton shows a lock's number until it is over, and then its score.
func (s *screen) lockButton(index int) app.UI {
	f, v, r := s.Frame, s.View, s.View.game.Rounds[index]
	number := strconv.Itoa(index + 1)
	sign := number
	if r.Over() {
		sign = scoreSign(r.Score)
	}
	button := ui.SignButton(f, "lock-"+number, sign, words.LockState(v.game, index), func() { v.visitLock(index) })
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
