package browser

import "time"

// slice is how long background work may keep the page's one thread.
const slice = 4 * time.Millisecond

// Paced returns a function for long work to call often. It lets the browser
// handle input every few milliseconds, and reports whether to go on.
func Paced(wanted func() bool) (proceed func() bool) {
	rested := time.Now()
	return func() bool {
		if time.Since(rested) > slice {
			time.Sleep(time.Millisecond)
			rested = time.Now()
		}
		return wanted()
	}
}
