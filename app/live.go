package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/shelf"
	"example.com/lockkey/solver"
)

const languageEntry = "lockkey.lang"

// live ties a session to the browser.
type live struct {
	ctx     app.Context
	storage shelf.Storage
	tab     shelf.Storage
	shelf   *shelf.Shelf
	writer  address.Writer
	warned  bool // that storage does not work
	replay  *replay
	written address.Address // each as the browser last heard of it
	saved   solver.Puzzle
	background
}

// resumeSession opens the page's address or, if that has no puzzle, the last drawing.
func resumeSession() *session {
	// An embed is a guest in someone's page, and leaves the reader's drawings alone.
	var storage, tab shelf.Storage = browser.Local, browser.Tab
	if asked, _ := address.Parse(browser.Query()); asked.Embed {
		storage, tab = shelf.Nowhere{}, shelf.Nowhere{}
	}
	chosen, _ := storage.Get(languageEntry)
	s := newSession(browser.Link(""), browser.Query(), locale.Negotiate(chosen+","+browser.Languages()))
	s.storage, s.tab, s.shelf = storage, tab, shelf.New(storage)
	if !s.linked() && (!s.badLink || !s.view.Edits()) {
		if drawings := s.shelf.Drawings(); len(drawings) > 0 {
			s.editor = editor.New(drawings[0].Puzzle)
		}
	}
	s.restoreKept()
	s.saved = s.editor.Committed()
	s.settle()
	return s
}

// start makes a session that is on screen take input.
func (s *session) start(ctx app.Context) {
	s.ctx = ctx
	s.writer = address.Writer{
		Write: func() bool { return browser.ReplaceQuery(s.here().String()) },
		After: func(d time.Duration, f func()) { time.AfterFunc(d, f) },
	}
	browser.DisableRouter()
	browser.Listen("keydown", s.shortcut)
	browser.Listen("popstate", func(app.Event) { s.travelled() })
	s.followDrags()
	s.acceptText()
	s.sync()
	s.afterRender(func() { browser.Root().Call("setAttribute", "data-ready", "") })
}

// sync follows every action. It passes on what has changed, and redraws.
func (s *session) sync() {
	s.save()
	s.settle()
	s.keepRound()
	s.study()
	s.runMethods()
	s.keepPlaying()
	s.stopStaleReplay()
	if here := s.here(); here != s.written && !s.badLink {
		s.written = here
		s.writer.Touch()
		s.keepViews()
		// The address bar may lag or be refused, so the loader's offer to reload uses this.
		browser.Root().Get("dataset").Set("rescue", here.String())
	}
	if title := s.title(); browser.Document().Get("title").String() != title {
		browser.Document().Set("title", title)
	}
	if browser.Root().Get("lang").String() != string(s.lang) {
		browser.Root().Set("lang", string(s.lang))
	}
	s.frame++
	s.ctx.Dispatch(nil)
}

func (s *session) save() {
	p := s.editor.Committed()
	if p == s.saved {
		return
	}
	s.saved, s.badLink = p, false
	failed := s.shelf.Save(p, time.Now()) != nil
	switch {
	case failed && !s.warned:
		s.notice = locale.NotSaved
	case !failed || s.notice != locale.NotSaved:
		s.notice = locale.Text{} // it was about the puzzle before this one
	}
	s.warned = failed
}

func (s *session) switchLanguage() {
	s.lang = s.lang.Other()
	s.asked.Lang = s.lang
	// Without storage the choice still lasts in the address.
	_ = s.storage.Set(languageEntry, string(s.lang))
}

// afterRender calls f once the page shows what the current action has changed.
func (s *session) afterRender(f func()) { s.ctx.Defer(func(app.Context) { f() }) }
