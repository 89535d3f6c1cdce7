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
	// overtypes is set while an input is about to replace all of the code.
	overtypes bool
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
	on("beforeinput", func(e app.Event, area browser.TextArea) {
		before, selected, after := area.Parts()
		t.overtypes = selected != "" && strings.TrimSpace(before+after) == ""
		if data := e.Get("data"); data.Truthy() && (v.refuseIfTooLong(data.String()) || v.takeOutput(data.String())) {
			e.PreventDefault()
			v.shared.Frame.Redraw()
		}
	})
	on("input", func(_ app.Event, area browser.TextArea) {
		switch text := area.Element.Get("value").String(); {
		case v.refuseIfTooLong(text):
			v.check.Code.Rewrite(v.check.Code.Text())
		case t.overtypes:
			v.check.Code.Overtype(text)
		default:
			v.check.Code.Type(text)
		}
		t.overtypes = false
		v.shared.Frame.Redraw()
	})
	on("keydown", func(e app.Event, area browser.TextArea) {
		if v.runKeys().Handle(e) {
			v.shared.Frame.Redraw()
		} else if !browser.Composing(e) && t.press(v, browser.KeyOf(e), area) {
			e.PreventDefault()
		}
	})
}

// press reports whether it has dealt with a key.
func (t *typing) press(v *View, key browser.Key, area browser.TextArea) bool {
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
		// The browser would scroll only the textarea, which has yet to grow.
		v.shared.Frame.AfterRender(func() { scrollToLine(strings.Count(before, "\n") + 2) })
		return true
	case "Ctrl+z":
		// Cleaning sets the textarea's value, which ends the browser's own history.
		cleaned := v.check.Code.CanUndoCleaning()
		v.check.Code.UndoCleaning()
		v.shared.Frame.Redraw()
		return cleaned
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
