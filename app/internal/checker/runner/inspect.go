package runner

import (
	"context"

	"example.com/lockkey/app/internal/checker/compile/emit"
	"example.com/lockkey/app/internal/checker/protocol"
)

// An Inspection is what can be said of a file without a puzzle.
type Inspection struct {
	Problem  protocol.Problem // why it cannot be checked
	Skipped  protocol.Problem
	Cautions []protocol.Caution
}

// Inspect runs a file without calling its solution.
func (s *Sandbox) Inspect(ctx context.Context, source string, limit Work) (found Inspection, err error) {
	if source, found.Problem = s.translate(source, emit.Plain); found.Problem.Kind != "" {
		return found, nil
	}
	err = s.exchange(ctx, func() request { return request{Limit: limit, Inspect: &file{source}} }, func(r reply) {
		if r.Inspection != nil {
			found = *r.Inspection
		}
	})
	if lost, ok := lostWorker(err); ok {
		found.Problem, err = problemOf(lost), nil
		found.Problem.AtTopLevel = true
	}
	return found, err
}
