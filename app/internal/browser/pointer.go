package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// A Point is a position in an element: (0, 0) is its top-left corner and
// (1, 1) its bottom-right one.
type Point struct{ X, Y float64 }

// Path returns the points that a pointer passed in an event, relative to an
// element. A browser coalesces the moves of one frame into a single event.
func Path(e app.Event, element app.Value) []Point {
	box := BoxOf(element)
	point := func(e app.Value) Point {
		return Point{(e.Get("clientX").Float() - box.Left) / max(box.Width, 1),
			(e.Get("clientY").Float() - box.Top) / max(box.Height, 1)}
	}
	var path []Point
	if e.Get("getCoalescedEvents").Truthy() {
		moves := e.Call("getCoalescedEvents")
		for i := range moves.Length() {
			path = append(path, point(moves.Index(i)))
		}
	}
	return append(path, point(e))
}

// Capture keeps a pointer's events coming when it leaves the element or the window.
func Capture(e app.Event, element app.Value) {
	// It fails if the pointer is already up, and then there is nothing to capture.
	_ = try(func() { element.Call("setPointerCapture", e.Get("pointerId")) })
}
