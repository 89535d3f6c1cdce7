//go:build js

package main

import (
	"context"
	"syscall/js"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver/diagnose"
)

// frames has the page open sandboxes. The page hands over each one's port, and sees none of its messages.
type frames struct {
	send    func(protocol.Reply)
	count   int
	opening map[int]chan opened
}

type opened struct {
	port    js.Value
	failure *protocol.Failure
}

// open is a [runner.Starter].
func (f *frames) open(ctx context.Context, language diagnose.Language) (runner.Worker, error) {
	f.count++
	id, arrival := f.count, make(chan opened, 1)
	closeFrame := func() { f.send(protocol.Reply{Job: id, Close: true}) }
	f.opening[id] = arrival
	defer delete(f.opening, id)
	f.send(protocol.Reply{Job: id, Open: language})
	select {
	case <-ctx.Done():
		closeFrame()
		return nil, ctx.Err()
	case o := <-arrival:
		if o.failure != nil {
			closeFrame()
			return nil, o.failure
		}
		return listenTo(o.port, closeFrame), nil
	}
}

func (f *frames) arrive(id int, o opened) {
	if arrival := f.opening[id]; arrival != nil {
		arrival <- o
	}
}

// A sandbox is the [runner.Worker] at the far end of a port.
type sandbox struct {
	port       js.Value
	onMessage  js.Func
	replies    chan string
	closeFrame func()
}

func listenTo(port js.Value, closeFrame func()) *sandbox {
	s := &sandbox{port: port, replies: make(chan string, 64), closeFrame: closeFrame}
	s.onMessage = js.FuncOf(func(_ js.Value, args []js.Value) any {
		select {
		case s.replies <- args[0].Get("data").String():
		default: // Nobody is reading, and waiting here would block every other message.
		}
		return nil
	})
	port.Set("onmessage", s.onMessage)
	return s
}

func (s *sandbox) Send(request string)    { s.port.Call("postMessage", request) }
func (s *sandbox) Replies() <-chan string { return s.replies }

func (s *sandbox) Close() {
	s.port.Set("onmessage", nil)
	s.port.Call("close")
	s.onMessage.Release()
	s.closeFrame()
}
