package fix

import (
	"context"
	"slices"

	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// A sample is the few small cases on which every candidate is screened.
type sample struct {
	side             int             // of its largest lock
	usual            runner.Work     // what the original does in a call
	failing, passing []solver.Puzzle // the cases that the original fails and passes; in each list, open and shut ones alternate
}

// drawSample runs the original on some small cases, and picks the sample from those and from the
// failures that Check has found. Those failures alone may be too few, since Check may have only just
// begun.
func drawSample(ctx context.Context, request Request) (sample, error) {
	const (
		quickSide, largestSide   = 4, 6
		poolPerAnswer, perAnswer = 60, 12
	)
	cases := diagnose.Cases()
	quick := slices.DeleteFunc(slices.Clone(cases), func(c diagnose.Case) bool { return c.Puzzle.Lock.Size() > quickSide })
	pool := spread(quick, poolPerAnswer)
	results, err := request.Runner.Try(ctx, runner.Batch{
		Puzzles: pool, Limit: runner.Limit(request.Language, pool[0]), SkipTests: true,
		Trials: []runner.Trial{{Source: request.Source, Cases: firstIndexes(len(pool))}},
	})
	if err != nil {
		return sample{}, err
	}
	fails := map[solver.Puzzle]bool{} // for each case whose outcome is known
	for i, outcome := range results[0].Outcomes {
		fails[pool[i]] = outcome != runner.Right
	}
	for _, failure := range request.Failures {
		fails[failure.Puzzle] = true
	}

	s := sample{side: quickSide}
	if len(results[0].Outcomes) == len(pool) {
		s.usual = results[0].Work / runner.Work(len(pool))
	}
	var failing, passing []diagnose.Case
	for _, c := range cases {
		side := c.Puzzle.Lock.Size()
		switch isFailure, known := fails[c.Puzzle]; {
		case isFailure && (side <= s.side || side <= largestSide && len(failing) == 0):
			failing, s.side = append(failing, c), max(s.side, side)
		case !isFailure && known:
			passing = append(passing, c)
		}
	}
	s.failing, s.passing = spread(failing, perAnswer), spread(passing, perAnswer)
	return s, nil
}

// spread picks up to perAnswer cases that open and as many that do not, in turn, from all over the list.
func spread(cases []diagnose.Case, perAnswer int) []solver.Puzzle {
	const stride = 7 // shares no factor with perAnswer, so even the first few picks lie far apart
	var opening, shut, picked []solver.Puzzle
	for _, c := range cases {
		if c.Opens {
			opening = append(opening, c.Puzzle)
		} else {
			shut = append(shut, c.Puzzle)
		}
	}
	for i := range perAnswer {
		for _, puzzles := range [][]solver.Puzzle{opening, shut} {
			if len(puzzles) > perAnswer {
				picked = append(picked, puzzles[i*stride%perAnswer*len(puzzles)/perAnswer])
			} else if i < len(puzzles) {
				picked = append(picked, puzzles[i])
			}
		}
	}
	return picked
}

// orderFor returns the sample in the order that rules out wrong edits soonest. It starts with the
// probes: a few puzzles that the unedited version fails, as most of its edits will too.
func (s sample) orderFor(failing []solver.Puzzle) (puzzles []solver.Puzzle, probes int) {
	const mostProbes = 4
	for _, p := range failing {
		if len(puzzles) < mostProbes && p.Lock.Size() <= s.side {
			puzzles = append(puzzles, p)
		}
	}
	probes = len(puzzles)
	for _, p := range append(slices.Clone(s.passing), s.failing...) {
		if !slices.Contains(puzzles[:probes], p) {
			puzzles = append(puzzles, p)
		}
	}
	return puzzles, probes
}

// limit is how much work one call may do before it counts as endless. Some code fills a 58×58 board for every try.
func (s sample) limit() runner.Work {
	return runner.Work(s.side*s.side*s.side) * max(10_000, s.usual/8)
}
