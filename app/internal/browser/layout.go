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

// PlacePopup puts a popup below its anchor, or above it if there is more room
// there, and shifts it sideways into the viewport. Its parent must be positioned.
func PlacePopup(popupID, anchorID string) {
	const margin = 4
	With(popupID, func(popup app.Value) {
		With(anchorID, func(anchorElement app.Value) {
			// It is measured while fixed: if it overflowed the page even for a moment, a phone would zoom out.
			SetStyle(popup, "position", "fixed")
			box, anchor, parent := BoxOf(popup), BoxOf(anchorElement), BoxOf(popup.Get("parentElement"))
			width, height := Root().Get("clientWidth").Float(), Root().Get("clientHeight").Float()
			left, top := max(margin, min(anchor.Left, width-margin-box.Width)), anchor.Top+anchor.Height+margin
			if roomBelow := height - top; box.Height > roomBelow && anchor.Top > roomBelow {
				top = max(margin, anchor.Top-margin-box.Height)
			}
			SetStyle(popup, "left", Pixels(left-parent.Left))
			SetStyle(popup, "top", Pixels(top-parent.Top))
			SetStyle(popup, "position", "absolute")
		})
	})
}

// PageScrolls reports whether a finger that moves upwards, or else downwards, would scroll the page.
func PageScrolls(upwards bool) bool {
	room := app.Window().Get("scrollY").Float()
	if upwards {
		room = Root().Get("scrollHeight").Float() - app.Window().Get("innerHeight").Float() - room
	}
	return room > 1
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

// ScrollMiddle returns the point of an element's content that is in the middle of its scrollport.
func ScrollMiddle(element app.Value) Point {
	middle := func(edge, length string) float64 {
		return (element.Get("scroll"+edge).Float() + element.Get("client"+length).Float()/2) / max(element.Get("scroll"+length).Float(), 1)
	}
	return Point{middle("Left", "Width"), middle("Top", "Height")}
}

// ScrollToMiddle scrolls a point of an element's content to the middle of its scrollport.
func ScrollToMiddle(element app.Value, middle Point) {
	offset := func(fraction float64, length string) float64 {
		return fraction*element.Get("scroll"+length).Float() - element.Get("client"+length).Float()/2
	}
	element.Call("scrollTo", offset(middle.X, "Width"), offset(middle.Y, "Height"))
}
