package browser

import (
	"context"
	"errors"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// ErrFrameRefused means that the sandbox's frame did not load, as when a host forbids framing.
var ErrFrameRefused = errors.New("the sandbox's frame did not load")

// frameFile is the page that builds the sandbox. See web/static/runner/frame.js.
const frameFile = "frame.html"

// OpenSandbox downloads files, the runner's among them, and starts a sandboxed worker for a language
// with them. It returns the port to that worker, which lasts as long as ctx. It blocks, so it needs a goroutine.
func OpenSandbox(ctx context.Context, language string, files []File, onProgress func(done, total int)) (port app.Value, err error) {
	buffers, err := download(ctx, files, onProgress)
	if err != nil {
		return nil, err
	}
	frame, err := openFrame(ctx, Named(files, frameFile).Address)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { frame.Call("remove") })

	channel := app.Window().Get("MessageChannel").New()
	message, transferred := app.Window().Get("Object").New(), app.Window().Get("Object").Call("values", buffers)
	message.Set("language", language)
	message.Set("files", buffers)
	transferred.Call("push", channel.Get("port2"))
	frame.Get("contentWindow").Call("postMessage", message, "/", transferred)
	return channel.Get("port1"), nil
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
