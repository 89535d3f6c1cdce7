package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// A Worker is a running copy of web/static/runner, for one language.
type Worker interface {
	Send(request string)
	Replies() <-chan string
	Close()
}

// A Starter starts a worker, which need not be ready yet.
type Starter func(context.Context, diagnose.Language) (Worker, error)

// The reasons for abandoning a worker.
var (
	errSilent     = errors.New("the worker does not answer")
	errBroken     = errors.New("the worker broke down")
	errOverflowed = errors.New("the worker ran out of stack")
)

// The watchdog's patience, in the seconds for which the page was running.
const (
	// startPatience is how long a downloaded worker may take to start. It allows for Pyodide on a slow phone.
	startPatience = 120
	// patience is how long a worker may be silent. At work it sends heartbeats, and it ends most
	// calls itself, but it cannot interrupt one long operation.
	patience = 20
)

// cancelPatience is how long a cancelled request may run on. If it ends by then, the worker is
// kept, which is quicker than starting Python again.
const cancelPatience = 3 * time.Second

// A Sandbox runs code in a worker, which it starts when needed and replaces
// when it hangs. It may be used from any goroutine, and serves one at a time.
type Sandbox struct {
	start      Starter
	language   diagnose.Language
	translated atomic.Pointer[translation] // the latest
	turn       chan struct{}               // a lock: it holds an element while the fields below are in use

	worker Worker
	sent   map[solver.Puzzle]int // the position of each puzzle that the worker has
}

// NewSandbox returns a sandbox that has not started a worker yet.
func NewSandbox(start Starter, language diagnose.Language) *Sandbox {
	return &Sandbox{start: start, language: language, turn: make(chan struct{}, 1)}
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
	wait := startPatience * time.Second
	err := s.launch(ctx)
	if err == nil {
		r := compose()
		text, _ := json.Marshal(r) // A request has nothing that JSON cannot hold.
		s.worker.Send(string(text))
		err, wait = s.listen(ctx, patience, take), cancelPatience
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
	worker, err := s.start(ctx, s.language)
	if err != nil {
		return err
	}
	s.worker, s.sent = worker, map[solver.Puzzle]int{}
	err = s.listen(ctx, startPatience, func(reply) {})
	if err != nil && ctx.Err() == nil {
		return &protocol.Failure{Kind: protocol.NotStarted, Detail: err.Error()}
	}
	return err
}

// listen calls take with each reply, until the worker is ready again.
//
// It counts the ticks of silence instead of reading the clock. A page that a phone has
// suspended gets one tick when it wakes, however long it slept.
func (s *Sandbox) listen(ctx context.Context, maxSilence int, take func(reply)) error {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for silence := 0; silence <= maxSilence; {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-ticker.C:
			silence++
		case text := <-s.worker.Replies():
			var r reply
			err := json.Unmarshal([]byte(text), &r)
			switch {
			case err != nil:
				return fmt.Errorf("%w: %w", errBroken, err)
			case r.Overflowed:
				return errOverflowed
			case r.Broken != "":
				return fmt.Errorf("%w: %s", errBroken, r.Broken)
			case r.Ready:
				return nil
			}
			take(r)
			silence = 0
		}
	}
	return errSilent
}

// drain gives the worker some time to finish a cancelled request, and discards its replies.
func (s *Sandbox) drain(wait time.Duration) {
	ctx, cancel := context.WithTimeout(context.Background(), wait)
	defer cancel()
	s.release(s.listen(ctx, startPatience, func(reply) {}))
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
