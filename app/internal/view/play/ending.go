package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/play/game"
	"example.com/lockkey/app/internal/view/play/words"
	"example.com/lockkey/solver/generate"
)

// A step is something to do after a round.
type step struct {
	id    string
	label locale.Text
	do    func()
}

// nextSteps lists what an ending offers, the most likely first. It is empty during a round.
func (v *playView) nextSteps() (steps []step) {
	g, r := v.game, v.game.Round()
	offer := func(wanted bool, id string, label locale.Text, do func()) {
		if wanted && r.Over() {
			steps = append(steps, step{id, label, do})
		}
	}
	drawn, inApp := g.IsDrawn() && len(g.Rounds) == 1, !v.frame.Embedded()
	draw := func() { v.frame.OpenIn(address.Draw, puzzle.Blank(r.Puzzle.Key.Size(), r.Puzzle.Lock.Size())) }

	offer(!g.Over(), "next-round", words.NextLock, func() { v.visitLock(g.Next()) })
	offer(g.Level != "", "next-round", words.NewPuzzle, func() { v.visit(address.Address{Level: g.Level}) })
	offer(g.IsSet() && g.Over(), "send-score", words.ShareResult, v.openResult)
	offer(drawn && inApp, "draw-back", words.DrawInReturn, draw)
	offer(g.Own != nil && g.Over() && inApp, "edit-copy", words.EditACopy, v.editCopy)
	offer(!g.IsSet() && r.Won(), "send-score", words.SendScore, v.openResult)
	offer(!g.IsSet() && r.Ending != game.AlreadyOpen, "again", words.Again, func() {
		v.act((*game.Round).Restart)
		focusBoard()
	})
	offer(g.Over() && g.Day != today() && !v.store.Finished(today()), "to-today", words.TodaysFive, v.visitToday)
	offer(g.IsDaily() && g.Over(), "practise", words.Practice, func() { v.visit(address.Address{Level: generate.Medium}) })
	offer(!g.IsDrawn() && g.Over() && inApp, "draw-back", words.DrawYourOwn, draw)
	offer(inApp, "explain-round", locale.ExplainView, func() { v.frame.OpenIn(address.Explain, r.Puzzle) })
	return steps
}

// goOn takes the first of the next steps.
func (v *playView) goOn() {
	if steps := v.nextSteps(); len(steps) > 0 {
		steps[0].do()
	}
}

// streakOf returns the streak to show with a game's result. An old set that was played late has none.
func (v *playView) streakOf(g *game.Game) int {
	if g.OnTime() && g.Day >= today()-1 {
		return v.streak
	}
	return 0
}

// openResult offers the result as a few lines for a chat, and copies them.
func (v *playView) openResult() {
	f, g := v.frame, v.game
	if !g.Result().Valid {
		return
	}
	result := words.ChatChallenge(g)
	if g.IsSet() {
		result = words.ChatResult(g, v.streakOf(g))
	}
	link, _ := v.ToSend()
	text := f.Say(result) + "\n" + browser.Link(link.String())
	f.OpenDialog(words.YourResult, func() app.UI {
		return app.Div().Class("stack").Body(
			app.P().ID("chat-result").Attr("translate", "no").Text(text),
			app.Div().Class("buttons").Body(
				ui.CopyButton(f, "chat-result", text).Class("primary"),
				ui.SendButton(f, "chat-result", "", text),
				ui.CopyStatus(f, "chat-result"),
			),
			app.P().Class("hint").Text(f.Say(words.ResultIsSafe)),
		)
	})
	ui.Copy(f, "chat-result", text)
}
