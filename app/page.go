package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
)

// page is the root component: the header, the view on screen, and what floats over it.
type page struct {
	app.Compo
	frame *frame
}

func (p *page) OnMount(ctx app.Context) { p.frame.start(ctx) }

func (p *page) Render() app.UI {
	f := p.frame
	return app.Div().ID("app").DataSet("embed", f.embedded).Body(
		p.header(),
		app.Main().Body(f.view().Render()),
		app.Div().Class("floating").Body(ui.NoticeBar(f.ui), f.swapOffer()),
		app.Div().ID(dialog.WorksheetID),
		ui.LiveRegion(f.ui),
		&ui.Modal{Frame: f.ui},
	)
}

func (p *page) header() app.UI {
	f := p.frame
	if f.embedded {
		full := f.address()
		full.Embed = false
		return app.Header().Body(app.H1().Body(app.A().ID("full-app").Href(full.String()).
			Target("_blank").Text(f.ui.Say(locale.OpenApp))))
	}
	other := f.lang.Other()
	return app.Header().Body(
		app.H1().Text(f.ui.Say(locale.AppName)),
		p.navigation(),
		app.Div().Class("buttons").Body(
			ui.Button(f.ui, "language", locale.Literal(locale.LanguageName.In(other)), f.switchLanguage).
				Class("quiet").Lang(string(other)),
			ui.SignButton(f.ui, "help", "?", locale.Help, f.openHelp).Class("quiet"),
			ui.Button(f.ui, "share", locale.Share, f.share),
		),
	)
}

// navigation has real links, so that they work before the wasm has arrived and
// can be opened in a new tab.
func (p *page) navigation() app.UI {
	f := p.frame
	links := make([]app.UI, len(tabs))
	for i, tab := range tabs {
		link := app.A().ID("to-" + tab.name.ID()).Href(f.addressOf(tab.name).String()).Text(f.ui.Say(tab.title)).
			OnClick(f.ui.On(func(e app.Event) { p.clickTab(e, tab.name) }))
		if tab.name == f.current {
			link.Aria("current", "page")
		}
		links[i] = link
	}
	return app.Nav().Aria("label", f.ui.Say(locale.Views)).Body(links...)
}

func (p *page) clickTab(e app.Event, name address.View) {
	if browser.Modified(e) {
		return
	}
	e.PreventDefault()
	if name != p.frame.current {
		p.frame.Show(name)
	}
}
