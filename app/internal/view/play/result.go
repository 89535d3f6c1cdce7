package play

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/play/game"
	"example.com/lockkey/app/internal/view/play/words"
)

// pastResults is how many earlier sets a finished day shows.
const pastResults = 4

// setResult sums up a finished set.
func (s *screen) setResult() app.UI {
	f, v, g := s.Frame, s.View, s.View.game
	return app.Div().ID("set-result").Class("set-result").Body(
		s.squares(g.Scores()),
		app.P().Hidden(!g.IsDaily()).Body(
			app.Strong().ID("streak").Text(f.Say(words.Streak(v.streakOf(g)))),
			app.Span().ID("next-set").Hidden(!v.store.Finished(today())).Text(f.Say(words.NextSetIn(browser.UntilMidnight()))),
		),
	)
}

// streakCorner shows the streak during a day's set, and leads back to yesterday's while that can still add to it.
func (s *screen) streakCorner() app.UI {
	f, v, g := s.Frame, s.View, s.View.game
	finish := func() { v.visit(address.Address{Day: today() - 1}) }
	return app.Div().Class("corner").Hidden(!g.IsDaily() || g.Day < today()-1).Body(
		app.Span().ID("streak-so-far").Hidden(g.Over()).Text(f.Say(words.Streak(v.streak))),
		ui.Button(f, "yesterday", words.FinishYesterday, finish).Class("link").
			Hidden(g.Day != today() || !v.store.Pending(today())),
	)
}

// history lists the sets that were finished before the one on screen.
func (s *screen) history() app.UI {
	f := s.Frame
	var rows []app.UI
	for _, past := range s.View.store.Before(s.View.game.Day, pastResults) {
		rows = append(rows, app.Li().Body(
			app.Span().Text(f.Say(words.ShortDate(past.Day))),
			s.squares(past.Scores),
		))
	}
	return app.Ul().ID("history").Class("history").Aria("label", f.Say(words.PastResults)).Hidden(rows == nil).Body(rows...)
}

// squares shows each lock's score in the colour of its grade, as the result in a chat does.
func (s *screen) squares(scores []game.Score) app.UI {
	squares := make([]app.UI, len(scores))
	for i, score := range scores {
		squares[i] = app.Span().DataSet("grade", score.Grade()).Text(scoreSign(score))
	}
	return app.Span().Class("squares").Body(squares...)
}

// tickCountdown redraws a finished day when the minutes to the next set change.
func (v *playView) tickCountdown() {
	if v.ticking || !v.game.IsDaily() || !v.game.Over() {
		return
	}
	v.ticking = true
	time.AfterFunc(browser.UntilMidnight()%time.Minute+time.Second/10, func() {
		v.ticking = false
		v.frame.Redraw()
	})
}
