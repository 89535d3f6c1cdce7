package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// slice is how long background work may keep the page's one thread.
const slice = 4 * time.Millisecond

// Paced returns a function for long work to call often. It lets the browser
// handle input every few milliseconds, and reports whether to go on.
func Paced(wanted func() bool) (proceed func() bool) {
	rested := time.Now()
	return func() bool {
		if time.Since(rested) > slice {
			yield()
			rested = time.Now()
		}
		return wanted()
	}
}

// yield goes on in a later task of the browser's. time.Sleep would not do: once
// a render has outlasted the sleep, Go goes on in the render's task.
func yield() {
	later := make(chan struct{})
	wake := app.FuncOf(func(app.Value, []app.Value) any {
		close(later)
		return nil
	})
	defer wake.Release()
	app.Window().Call("setTimeout", wake)
	<-later
}
