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

	"example.com/lockkey/app/internal/runner"
	"example.com/lockkey/solver/diagnose"
)

// Budget is the longest that a user waits for a search.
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

// Search returns the most natural fix that it can confirm within the Budget.
// Its error is ErrNone, ErrOutOfTime, the context's or the runner's.
func Search(ctx context.Context, request Request) (Fix, error) {
	const timeToShowResult = 500 * time.Millisecond
	limited, cancel := context.WithTimeout(ctx, Budget-timeToShowResult)
	defer cancel()
	fix, err := newSearch(request).run(limited)
	if err != nil && ctx.Err() == nil && limited.Err() != nil {
		return Fix{}, ErrOutOfTime
	}
	return fix, err
}
