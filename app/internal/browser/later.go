package browser

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// AfterHandler calls do as soon as the running event handler has returned, before any other event.
func AfterHandler(do func()) { app.Window().Call("queueMicrotask", once(do)) }

// Handling reports whether the browser is dispatching an event of one of these types.
func Handling(types ...string) bool {
	e := app.Window().Get("event")
	return e.Truthy() && slices.Contains(types, e.Get("type").String())
}

// BeforeNextPaint calls do once the browser has finished with the current event.
func BeforeNextPaint(do func()) { app.Window().Call("requestAnimationFrame", once(do)) }

// AfterNextPaint calls do some time after the browser has painted its next frame.
func AfterNextPaint(wait time.Duration, do func()) {
	BeforeNextPaint(func() { app.Window().Call("setTimeout", once(do), wait.Milliseconds()) })
}

// once returns a callback that frees itself when it is called.
func once(do func()) (callback app.Func) {
	callback = app.FuncOf(func(app.Value, []app.Value) any {
		callback.Release()
		do()
		return nil
	})
	return callback
}
