package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/app/internal/ui"
)

// studyDelay keeps the study of a large puzzle from starting after every quick
// edit, only to be dropped at the next.
const studyDelay = 120 * time.Millisecond

// start makes a page that is on screen take input.
func (f *frame) start(ctx app.Context) {
	f.ctx = ctx
	f.addressBar = address.Writer{
		Write: func() bool { return browser.ReplaceQuery(f.address().String()) },
		After: func(d time.Duration, do func()) { time.AfterFunc(d, do) },
	}
	browser.DisableRouter()
	browser.DisableMiddleClickPaste()
	ui.FollowMenus(f.ui) // first, since an open menu takes its keys before the view does
	browser.Listen("keydown", f.keyDown)
	browser.Listen("popstate", func(app.Event) { f.followHistory() })
	ui.FollowDrags(f.ui)
	browser.Listen("storage", func(app.Event) { f.ui.Redraw() }) // another tab has saved
	browser.OnPrint(f.printer.Fill)
	f.acceptText()
	f.restoreCases()
	f.Redraw()
	f.AfterRender(func() { browser.Root().Call("setAttribute", "data-ready", "") })
}

// Redraw follows every action. It reports on saving, starts background
// work, updates the address and the title, and renders the page.
func (f *frame) Redraw() {
	f.reportDrawing()
	f.view().Update()
	f.studyInBackground()
	f.publishAddress()
	if title := f.title(); browser.Document().Get("title").String() != title {
		browser.Document().Set("title", title)
	}
	if browser.Root().Get("lang").String() != string(f.lang) {
		browser.Root().Set("lang", string(f.lang))
	}
	f.saveCases()
	f.render()
}

// render has go-app update the document. Its frames merge the many changes of a search, but come
// too late after a click, a key or a drag: the next would hit a control that is about to move or to mean something else.
func (f *frame) render() {
	f.renderDue = true
	switch {
	case browser.Handling("click", "keydown", "change", "pointerup"):
		browser.AfterHandler(f.renderNow)
	case browser.Handling("input"): // A phone's keyboard inserts text with one such event for each line.
		browser.BeforeNextPaint(f.renderNow)
	default:
		browser.AfterHandler(f.renderAtNextFrame)
	}
}

func (f *frame) renderAtNextFrame() {
	if !f.renderDue {
		return
	}
	f.renderDue = false
	f.ctx.Dispatch(nil)
	for _, do := range f.afterRender {
		f.ctx.Defer(func(app.Context) { do() })
	}
	f.afterRender = nil
}

func (f *frame) renderNow() {
	f.renderAtNextFrame()
	f.Flush()
}

func (f *frame) Flush() {
	// Only the engine's own goroutine may render, so the request goes through its queue.
	engine := f.ctx.Dispatcher().(app.ClientDispatcher)
	engine.Dispatch(app.Dispatch{Mode: app.Next, Source: f.ctx.Src(), Function: func(app.Context) { engine.Consume() }})
}

// AfterRender holds an action back until the render is under way. go-app's next frame may come before that.
func (f *frame) AfterRender(do func()) {
	f.afterRender = append(f.afterRender, do)
	f.render()
}

// reportDrawing follows a change of the puzzle. It clears any notice that was about the previous one.
func (f *frame) reportDrawing() {
	outcome := f.workspace.TakeOutcome()
	if outcome.Changed && f.ui.Notice() != locale.NotSaved {
		f.ui.Notify(locale.Text{})
	}
	if outcome.Drawn {
		f.ReportSaving(outcome.Err, locale.NotSaved)
	}
}

func (f *frame) ReportSaving(err error, warning locale.Text) {
	switch {
	case err != nil && !f.warned[warning]:
		f.ui.Notify(warning)
	case err == nil && f.ui.Notice() == warning:
		f.ui.Notify(locale.Text{})
	}
	f.warned[warning] = err != nil
	if !f.askedToPersist && !f.embedded {
		f.askedToPersist = true
		browser.AskToPersist()
	}
}

func (f *frame) publishAddress() {
	current := f.address()
	f.linkDamaged = f.linkDamaged && current.Puzzle == f.standIn
	if current == f.published || f.linkDamaged {
		return
	}
	f.published = current
	f.addressBar.Touch()
	f.saveAddresses()
	f.savePending(browser.Query())
	// The address bar may lag, so after a crash boot.js reloads with this query instead.
	browser.Root().Get("dataset").Set("rescue", current.String())
}

// studyInBackground works out the ways and the nearest miss of a large puzzle.
func (f *frame) studyInBackground() {
	e := f.workspace.Editor
	p := e.Puzzle()
	if e.Answer().Study != nil {
		f.studying = nil
		return
	}
	if f.studying != nil && *f.studying == p {
		return
	}
	f.studying = &p
	time.AfterFunc(studyDelay, func() {
		result := study.Paced(p, browser.Paced(func() bool { return f.studying == &p && e.Puzzle() == p }))
		if f.studying == &p {
			f.studying = nil
		}
		if result != nil {
			e.Learn(result)
			f.ui.Redraw()
		}
	})
}
