package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// CentreChild scrolls an element, and not the page, so that one of its children
// is in the middle.
func CentreChild(id string, index int) {
	With(id, func(parent app.Value) {
		child := parent.Get("children").Call("item", index)
		if !child.Truthy() {
			return
		}
		outer, inner := BoxOf(parent), BoxOf(child)
		parent.Call("scrollBy", 0, inner.Top+inner.Height/2-outer.Top-outer.Height/2)
	})
}

// Reveal scrolls the page as little as it takes to show an element.
func Reveal(id string) {
	With(id, func(element app.Value) { element.Call("scrollIntoView", map[string]any{"block": "nearest"}) })
}
