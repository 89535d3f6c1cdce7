// Package ui holds the parts that views are built from: buttons, cards, boards,
// dragging, keyboard shortcuts, the modal dialog and the clipboard.
package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver"
)

// A Host is the page around the components. Package app implements it.
type Host interface {
	Lang() locale.Lang
	Embedded() bool
	Redraw()
	Flush() // renders the components that are due, without waiting for go-app's next frame
	AfterRender(func())
	Remember(address.Address)
	ReportSaving(err error, warning locale.Text)
	Show(address.View)
	Visit(address.Address)
	OpenIn(address.View, solver.Puzzle)
}

// A Frame is a component's access to the page around it. Keep it in an exported
// field named Frame, and never embed it.
type Frame struct {
	host Host
	page *pageState

	// go-app renders a child again with its parent only if an exported field differs. It compares
	// with reflect.DeepEqual, for which two non-nil funcs always differ.
	alwaysDiffers func()
}

// pageState is the state that all the components of a page share.
type pageState struct {
	notice       locale.Text
	announcement locale.Text
	dialog       *dialog
	openMenu     string // its id
	unfolded     map[string]bool
	drag         *Drag
	live         map[Part]bool // the parts that keep up with a drag
	liveCost     time.Duration // of their last render
	lastClick    click
	penNearUntil float64 // a time stamp of events
	lastCopy     copyResult
	actions      map[string]func() // by button id, from the latest render
}

// NewFrame returns the frame of a page.
func NewFrame(host Host) Frame {
	page := &pageState{unfolded: map[string]bool{}, live: map[Part]bool{}, actions: map[string]func(){}}
	return Frame{host: host, page: page, alwaysDiffers: func() {}}
}

// Say returns a message in the page's language.
func (f Frame) Say(text locale.Text) string { return text.In(f.host.Lang()) }

// Embedded reports whether the page is in someone else's iframe.
func (f Frame) Embedded() bool { return f.host.Embedded() }

// Redraw saves and shows a change. Handlers made by On and the buttons call it
// themselves; timers and callbacks have to. During a drag it shows only the board and
// the [Live] parts, and the rest follows at the drag's end, or at a click or a key.
func (f Frame) Redraw() {
	if f.Dragging() && !browser.Handling("click", "keydown") {
		f.keepUp(f.page.drag)
	} else {
		f.host.Redraw()
	}
}

// AfterRender calls do once the page shows what the current action has changed.
func (f Frame) AfterRender(do func()) { f.host.AfterRender(do) }

// Show puts a view on screen, and clears the notice and the dialog.
func (f Frame) Show(view address.View) { f.host.Show(view) }

// Visit hands an address to its view's Revisit, and shows that view.
func (f Frame) Visit(a address.Address) { f.host.Visit(a) }

// Remember gives an address that the view on screen has just left a history entry, so that Back returns to it.
func (f Frame) Remember(left address.Address) { f.host.Remember(left) }

// ReportSaving follows an attempt to save the user's work or progress. It asks the
// browser to keep the storage, and shows the warning when saving starts to fail.
func (f Frame) ReportSaving(err error, warning locale.Text) { f.host.ReportSaving(err, warning) }

// OpenIn loads a puzzle into the editor and shows it in a view.
func (f Frame) OpenIn(view address.View, p solver.Puzzle) { f.host.OpenIn(view, p) }

// On makes an event handler that redraws the page afterwards. go-app keeps the
// handler of an element's first render, so handle must read the component's
// fields and not capture values that change.
func (f Frame) On(handle func(app.Event)) app.EventHandler {
	return Quietly(func(e app.Event) {
		handle(e)
		f.Redraw()
	})
}
