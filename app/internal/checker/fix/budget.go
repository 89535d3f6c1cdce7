package fix

import (
	"context"

	"example.com/lockkey/app/internal/checker/runner"
)

// The budget and what is charged to it, in a laptop's milliseconds. They are estimated from the work, never measured.
const (
	budget        = 30_000
	perTrial      = 3 // for compiling a candidate
	perLocating   = 200
	perLostWorker = 5_000
	perCall       = 0.1 // for running its file afresh
)

// A meteredRunner adds up what the search has cost.
type meteredRunner struct {
	runner.Runner
	pace  runner.Work
	spent float64
}

func (m *meteredRunner) Try(ctx context.Context, b runner.Batch) ([]runner.TrialResult, error) {
	results, err := m.Runner.Try(ctx, b)
	for _, r := range results {
		m.spent += perTrial + perCall*float64(len(r.Outcomes)) + 1000*float64(r.Work)/float64(m.pace)
		if r.LostWorker {
			m.spent += perLostWorker
		}
	}
	return results, err
}
