package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// With calls use on an element, unless it is gone. Any element may be: actions
// come faster than renders, and a later one can undo what an earlier one showed.
func With(id string, use func(element app.Value)) {
	if element := app.Window().GetElementByID(id); element.Truthy() {
		use(element)
	}
}

// Tell calls a method of an element, such as "focus", unless the element is gone.
func Tell(id, method string) { With(id, func(element app.Value) { element.Call(method) }) }
