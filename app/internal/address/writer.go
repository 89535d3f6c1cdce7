package address

import "time"

// Browsers ration changes to the address: past a limit Chromium drops them and
// Safari throws. The rest between writes keeps them to fewer than two a second.
const (
	rest        = 550 * time.Millisecond
	longestRest = 5 * time.Second
)

// A Writer keeps the address bar up to date without writing it too often.
type Writer struct {
	// Write puts the latest state in the address bar and reports whether it took.
	Write func() bool
	// After calls a function later.
	After func(time.Duration, func())

	stale, resting bool
	refusals       int
}

// Touch notes that the state has changed. It is written now or after the rest.
func (w *Writer) Touch() {
	w.stale = true
	if !w.resting {
		w.flush()
	}
}

func (w *Writer) flush() {
	w.resting = w.stale
	if !w.stale {
		return
	}
	if w.Write() {
		w.stale, w.refusals = false, 0
	} else {
		w.refusals++
	}
	w.After(min(rest*time.Duration(1+w.refusals), longestRest), w.flush)
}
