package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
)

// openShare builds the link from the state, as the address bar may lag.
func (s *session) openShare() {
	shared := s.here()
	shared.Lang = "" // the reader's browser knows better
	link := browser.Link(shared.String())
	s.openDialog(locale.Share, func() app.UI {
		return app.Div().Class("stack").Body(
			s.copyField("share-link", locale.ShareLink, link),
			app.P().Class("hint").Text(s.say(locale.LinkHoldsAll)),
		)
	})
	s.copy("share-link", link)
}
