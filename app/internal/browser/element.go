package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// With calls use on an element, if it exists. Any element may be missing: actions
// come faster than renders, and a later action can remove what an earlier one added.
func With(id string, use func(element app.Value)) {
	if element := app.Window().GetElementByID(id); element.Truthy() {
		use(element)
	}
}

// Focus moves the focus to an element without scrolling to it.
func Focus(id string) {
	With(id, func(element app.Value) { element.Call("focus", map[string]any{"preventScroll": true}) })
}

// Tell calls a method of an element, such as "focus", unless the element is gone.
func Tell(id, method string) { With(id, func(element app.Value) { element.Call(method) }) }

// Data returns an element's data-name attribute, or "" if either is missing.
func Data(id, name string) (value string) {
	With(id, func(element app.Value) {
		if data := element.Get("dataset").Get(name); data.Truthy() {
			value = data.String()
		}
	})
	return value
}

// Each calls use with every element that matches a selector.
func Each(selector string, use func(element app.Value)) {
	all := Document().Call("querySelectorAll", selector)
	for i := range all.Length() {
		use(all.Index(i))
	}
}
