package address

import "time"

// Browsers rate-limit history.replaceState: past the limit Chromium drops calls and
// Safari throws. The pause between writes keeps them to fewer than two a second.
const (
	pause        = 550 * time.Millisecond
	longestPause = 5 * time.Second
)

// A Writer keeps the address bar up to date without writing it too often.
type Writer struct {
	// Write puts the latest state in the address bar and reports whether that worked.
	Write func() bool
	// After calls a function later.
	After func(time.Duration, func())

	stale, pausing bool
	refusals       int
}

// Touch notes that the state has changed. It is written now or after the pause.
func (w *Writer) Touch() {
	w.stale = true
	if !w.pausing {
		w.flush()
	}
}

func (w *Writer) flush() {
	w.pausing = w.stale
	if !w.stale {
		return
	}
	if w.Write() {
		w.stale, w.refusals = false, 0
	} else {
		w.refusals++
	}
	w.After(min(pause*time.Duration(1+w.refusals), longestPause), w.flush)
}
