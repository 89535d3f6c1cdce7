package runner

import (
	"context"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// An Engine is what a check needs of a [Sandbox].
type Engine interface {
	Runner
	Inspect(ctx context.Context, source string, limit Work) (Inspection, error)
	Trace(context.Context, Call) (*Trace, error)
}

const (
	// casesPerRequest keeps a request short, so that progress shows and Stop costs no restart.
	casesPerRequest = 40
	// earlyReport is how much work a failure waits for the rest of the small cases, in units of [Pace].
	earlyReport = 2
)

// Check runs code on the kits' cases, and tells onProgress after every few.
// Like a kit, it ends at a case that runs away.
func Check(ctx context.Context, e Engine, code protocol.Code, onProgress func(protocol.Progress)) error {
	c := check{engine: e, Code: code}
	for _, one := range diagnose.Cases() {
		c.puzzles = append(c.puzzles, one.Puzzle)
	}
	file, err := e.Inspect(ctx, code.Source, c.limit(0))
	c.Problem, c.Skipped, c.Cautions, c.Done = file.Problem, file.Skipped, file.Cautions, file.Problem.OfFile()
	for ; err == nil; err = c.runNext(ctx) {
		onProgress(c.Progress)
		if c.Done {
			break
		}
	}
	return err
}

type check struct {
	protocol.Code
	protocol.Progress
	engine  Engine
	puzzles []solver.Puzzle
	answers []diagnose.Answer
	work    Work
}

func (c *check) limit(position int) Work { return Limit(c.Language, c.puzzles[position]) }

// nextCases returns those of the next request. They share a limit, and each large one goes alone.
func (c *check) nextCases() []int {
	cases, end := []int{c.Ran}, min(c.Ran+casesPerRequest, diagnose.SmallCaseCount())
	for next := c.Ran + 1; next < end && c.limit(next) == c.limit(c.Ran); next++ {
		cases = append(cases, next)
	}
	return cases
}

func (c *check) runNext(ctx context.Context) error {
	cases := c.nextCases()
	results, err := c.engine.Try(ctx,
		Batch{Puzzles: c.puzzles, Trials: []Trial{{Source: c.Source, Cases: cases}}, Limit: c.limit(c.Ran)})
	if err != nil {
		return err
	}
	result := results[0]
	outcomes := result.Outcomes[:min(len(result.Outcomes), len(cases))]
	c.work += result.Work
	c.Done = len(outcomes) == 0
	for i, outcome := range outcomes {
		endsCheck := outcome >= TooSlow || result.LostWorker && i == len(outcomes)-1
		if err := c.note(ctx, outcome, endsCheck); err != nil {
			return err
		}
	}
	c.Done = c.Done || c.Ran == len(c.puzzles) || c.Problem.OfFile()
	c.report()
	return nil
}

// note takes in the outcome of the next case.
func (c *check) note(ctx context.Context, outcome Outcome, endsCheck bool) error {
	position := c.Ran
	ours := outcome.isOurs(c.puzzles[position])
	c.answers = append(c.answers, outcome.answer(c.puzzles[position]))
	c.Ran, c.Done = c.Ran+1, c.Done || endsCheck
	c.Failed = c.Failed || outcome != Right && !ours

	// Keep the most useful problem: one that ends the check, else a fault in the code, else a limit of ours.
	tellsMore := !ours && (c.Problem.Ours || endsCheck)
	if outcome >= Threw && (c.Problem.Kind == "" || tellsMore) {
		return c.explain(ctx, position, outcome)
	}
	return nil
}

// explain runs a case again under the tracer, to find the line at which it went wrong.
func (c *check) explain(ctx context.Context, position int, outcome Outcome) error {
	c.Problem, c.Case = problemOf(outcome), position
	c.Problem.Ours = outcome.isOurs(c.puzzles[position])
	call := Call{Source: c.Source, Puzzle: c.puzzles[position], Limit: c.limit(position)}
	switch outcome {
	case BrokeDown:
		return nil
	case TooDeep:
		call.shallow = true // or the trace may lose another worker
	case TooSlow:
		call.Limit = c.limit(0) / 5 // enough to be in the loop again
	}
	t, err := c.engine.Trace(ctx, call)
	// Tracing takes stack and work of its own, so the traced call may end in another way.
	if err == nil && t.Problem.Kind != "" && t.Problem.Ours == c.Problem.Ours {
		c.Problem = t.Problem
	}
	return err
}

// report renews the report when it is due.
func (c *check) report() {
	small := diagnose.SmallCaseCount()
	firstIsDue := c.Report == "" && (c.Ran > small || c.work > earlyReport*Pace(c.Language))
	switch {
	case c.Problem.OfFile():
		c.Report = ""
	case c.Done || c.Failed && (firstIsDue || c.Ran == small):
		c.Report = diagnose.NewReport(c.answers).Code()
	}
}
