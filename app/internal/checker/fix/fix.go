// Package fix searches for a small change that makes a wrong solution right.
//
// It tries edits in the order in which a person would think of them. An edit that
// mends some failures is a lead, from which a second edit is tried. A change is
// offered only after it has passed every case and fresh random puzzles. The search
// is the same for Python and JavaScript: the runner only runs what it is sent.
package fix

import (
	"context"
	"errors"
	"time"

	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver/diagnose"
)

// Budget is the longest that a user waits for a search, before being asked whether it should go on.
const Budget = 20 * time.Second

// The ways in which a search ends without a fix.
var (
	ErrNone      = errors.New("none of the edits passes")
	ErrOutOfTime = errors.New("no edit was confirmed in time")
)

// A Request is a wrong solution and the means to run it.
type Request struct {
	Source   string
	Language diagnose.Language
	Failures []diagnose.Failure // from its check, which need not be over
	Runner   runner.Runner
	Seed     uint64      // of the random puzzles
	Proceed  func() bool // called often between runs, to yield the thread; false gives up
}

// A Fix is a confirmed change.
type Fix struct {
	Source  string // the whole file, changed
	Diff    Diff
	Puzzles int // how many random puzzles it passed, besides the cases
}

// A Prospect is a change that has passed many puzzles when the time runs out, but not yet all.
type Prospect struct {
	Lines  []int // none if there is no such change
	Passed int
}

// A Search looks for the most natural fix. It uses the runner only during Run.
type Search struct {
	Prospect Prospect // the unconfirmed change, if any, when Run last returned

	asks chan Prospect // the search sends before each use of the runner, and Run receives to allow it
	done chan struct{} // closed once fix and err are set
	fix  Fix
	err  error
}

// NewSearch returns a search that waits for Run. It holds its state until it ends or ctx does.
func NewSearch(ctx context.Context, request Request) *Search {
	s := &Search{asks: make(chan Prospect), done: make(chan struct{})}
	gate := &gatedRunner{Runner: request.Runner, asks: s.asks}
	request.Runner = gate
	work := newSearch(request)
	gate.prospect = work.confirmer.prospect
	go func() {
		s.fix, s.err = work.run(ctx)
		close(s.done)
	}()
	return s
}

// Run searches for at most the Budget. After ErrOutOfTime, another call goes on
// from there. Its other errors are ErrNone, the context's and the runner's.
func (s *Search) Run() (Fix, error) {
	const timeToShowResult = 500 * time.Millisecond
	timer := time.NewTimer(Budget - timeToShowResult)
	defer timer.Stop()
	for {
		select {
		case s.Prospect = <-s.asks:
		case <-s.done:
			s.Prospect = Prospect{}
			return s.fix, s.err
		case <-timer.C:
			return Fix{}, ErrOutOfTime
		}
	}
}

// A gatedRunner holds each batch back until [Search.Run] allows it.
type gatedRunner struct {
	runner.Runner
	asks     chan<- Prospect
	prospect func() Prospect
}

func (g *gatedRunner) Try(ctx context.Context, b runner.Batch) ([]runner.TrialResult, error) {
	select {
	case g.asks <- g.prospect():
		return g.Runner.Try(ctx, b)
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
