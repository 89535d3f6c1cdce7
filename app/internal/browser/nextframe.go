package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// BeforeNextPaint calls do once the browser has finished with the current event.
func BeforeNextPaint(do func()) {
	var callback app.Func
	callback = app.FuncOf(func(app.Value, []app.Value) any {
		callback.Release()
		do()
		return nil
	})
	app.Window().Call("requestAnimationFrame", callback)
}
