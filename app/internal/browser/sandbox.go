package browser

import (
	"context"
	"errors"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// ErrFrameRefused means that the sandbox's frame did not load, as when a host forbids framing.
var ErrFrameRefused = errors.New("the sandbox's frame did not load")

// frameFile is the page that builds the sandbox. See web/static/runner/frame.js.
const frameFile = "frame.html"

// A Worker is the page's end of a worker in a sandboxed frame.
type Worker struct {
	frame, port app.Value
	onMessage   app.Func
	replies     chan string
}

// StartWorker downloads files, the runner's among them, and starts a worker for
// a language with them. It blocks, so it needs a goroutine of its own.
func StartWorker(ctx context.Context, language string, files []File, onProgress func(done, total int)) (*Worker, error) {
	buffers, err := download(ctx, files, onProgress)
	if err != nil {
		return nil, err
	}
	frame, err := openFrame(ctx, files[slices.IndexFunc(files, func(f File) bool { return f.Name == frameFile })].Address)
	if err != nil {
		return nil, err
	}
	channel := app.Window().Get("MessageChannel").New()
	w := &Worker{frame: frame, port: channel.Get("port1"), replies: make(chan string, 64)}
	w.onMessage = app.FuncOf(func(_ app.Value, args []app.Value) any {
		select {
		case w.replies <- args[0].Get("data").String():
		default: // Nobody is reading, and waiting here would freeze the page.
		}
		return nil
	})
	w.port.Set("onmessage", w.onMessage)

	message, transferred := app.Window().Get("Object").New(), app.Window().Get("Object").Call("values", buffers)
	message.Set("language", language)
	message.Set("files", buffers)
	transferred.Call("push", channel.Get("port2"))
	frame.Get("contentWindow").Call("postMessage", message, "/", transferred)
	return w, nil
}

// openFrame loads a hidden frame. It goes beside the body, which go-app manages.
func openFrame(ctx context.Context, address string) (app.Value, error) {
	frame, loaded := Document().Call("createElement", "iframe"), make(chan struct{})
	onLoad := app.FuncOf(func(app.Value, []app.Value) any {
		frame.Set("onload", nil)
		close(loaded)
		return nil
	})
	defer onLoad.Release()
	frame.Set("onload", onLoad)
	frame.Set("hidden", true)
	frame.Set("src", address)
	Root().Call("append", frame)

	err := ErrFrameRefused
	select {
	case <-ctx.Done():
		err = ctx.Err()
	case <-loaded:
		// The browser's error page has another origin, and so no document to read.
		if frame.Get("contentDocument").Truthy() {
			return frame, nil
		}
	}
	frame.Set("onload", nil)
	frame.Call("remove")
	return nil, err
}

// Send passes a request to the worker.
func (w *Worker) Send(request string) { w.port.Call("postMessage", request) }

// Replies returns the worker's messages.
func (w *Worker) Replies() <-chan string { return w.replies }

// Close ends the worker, whatever it is doing.
func (w *Worker) Close() {
	w.port.Set("onmessage", nil)
	w.port.Call("close")
	w.onMessage.Release()
	w.frame.Call("remove")
}
