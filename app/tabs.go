package app

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/check"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver"
)

var viewNames = map[address.View]locale.Text{
	address.Draw:    locale.DrawView,
	address.Explain: locale.ExplainView,
	address.Play:    locale.PlayView,
	address.Check:   locale.CheckView,
}

// tabs are real links, so they work before the wasm has arrived and can be
// opened in a new tab.
func (s *session) tabs() app.UI {
	links := make([]app.UI, len(address.Views))
	for i, view := range address.Views {
		link := app.A().ID("to-" + string(cmp.Or(view, "draw"))).Href(s.addressOf(view).String()).Text(s.say(viewNames[view])).
			OnClick(s.on(func(e app.Event) {
				if !browser.Modified(e) {
					e.PreventDefault()
					s.goTo(view)
				}
			}))
		if view == s.view {
			link.Aria("current", "page")
		}
		links[i] = link
	}
	return app.Nav().Aria("label", s.say(locale.Views)).Body(links...)
}

// goTo shows another view, from which Back returns.
func (s *session) goTo(view address.View) {
	if view == s.view {
		return
	}
	s.show(view)
	browser.PushQuery(s.here().String())
	app.Window().Call("scrollTo", 0, 0)
}

// openIn takes a puzzle from another view to one that edits it.
func (s *session) openIn(view address.View, p solver.Puzzle) {
	s.load(p)
	s.goTo(view)
}

// travelled follows Back and Forward. They change the view and leave the
// drawing alone, which has Undo for that.
func (s *session) travelled() {
	entry, _ := address.Parse(browser.Query())
	if entry.View == address.Check && entry.Report != s.check.Report() {
		s.check = check.New(entry.Kit, entry.Report)
	}
	s.show(entry.View)
	s.written = address.Address{}
	s.sync()
}

func (s *session) show(view address.View) {
	if s.walk.Playing() {
		s.walk.TogglePlay()
	}
	s.closeDialog()
	s.view, s.badLink, s.notice = view, false, locale.Text{}
	s.settle()
}
