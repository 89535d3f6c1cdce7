package browser

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Box is an element's place in the viewport, in CSS pixels.
type Box struct{ Left, Top, Width, Height float64 }

// BoxOf returns where an element is.
func BoxOf(element app.Value) Box {
	rect := element.Call("getBoundingClientRect")
	return Box{rect.Get("left").Float(), rect.Get("top").Float(), rect.Get("width").Float(), rect.Get("height").Float()}
}

// Pixels writes a length for CSS.
func Pixels(length float64) string { return strconv.Itoa(int(length)) + "px" }

// SetStyle sets a CSS property of an element. The Content-Security-Policy allows
// this, but not a style attribute.
func SetStyle(element app.Value, property, value string) {
	element.Get("style").Call("setProperty", property, value)
}

// KeepInViewport shifts a popup that hangs below its anchor so that all of it
// can be seen: sideways, and above the anchor if there is more room there.
func KeepInViewport(popupID, anchorID string) {
	const margin = 6
	With(popupID, func(popup app.Value) {
		With(anchorID, func(anchorElement app.Value) {
			SetStyle(popup, "transform", "none")
			box, anchor := BoxOf(popup), BoxOf(anchorElement)
			width, height := Root().Get("clientWidth").Float(), Root().Get("clientHeight").Float()
			left, top := max(margin, min(box.Left, width-margin-box.Width)), box.Top
			if roomBelow := height - box.Top; box.Height > roomBelow && anchor.Top > roomBelow {
				top = max(margin, anchor.Top-margin-box.Height)
			}
			SetStyle(popup, "transform", "translate("+Pixels(left-box.Left)+","+Pixels(top-box.Top)+")")
		})
	})
}

// PageScrolls reports whether the page is taller than the viewport.
func PageScrolls() bool {
	return Root().Get("scrollHeight").Float() > app.Window().Get("innerHeight").Float()+1
}

// MoveFocus focuses the next (+1) or previous (-1) visible control in an
// element, wrapping around at the ends.
func MoveFocus(id string, by int) {
	With(id, func(parent app.Value) {
		var controls []app.Value
		next, all := min(by, 0), parent.Call("querySelectorAll", "button, input")
		for i := range all.Length() {
			control := all.Index(i)
			if control.Equal(Document().Get("activeElement")) {
				next = len(controls) + by
			}
			if BoxOf(control).Width > 0 {
				controls = append(controls, control)
			}
		}
		if len(controls) > 0 {
			controls[(next+len(controls))%len(controls)].Call("focus")
		}
	})
}
