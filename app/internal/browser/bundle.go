package browser

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// ErrDownload means that a file did not arrive whole.
var ErrDownload = errors.New("the download failed")

// stallSeconds is how long a download may go without a byte. They are counted as ticks, which a suspended page does not get.
const stallSeconds = 20

// A File is a part of an on-demand bundle.
type File struct {
	Name, Address string
	Size          int // uncompressed
}

// Bundle lists the files of an on-demand bundle. It returns nil if the site was built without it.
func Bundle(name string) (files []File) {
	_ = try(func() {
		index := app.Window().GetElementByID("boot").Get("dataset").Get("bundles")
		bundle := app.Window().Get("JSON").Call("parse", index).Get(name)
		if !bundle.Truthy() {
			return
		}
		entries := app.Window().Get("Object").Call("entries", bundle.Get("sizes"))
		for i := range entries.Length() {
			file := entries.Index(i).Index(0).String()
			files = append(files, File{file, bundle.Get("folder").String() + file, entries.Index(i).Index(1).Int()})
		}
	})
	return files
}

// Named returns the file of that name, or the zero File.
func Named(files []File, name string) File {
	for _, f := range files {
		if f.Name == name {
			return f
		}
	}
	return File{}
}

// download fetches files side by side, and returns an object with an ArrayBuffer
// for each name. It tells onProgress how many bytes of all have arrived.
func download(ctx context.Context, files []File, onProgress func(done, total int)) (app.Value, error) {
	aborter := app.Window().Get("AbortController").New()
	defer aborter.Call("abort")
	buffers, results := app.Window().Get("Object").New(), make(chan error, len(files))
	done, total, silence := 0, 0, 0
	for _, file := range files {
		total += file.Size
		go func() {
			buffer, ok := fetchFile(file, aborter.Get("signal"), func(bytes int) {
				done, silence = done+bytes, 0
				onProgress(min(done, total), total)
			})
			if !ok {
				results <- fmt.Errorf("%w: %s", ErrDownload, file.Name)
				return
			}
			buffers.Set(file.Name, buffer)
			results <- nil
		}()
	}
	seconds := time.NewTicker(time.Second)
	defer seconds.Stop()
	for left := len(files); left > 0; {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-seconds.C:
			if silence++; silence > stallSeconds {
				return nil, ErrDownload
			}
		case err := <-results:
			if left--; err != nil {
				return nil, err
			}
		}
	}
	return buffers, nil
}

func fetchFile(file File, signal app.Value, onBytes func(int)) (buffer app.Value, ok bool) {
	options := app.Window().Get("Object").New()
	options.Set("signal", signal)
	response, ok := settled(app.Window().Call("fetch", file.Address, options))
	if !ok || !response.Get("ok").Bool() || !response.Get("body").Truthy() {
		return nil, false
	}
	reader, chunks := response.Get("body").Call("getReader"), app.Window().Get("Array").New()
	for {
		chunk, ok := settled(reader.Call("read"))
		if !ok {
			return nil, false
		}
		if chunk.Get("done").Bool() {
			break
		}
		chunks.Call("push", chunk.Get("value"))
		onBytes(chunk.Get("value").Length())
	}
	buffer, ok = settled(app.Window().Get("Blob").New(chunks).Call("arrayBuffer"))
	// A file that is too short was only half uploaded, or is a host's error page.
	return buffer, ok && buffer.Get("byteLength").Int() >= file.Size
}

// settled blocks its goroutine until a promise settles.
func settled(promise app.Value) (value app.Value, fulfilled bool) {
	done := make(chan struct{})
	await(promise, func(v app.Value, ok bool) {
		value, fulfilled = v, ok
		close(done)
	})
	<-done
	return value, fulfilled
}
