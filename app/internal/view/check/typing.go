package check

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/view/check/source"
)

// typing handles the keys of the code box.
type typing struct {
	listening bool
	// tabIndents is off when the box gets the focus and after Escape, so that Tab can pass through it.
	tabIndents bool
}

// listen uses the window's listeners, since go-app's may run too late to prevent a key's default action.
func (t *typing) listen(v *View) {
	if t.listening {
		return
	}
	t.listening = true
	on := func(event string, handle func(app.Event, browser.TextArea)) {
		browser.Listen(event, func(e app.Event) {
			if browser.Within(e, "#"+sourceID) {
				handle(e, browser.TextArea{Element: e.Get("target")})
			}
		})
	}
	on("focusin", func(app.Event, browser.TextArea) { t.tabIndents = false })
	on("click", func(app.Event, browser.TextArea) { t.tabIndents = true })
	on("input", func(_ app.Event, area browser.TextArea) {
		v.check.Code.Type(area.Element.Get("value").String())
		v.shared.Frame.Redraw()
	})
	on("keydown", func(e app.Event, area browser.TextArea) {
		if v.runKeys().Handle(e) {
			v.shared.Frame.Redraw()
		} else if !e.Get("isComposing").Truthy() && t.press(browser.KeyOf(e), area) {
			e.PreventDefault()
		}
	})
}

// press reports whether it has dealt with a key.
func (t *typing) press(key browser.Key, area browser.TextArea) bool {
	switch key.Name {
	case "Shift":
	case "Escape":
		t.tabIndents = false
	case "Tab":
		if t.tabIndents {
			indent(area, key.Shift)
		}
		return t.tabIndents
	case "Enter":
		t.tabIndents = true
		before, selected, after := area.Parts()
		area.Insert(source.LineBreak(before, source.IndentUnit(before+selected+after)))
		return true
	default:
		t.tabIndents = true
	}
	return false
}

// indent inserts a level at the cursor, or shifts the selected lines.
func indent(area browser.TextArea, outward bool) {
	before, selected, after := area.Parts()
	unit := source.IndentUnit(before + selected + after)
	if selected == "" && !outward {
		area.Insert(unit)
		return
	}
	above, lines := before[:source.LineStart(before)], before[source.LineStart(before):]+selected
	if !strings.HasSuffix(selected, "\n") {
		rest, _, _ := strings.Cut(after, "\n")
		lines += rest
	}
	shifted := source.Indent(lines, unit)
	if outward {
		shifted = source.Outdent(lines, unit)
	}
	if shifted == lines {
		return
	}
	area.Select(above, lines)
	area.Insert(shifted)
	if selected != "" {
		area.Select(above, shifted)
	} else {
		area.Select((above + shifted)[:max(len(above), len(before)+len(shifted)-len(lines))], "")
	}
}
