package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"example.com/lockkey/solver"
)

// A Worker is a running copy of web/static/runner, for one language.
type Worker interface {
	Send(request string)
	Replies() <-chan string
	Close()
}

// A Starter starts a worker, which need not be ready yet.
type Starter func(context.Context) (Worker, error)

// The reasons for abandoning a worker.
var (
	errSilent = errors.New("the worker does not answer")
	errBroken = errors.New("the worker broke down")
)

const (
	// startPatience is how long a downloaded worker may take to start. It allows for Pyodide on a slow phone.
	startPatience = 2 * time.Minute
	// cancelPatience is how long a cancelled request may run on. If it ends by then, the worker is
	// kept, which is quicker than starting Python again.
	cancelPatience = 3 * time.Second
)

// patience returns how long a worker may be silent during a call with this
// limit. It ends most calls itself, but cannot interrupt one long operation.
func patience(limit time.Duration) time.Duration { return limit + limit/2 + 5*time.Second }

// A Sandbox runs code in a worker, which it starts when needed and replaces
// when it hangs. It may be used from any goroutine, and serves one at a time.
type Sandbox struct {
	start Starter
	turn  chan struct{} // a lock: it holds an element while the fields below are in use

	worker Worker
	sent   map[solver.Puzzle]int // the position of each puzzle that the worker has
}

// NewSandbox returns a sandbox that has not started a worker yet.
func NewSandbox(start Starter) *Sandbox {
	return &Sandbox{start: start, turn: make(chan struct{}, 1)}
}

// Start returns once a worker is ready. The other methods call it as needed.
func (s *Sandbox) Start(ctx context.Context) error {
	return s.exchange(ctx, func() request { return request{} }, func(reply) {})
}

// Close ends the worker, once the request in progress has ended.
func (s *Sandbox) Close() {
	s.turn <- struct{}{}
	s.discard()
	<-s.turn
}

// exchange sends the request that compose builds, and calls take with every reply.
// Neither function is called after exchange has returned.
func (s *Sandbox) exchange(ctx context.Context, compose func() request, take func(reply)) error {
	select {
	case s.turn <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	wait := startPatience
	err := s.launch(ctx)
	if err == nil {
		r := compose()
		text, _ := json.Marshal(r) // A request has nothing that JSON cannot hold.
		s.worker.Send(string(text))
		err, wait = s.listen(ctx, patience(milliseconds(float64(r.Limit))), take), cancelPatience
	}
	if err != nil && errors.Is(err, ctx.Err()) && s.worker != nil {
		go s.drain(wait)
		return err
	}
	s.release(err)
	return err
}

// launch starts a worker if there is none, and waits until it is ready.
func (s *Sandbox) launch(ctx context.Context) error {
	if s.worker != nil {
		return nil
	}
	worker, err := s.start(ctx)
	if err != nil {
		return err
	}
	s.worker, s.sent = worker, map[solver.Puzzle]int{}
	err = s.listen(ctx, startPatience, func(reply) {})
	if err != nil && ctx.Err() == nil {
		return &StartError{err.Error()}
	}
	return err
}

// A StartError tells why a worker did not get ready, in the browser's words.
type StartError struct{ Reason string }

func (e *StartError) Error() string { return "the sandbox did not start: " + e.Reason }

// listen calls take with each reply, until the worker is ready again.
func (s *Sandbox) listen(ctx context.Context, silence time.Duration, take func(reply)) error {
	timer := time.NewTimer(silence)
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-timer.C:
			return errSilent
		case text := <-s.worker.Replies():
			var r reply
			err := json.Unmarshal([]byte(text), &r)
			switch {
			case err != nil:
				return fmt.Errorf("%w: %w", errBroken, err)
			case r.Broken != "":
				return fmt.Errorf("%w: %s", errBroken, r.Broken)
			case r.Ready:
				return nil
			}
			take(r)
			timer.Reset(silence)
		}
	}
}

// drain gives the worker some time to finish a cancelled request, and discards its replies.
func (s *Sandbox) drain(wait time.Duration) {
	ctx, cancel := context.WithTimeout(context.Background(), wait)
	defer cancel()
	s.release(s.listen(ctx, wait, func(reply) {}))
}

// release unlocks the sandbox. After an error it closes the worker, so the next request gets a new one.
func (s *Sandbox) release(err error) {
	if err != nil {
		s.discard()
	}
	<-s.turn
}

func (s *Sandbox) discard() {
	if s.worker != nil {
		s.worker.Close()
		s.worker = nil
	}
}
