package runner

import (
	"context"
	"slices"
	"time"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// An Engine is what a check needs of a [Sandbox].
type Engine interface {
	Runner
	Trace(context.Context, Call) (*Trace, error)
}

const (
	// casesPerRequest keeps a request short, so that progress shows and Stop costs no restart.
	casesPerRequest = 40
	// earlyReport is how long a failure waits for the rest of the small cases.
	earlyReport = 2500 * time.Millisecond
	// secondLimit is for running a case again after it has run out of time.
	secondLimit = 300 * time.Millisecond
)

// Limit returns how long a call may take on a puzzle: 2 s on a 3×3 lock, and up to the kits' 30 s.
func Limit(p solver.Puzzle) time.Duration {
	side := time.Duration(max(p.Lock.Size(), p.Key.Size()))
	return min(1350*time.Millisecond+side*side*72*time.Millisecond, 30*time.Second)
}

// A Progress is how far a check has come.
type Progress struct {
	Answers []diagnose.Answer // to the first of [diagnose.Cases]
	Failed  bool              // some answer is not the right one
	// Reportable tells that the answers are worth a diagnosis: the check is
	// over, or the small cases have shown a failure.
	Reportable bool

	// Problem is the reason for the first case that had no answer. A later one
	// that ends the check takes its place.
	Problem Problem
	Skipped Problem
	Case    int // the position of the case with the Problem

	Slowest     time.Duration // the longest that a large case took
	SlowestCase int
}

// Report returns what a kit would print for the answers so far.
func (p Progress) Report() diagnose.Report { return diagnose.NewReport(p.Answers) }

// SlowOnLargeCase reports whether the check ended because a large case ran out of time.
func (p Progress) SlowOnLargeCase() bool {
	return p.Problem.Kind == Endless && p.Case >= diagnose.SmallCaseCount()
}

// Check runs a source on the kits' cases, and tells onProgress after every few.
// Like a kit, it ends at a case that runs away. With an error, the result is how far it came.
func Check(ctx context.Context, e Engine, source string, onProgress func(Progress)) (Progress, error) {
	c := checker{engine: e, source: source}
	for _, one := range diagnose.Cases() {
		c.puzzles, c.opens = append(c.puzzles, one.Puzzle), append(c.opens, one.Opens)
	}
	for !c.ended && len(c.Answers) < len(c.puzzles) {
		if err := c.runNext(ctx); err != nil {
			return c.Progress, err
		}
		onProgress(c.Progress)
	}
	c.Reportable = !c.Problem.OfFile()
	return c.Progress, nil
}

type checker struct {
	Progress
	engine  Engine
	source  string
	puzzles []solver.Puzzle
	opens   []bool
	started time.Time
	ended   bool
}

// nextCases returns those of the next request. The first case goes alone, since
// it shows a file that cannot run, and so does each large one.
func (c *checker) nextCases() []int {
	first := len(c.Answers)
	cases := []int{first}
	for next := first + 1; first > 0 && next < min(first+casesPerRequest, diagnose.SmallCaseCount()); next++ {
		cases = append(cases, next)
	}
	return cases
}

func (c *checker) runNext(ctx context.Context) error {
	cases := c.nextCases()
	last := cases[len(cases)-1]
	result, err := c.tryPatiently(ctx, cases)
	if err != nil {
		return err
	}
	if last == 0 {
		c.started = time.Now() // The first request also waited for the worker to start.
	}
	outcomes := result.Outcomes[:min(len(result.Outcomes), len(cases))]
	for i, outcome := range outcomes {
		c.Answers = append(c.Answers, outcome.answer(c.opens[cases[i]]))
		c.Failed = c.Failed || outcome != Right
	}
	if last >= diagnose.SmallCaseCount() && result.Elapsed > c.Slowest {
		c.Slowest, c.SlowestCase = result.Elapsed, last
	}
	c.ended = len(outcomes) == 0 || slices.Contains(outcomes, TooSlow) || slices.Contains(outcomes, Died)

	end := len(outcomes) - 1
	switch threw := slices.Index(outcomes, Threw); {
	case result.LostWorker:
		c.Problem, c.Case = problemOfLoss(outcomes[end]), cases[end]
	case c.ended && end >= 0:
		err = c.explain(ctx, cases[end], outcomes[end])
	case threw >= 0 && c.Problem.Kind == "":
		err = c.explain(ctx, cases[threw], Threw)
	case last == 0:
		// Only a trace reports which top-level statements were skipped.
		err = c.explain(ctx, 0, outcomes[0])
	}
	c.ended = c.ended || c.Problem.OfFile()
	smallDone := len(c.Answers) >= diagnose.SmallCaseCount()
	c.Reportable = c.Failed && !c.Problem.OfFile() && (smallDone || time.Since(c.started) > earlyReport)
	return err
}

// tryPatiently runs some cases, and briefly retries one that ran out of time. The timeout may be
// false, since the clock also runs while a phone has put the page to sleep.
func (c *checker) tryPatiently(ctx context.Context, cases []int) (TrialResult, error) {
	result, err := c.try(ctx, cases, Limit(c.puzzles[cases[len(cases)-1]]))
	slow := slices.Index(result.Outcomes, TooSlow)
	if err != nil || slow < 0 || slow >= len(cases) || result.LostWorker {
		return result, err
	}
	again, err := c.try(ctx, cases[slow:slow+1], secondLimit)
	again.Outcomes = append(result.Outcomes[:slow], again.Outcomes...)
	return again, err
}

func (c *checker) try(ctx context.Context, cases []int, limit time.Duration) (TrialResult, error) {
	results, err := c.engine.Try(ctx, Batch{Puzzles: c.puzzles, Trials: []Trial{{Source: c.source, Cases: cases}}, Limit: limit})
	if err != nil {
		return TrialResult{}, err
	}
	return results[0], nil
}

// explain runs a case again under the tracer, to find the line at which it went wrong.
func (c *checker) explain(ctx context.Context, position int, outcome Outcome) error {
	call := Call{Source: c.source, Puzzle: c.puzzles[position], Limit: Limit(c.puzzles[position])}
	if outcome == TooSlow {
		call.Limit = secondLimit
	}
	t, err := c.engine.Trace(ctx, call)
	if err != nil {
		return err
	}
	c.Problem, c.Skipped, c.Case = t.Problem, t.Skipped, position
	if outcome == Right || outcome == Wrong || outcome == NotBoolean {
		c.Problem = Problem{} // The tracer's overhead may have used up the time.
	}
	return nil
}
