package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// OnPrint calls handle before the page is laid out for paper, and again
// afterwards. Browsers differ in which of the two signals they send, so it may
// be called twice. A render would come too late: handle must change the DOM itself.
func OnPrint(handle func(printing bool)) {
	Listen("beforeprint", func(app.Event) { handle(true) })
	Listen("afterprint", func(app.Event) { handle(false) })
	app.Window().Call("matchMedia", "print").Set("onchange", app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(args[0].Get("matches").Bool())
		return nil
	}))
}

// Print opens the browser's print dialog. It does so in a task of its own,
// because the dialog blocks, and handlers of OnPrint have to run meanwhile.
func Print() {
	window := app.Window()
	window.Call("setTimeout", window.Get("print").Call("bind", window))
}
