package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// timeSlice is how long background work may block the page's one thread.
const timeSlice = 4 * time.Millisecond

// Paced returns a function for long work to call often. It lets the browser
// handle input every few milliseconds, and reports whether to go on.
func Paced(wanted func() bool) (proceed func() bool) {
	lastYield := time.Now()
	return func() bool {
		if time.Since(lastYield) > timeSlice {
			yield()
			lastYield = time.Now()
		}
		return wanted()
	}
}

// yield continues in a new task of the browser's event loop. time.Sleep does not
// ensure that: if a render outlasts the sleep, Go resumes in the render's task.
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
