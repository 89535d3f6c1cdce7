package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
)

// Menu returns a button that shows and hides a panel of controls. Name is what
// a screen reader calls it, and must contain the label's words. A [MenuItem]
// closes the panel; any other control leaves it open.
func Menu(f Frame, id string, name locale.Text, label app.UI, controls ...app.UI) app.HTMLDiv {
	open := f.page.openMenu == id
	toggle := func(e app.Event) {
		if !browser.IsRepeatClick(e) { // a double click would open the menu and close it again
			f.toggleMenu(id)
		}
	}
	return app.Div().Class("menu").Body(
		app.Button().ID(id).Type("button").Aria("label", f.Say(name)).Aria("expanded", open).Aria("controls", id+"-panel").
			OnClick(f.On(toggle), id).Body(label),
		app.Div().ID(id+"-panel").Class("panel").Role("group").Aria("labelledby", id).Hidden(!open).Body(controls...),
	)
}

// TextMenu is a Menu whose label is its name.
func TextMenu(f Frame, id string, label locale.Text, controls ...app.UI) app.HTMLDiv {
	return Menu(f, id, label, app.Text(f.Say(label)), controls...)
}

// MoreMenu is a Menu whose label is three dots.
func MoreMenu(f Frame, id string, name locale.Text, controls ...app.UI) app.HTMLDiv {
	return Menu(f, id, name, Icon(MoreIcon), controls...).Class("dots")
}

// MenuItem returns a button that closes its menu and then acts.
func MenuItem(f Frame, id string, label locale.Text, act func()) app.HTMLButton {
	return Button(f, id, label, func() {
		f.leaveMenu()
		act()
	}).Class("item")
}

// CloseMenu closes the open menu, if there is one.
func (f Frame) CloseMenu() { f.page.openMenu = "" }

func (f Frame) toggleMenu(id string) {
	if f.page.openMenu == id {
		f.CloseMenu()
		return
	}
	f.page.openMenu = id
	browser.Focus(id) // Safari does not focus a button that is clicked
	f.AfterRender(func() { browser.PlacePopup(id+"-panel", id) })
}

// leaveMenu closes the menu and gives the focus back to its button.
func (f Frame) leaveMenu() {
	browser.Focus(f.page.openMenu)
	f.CloseMenu()
}

// FollowMenus closes the open menu on Escape and when the pointer or the focus
// goes elsewhere, and moves through it with the up and down keys.
func FollowMenus(f Frame) {
	closeIfOutside := func(e app.Event) {
		id := f.page.openMenu
		if id != "" && !browser.Within(e, "#"+id+", #"+id+"-panel") {
			f.CloseMenu()
			f.Redraw()
		}
	}
	browser.Listen("pointerdown", closeIfOutside)
	browser.Listen("focusin", closeIfOutside)
	browser.Listen("keydown", func(e app.Event) {
		if f.page.openMenu == "" {
			return
		}
		key := browser.KeyOf(e)
		switch down, _ := key.Arrow(); {
		case key.Name == "Escape":
			f.leaveMenu()
			f.Redraw()
		case down != 0 && !browser.InTextField(e):
			browser.MoveFocus(f.page.openMenu+"-panel", down)
		default:
			return
		}
		e.PreventDefault()
	})
}
