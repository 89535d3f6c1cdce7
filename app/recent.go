package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
)

// openRecent reads the shelf anew each time, so it has other tabs' drawings too.
func (s *session) openRecent() {
	var choices []choice
	for _, drawing := range s.shelf.Drawings() {
		detail := locale.Verdict(drawing.Puzzle.Opens())
		if !drawing.Edited.IsZero() {
			detail = locale.Join(" · ", detail, locale.Ago(time.Since(drawing.Edited)))
		}
		choices = append(choices, choice{drawing.Puzzle, locale.Sizes(drawing.Puzzle), detail})
	}
	s.openDialog(locale.Recent, func() app.UI {
		if len(choices) == 0 {
			return app.P().Class("hint").Text(s.say(locale.NoRecent))
		}
		return s.chooser("recent", choices)
	})
}
