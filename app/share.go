package app

import (
	"fmt"
	"html"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
)

// openShare builds the link from the state, as the address bar may lag.
func (s *session) openShare() {
	shared := s.here()
	shared.Lang = "" // the reader's browser knows better
	link := browser.Link(shared.String())
	challenge := browser.Link(address.Address{Puzzle: shared.Puzzle, View: address.Play}.String())
	s.openDialog(locale.Share, func() app.UI {
		return app.Div().Class("stack").Body(
			s.copyField("share-link", locale.ShareLink, link),
			s.button("share-sheet", locale.ShareSheet, func() { browser.ShareSheet(s.title(), link) }).Hidden(!browser.HasShareSheet()),
			app.If(shared.View.Edits(), s.copyField("share-challenge", locale.ChallengeLink, challenge)),
			s.copyField("share-embed", locale.EmbedCode, s.iframe(shared)),
			app.P().Class("hint").Text(s.say(locale.LinkHoldsAll)),
		)
	})
	s.copy("share-link", link)
}

func (s *session) iframe(shared address.Address) string {
	shared.Embed = true
	return fmt.Sprintf(`<iframe src="%s" title="%s" width="100%%" height="720" style="border:0" loading="lazy" allow="clipboard-write"></iframe>`,
		html.EscapeString(browser.Link(shared.String())), html.EscapeString(s.say(locale.AppName)))
}
