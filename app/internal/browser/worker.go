package browser

import (
	"context"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Worker is a wasm that runs beside the page. See web/static/runner/checker.js.
type Worker struct {
	Script, Wasm File
	OnProgress   func(done, total int) // of the download
	OnMessage    func(text string)
	OnEnd        func(reason string) // it did not start, or has crashed

	port app.Value
}

// Start downloads the wasm and starts it. It lasts as long as ctx. Start blocks, so it needs a goroutine.
func (w *Worker) Start(ctx context.Context) error {
	buffers, err := download(ctx, []File{w.Wasm}, w.OnProgress)
	if err != nil {
		return err
	}
	var worker app.Value
	if err := try(func() { worker = app.Window().Get("Worker").New(w.Script.Address) }); err != nil {
		return err
	}
	channel := app.Window().Get("MessageChannel").New()
	w.port = channel.Get("port1")
	on := func(target app.Value, handler string, do func(event app.Value)) {
		f := app.FuncOf(func(_ app.Value, args []app.Value) any {
			do(args[0])
			return nil
		})
		target.Set(handler, f)
		context.AfterFunc(ctx, func() {
			target.Set(handler, nil)
			f.Release()
		})
	}
	on(w.port, "onmessage", func(e app.Value) { w.OnMessage(e.Get("data").String()) })
	on(worker, "onmessage", func(e app.Value) { w.OnEnd(e.Get("data").String()) })
	on(worker, "onerror", func(app.Value) { w.OnEnd(w.Script.Name + " did not load") })
	context.AfterFunc(ctx, func() { worker.Call("terminate") })

	wasm := buffers.Get(w.Wasm.Name)
	worker.Call("postMessage", wasm, arrayOf(wasm, channel.Get("port2")))
	return nil
}

// Send passes a message to the wasm, and hands ports over with it.
func (w *Worker) Send(text string, ports ...app.Value) {
	w.port.Call("postMessage", text, arrayOf(ports...))
}

func arrayOf(values ...app.Value) app.Value {
	array := app.Window().Get("Array").New()
	for _, value := range values {
		array.Call("push", value)
	}
	return array
}
