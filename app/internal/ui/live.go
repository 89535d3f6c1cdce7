package ui

import (
	"maps"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
)

// A Part is a component that can be rendered without the rest of the page.
type Part interface {
	Mounted() bool
	Update()
}

// Live returns a part of the page that keeps up with a drag. All else waits for the drag's end.
// Render is called by itself then, so it must read the state and not capture it.
func Live(f Frame, render func() app.UI) app.UI { return &live{Frame: f, Body: render} }

type live struct {
	app.Compo
	Frame Frame
	Body  func() app.UI
}

func (l *live) OnMount(app.Context) { l.Frame.page.live[l] = true }
func (l *live) OnDismount()         { delete(l.Frame.page.live, l) }
func (l *live) Render() app.UI      { return l.Body() }

// liveRest is how many times as long as their last render the live parts wait before the next.
// A fast machine shows them in almost every frame, and a slow one spends its time on the board.
const liveRest = 6

// keepUp shows a move of a drag: its board in the frame of the event, and the live parts once that is painted.
func (f Frame) keepUp(d *Drag) {
	if d.Board == nil {
		return
	}
	f.renderAlone(d.Board)
	if d.liveDue {
		return
	}
	d.liveDue = true
	browser.AfterNextPaint(liveRest*f.page.liveCost, func() {
		d.liveDue = false
		if f.page.drag != d {
			return
		}
		began := time.Now()
		f.renderAlone(slices.Collect(maps.Keys(f.page.live))...)
		browser.AfterHandler(func() { f.page.liveCost = min(time.Since(began), maxLiveCost) })
	})
}

// maxLiveCost keeps one stalled render from holding the live parts back for long.
const maxLiveCost = 50 * time.Millisecond

// renderAlone renders some parts at once, and nothing around them.
func (f Frame) renderAlone(parts ...Part) {
	for _, part := range parts {
		if part.Mounted() {
			part.Update()
		}
	}
	f.host.Flush()
}

// Quietly makes an event handler after which nothing is rendered. By itself, go-app would render the whole page.
func Quietly(handle func(app.Event)) app.EventHandler {
	return func(ctx app.Context, e app.Event) {
		ctx.PreventUpdate()
		handle(e)
	}
}
