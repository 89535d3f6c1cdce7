package explain

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/view/explain/words"
	"example.com/lockkey/solver/method"
)

// progressInterval is the time between two redraws of a progress bar.
const progressInterval = 200 * time.Millisecond

// A methodRun is the progress of a method that runs in the background.
type methodRun struct {
	method       method.Method
	tries, limit int
}

// runNextMethod starts the next method whose result is not known yet.
func (v *explainView) runNextMethod() {
	m, pending := v.walk.Pending()
	if !pending || v.running != nil || v.editor.Stroking() {
		return
	}
	p := v.walk.Puzzle()
	run := &methodRun{method: m, limit: puzzle.PlacementCount(p)}
	v.running = run
	wanted := func() bool {
		next, _ := v.walk.Pending()
		return v.onScreen && v.editor.Puzzle() == p && next == m
	}
	time.AfterFunc(time.Millisecond, func() {
		proceed, lastRedraw := browser.Paced(wanted), time.Now()
		result, finished := m.Run(p, func(tries int) bool {
			if tries%32 != 0 {
				return true // reading the clock takes longer than most tries
			}
			if time.Since(lastRedraw) > progressInterval {
				run.tries, lastRedraw = tries, time.Now()
				v.frame.Redraw()
			}
			return proceed()
		})
		if finished {
			v.walk.Learn(p, m, result)
		}
		v.running = nil
		v.frame.Redraw()
	})
}

// progressBar shows how far a method has come. It is nil unless that method is running.
func (v *explainView) progressBar(m method.Method) app.UI {
	if v.running == nil || v.running.method != m {
		return nil
	}
	return app.Progress().Aria("label", v.frame.Say(words.Running)).Value(float64(v.running.tries) / float64(v.running.limit))
}

// scheduleNextFrame sets the timer that advances a walk while it is playing.
func (v *explainView) scheduleNextFrame() {
	if v.timerPending || !v.walk.Playing() {
		return
	}
	v.timerPending = true
	time.AfterFunc(v.walk.Interval(), func() {
		v.timerPending = false
		v.walk.Advance()
		v.frame.Redraw()
	})
}
