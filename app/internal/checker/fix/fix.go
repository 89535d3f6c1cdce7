// Package fix searches for a small change that makes a wrong solution right.
//
// It starts from the suspect's lines, and tries edits in the order in which a person would. An edit that
// mends some failures is a lead, from which a second edit is tried. A change is
// offered only after it has passed every case and fresh random puzzles. The search
// is the same for every language: the runner only runs what it is sent.
package fix

import (
	"context"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// A Request is a wrong solution and the means to run it.
type Request struct {
	protocol.Code
	Failures []diagnose.Failure // from its check, which need not be over
	Suspect  protocol.Suspect   // what the first of them shows
	Runner   runner.Runner
	// Locate tells what a lead shows on a puzzle that it still fails.
	Locate func(context.Context, protocol.Code, solver.Puzzle) (protocol.Suspect, error)
	// OnProspect is told how many puzzles a change has passed while it is being confirmed.
	OnProspect func(protocol.Search)
}

// Search looks for the most natural fix. It reads no clock, so the same request always has the same result.
func Search(ctx context.Context, request Request) (protocol.Search, error) {
	return newSearch(request).run(ctx)
}
