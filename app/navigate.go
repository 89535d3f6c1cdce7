package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver"
)

// address returns the address of what is on screen.
func (f *frame) address() address.Address { return f.addressOf(f.current) }

// addressOf returns the address that a view would have on screen.
func (f *frame) addressOf(name address.View) address.Address {
	return f.complete(name, f.views[name].Address())
}

// complete adds the frame's parameters to a view's own.
func (f *frame) complete(name address.View, a address.Address) address.Address {
	a.View, a.Lang, a.Embed = name, f.linkLang, f.embedded
	return a
}

// Show puts a view on screen. If it is another one, it gets a history entry.
func (f *frame) Show(name address.View) {
	previous := f.current
	f.switchTo(name)
	if name != previous {
		browser.PushQuery(f.address().String())
		app.Window().Call("scrollTo", 0, 0)
	}
}

// Visit opens an address. Within one view too, Back then returns to what was on screen.
func (f *frame) Visit(a address.Address) {
	left := f.address()
	f.views[a.View].Revisit(a)
	f.Show(a.View)
	if a.View == left.View {
		f.Remember(left)
	}
}

func (f *frame) Remember(left address.Address) {
	if left, reached := f.complete(f.current, left), f.address(); reached != left {
		browser.ReplaceQuery(left.String()) // the address bar may lag
		browser.PushQuery(reached.String())
	}
}

func (f *frame) OpenIn(name address.View, p solver.Puzzle) {
	f.workspace.Load(p)
	f.Show(name)
}

// followHistory handles Back and Forward. They change the view and leave the
// drawing alone, which has Undo for that.
func (f *frame) followHistory() {
	entry, _ := address.Parse(browser.Query())
	f.views[entry.View].Revisit(entry)
	f.switchTo(entry.View)
	f.published = address.Address{} // the history entry may hold an older puzzle
	f.Redraw()
}

func (f *frame) switchTo(name address.View) {
	if name != f.current {
		f.view().Leave()
		f.current = name
		f.view().Enter()
	}
	f.linkDamaged = false
	f.ui.CloseDialog()
	f.ui.CloseMenu()
	f.ui.Notify(locale.Text{})
}
