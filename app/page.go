package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
)

// page is the root component: the frame around a view.
type page struct {
	app.Compo
	*session
}

func (p *page) OnMount(ctx app.Context) { p.start(ctx) }

func (p *page) Render() app.UI {
	return app.Div().ID("app").DataSet("embed", p.asked.Embed).Body(
		p.header(),
		app.Main().Body(p.currentView()),
		p.noticeBar(),
		app.Div().ID("announcement").Class("unseen").Aria("live", "polite").Text(p.say(p.announcement)),
		&modal{Env: p.env()},
	)
}

func (p *page) currentView() app.UI {
	switch p.view {
	case address.Explain:
		return &explainView{Env: p.env()}
	case address.Play:
		return &playView{Env: p.env()}
	case address.Check:
		return &checkView{Env: p.env()}
	default:
		return &drawView{Env: p.env()}
	}
}

func (p *page) header() app.UI {
	if p.asked.Embed {
		full := p.here()
		full.Embed = false
		return app.Header().Body(app.H1().Body(app.A().ID("full-app").Href(full.String()).Target("_blank").Text(p.say(locale.OpenApp))))
	}
	other := p.lang.Other()
	return app.Header().Body(
		app.H1().Text(p.say(locale.AppName)),
		p.tabs(),
		app.Div().Class("buttons").Body(
			p.button("language", locale.Literal(locale.LanguageName.In(other)), p.switchLanguage).Lang(string(other)),
			p.signButton("help", "?", locale.Help, p.openHelp),
			p.button("share", locale.Share, p.openShare).Class("primary"),
		),
	)
}

// noticeBar floats over the page, so that it never moves a grid under the pointer.
func (p *page) noticeBar() app.UI {
	empty := p.notice == locale.Text{}
	return app.Div().Class("notice").Body(
		app.P().ID("notice").Role("alert").Body(app.If(!empty, app.Text(p.say(p.notice)))),
		app.If(!empty, p.signButton("dismiss", "×", locale.Close, func() { p.notice = locale.Text{} })),
	)
}
