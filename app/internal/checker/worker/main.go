//go:build js

// Command worker is the checker as a wasm. checker.js runs it in a worker, and
// leaves the port to the page in the global variable "page".
package main

import (
	"encoding/json"
	"syscall/js"

	"example.com/lockkey/app/internal/checker"
	"example.com/lockkey/app/internal/checker/protocol"
)

func main() {
	page := js.Global().Get("page")
	send := func(r protocol.Reply) {
		text, _ := json.Marshal(r) // A reply has nothing that JSON cannot hold.
		page.Call("postMessage", string(text))
	}
	frames := &frames{send: send, opening: map[int]chan opened{}}
	c := checker.New(frames.open, send)
	page.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var r protocol.Request
		if err := json.Unmarshal([]byte(args[0].Get("data").String()), &r); err != nil {
			panic(err) // The page is of the same release.
		}
		if r.Opened != nil {
			frames.arrive(r.Job, opened{args[0].Get("ports").Index(0), r.Opened.Failure})
		} else {
			c.Handle(r)
		}
		return nil
	}))
	select {}
}
