package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
)

// ViewLink returns a link to a place in another view. A plain click goes there
// without loading the page again. An embed has no tabs to come back by, so
// there the link opens the whole app in a new window.
func ViewLink(f Frame, label locale.Text, to address.Address) app.HTMLA {
	link := app.A().Href(to.String()).Text(f.Say(label))
	if f.Embedded() {
		return link.Target("_blank")
	}
	return link.OnClick(f.On(func(e app.Event) {
		if !browser.Modified(e) {
			e.PreventDefault()
			f.Visit(to)
		}
	}), to.String())
}
