package fix

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// A quota is a number of random puzzles to draw with one generator, and the range of their locks' sizes.
type quota struct {
	count, smallest, largest int
	draw                     func(*rand.Rand, int) solver.Puzzle
}

// required are the random puzzles that every fix passes. A usual solution's time
// grows with the fourth power of the side, so most of them are small.
var required = []quota{
	{600, 3, 3, randomPuzzle}, {340, 4, 4, randomPuzzle}, {42, 5, 6, randomPuzzle},
	{10, 7, 11, randomPuzzle}, {2, 12, 19, randomPuzzle}, {1, 20, 20, randomPuzzle},
	{4, 12, 14, coveredPuzzle}, {1, 20, 20, coveredPuzzle},
}

// Code that passes the required puzzles within fastEnough gets extra, larger ones for a short time.
const (
	fastEnough       = 4 * time.Second
	mostExtraPuzzles = 1000
	extraTime        = time.Second
)

// A confirmer decides whether a candidate is right.
type confirmer struct {
	Request
	random *rand.Rand
	// counterexamples are puzzles that the original or a candidate has failed. They
	// run first, the latest at the front.
	counterexamples []solver.Puzzle

	candidate string // the source that is being confirmed
	passed    int    // the puzzles that it has passed so far
}

// prospect describes the candidate that is being confirmed, once it has passed
// enough puzzles to tell the user.
func (c *confirmer) prospect() Prospect {
	const enough = 1000
	if c.passed < enough {
		return Prospect{}
	}
	return Prospect{Compare(c.Source, c.candidate).Lines(), c.passed}
}

// A verdict is the outcome of a confirmation.
type verdict struct {
	passed         bool
	puzzles        int           // how many random puzzles it passed
	counterexample solver.Puzzle // the puzzle that it failed, if it did not pass
}

func newConfirmer(request Request) *confirmer {
	c := &confirmer{Request: request, random: rand.New(rand.NewPCG(request.Seed, 0))}
	if len(request.Failures) > 0 {
		c.counterexamples = []solver.Puzzle{request.Failures[0].Puzzle}
	}
	return c
}

// confirm runs a source as Check would, on every case, and on random puzzles drawn for it alone.
func (c *confirmer) confirm(ctx context.Context, source string) (verdict, error) {
	v, err := c.passes(ctx, source, c.counterexamples)
	if !v.passed {
		return v, err
	}
	start := time.Now()
	c.candidate, c.passed = source, 0 // The counterexamples may come again among the cases.
	v, err = c.passes(ctx, source, c.casesAndRequiredPuzzles())
	if !v.passed {
		return v, err
	}
	for _, q := range required {
		v.puzzles += q.count
	}
	if time.Since(start) > fastEnough {
		return v, nil
	}
	return c.tryExtraPuzzles(ctx, source, v), nil
}

// casesAndRequiredPuzzles returns the kit's cases and the required random puzzles, without
// repeats. The smallest come first, so that a wrong candidate costs little.
func (c *confirmer) casesAndRequiredPuzzles() []solver.Puzzle {
	var bySide [solver.MaxSize + 1][]solver.Puzzle
	added := map[solver.Puzzle]bool{}
	add := func(p solver.Puzzle) {
		if !added[p] {
			added[p], bySide[p.Lock.Size()] = true, append(bySide[p.Lock.Size()], p)
		}
	}
	for _, known := range diagnose.Cases() {
		add(known.Puzzle)
	}
	for _, q := range required {
		for wanted := len(added) + q.count; len(added) < wanted; {
			c.Proceed() // called only to yield the thread; stopping here would confirm a fix on too few puzzles
			add(q.draw(c.random, q.smallest+c.random.IntN(q.largest-q.smallest+1)))
		}
	}
	return slices.Concat(bySide[:]...)
}

// tryExtraPuzzles runs a source that has passed on further random puzzles. If the
// runner returns an error, the verdict so far stands.
func (c *confirmer) tryExtraPuzzles(ctx context.Context, source string, v verdict) verdict {
	const smallest, largest = 5, 20
	start := time.Now()
	for extra := 0; extra < mostExtraPuzzles && time.Since(start) < extraTime; extra++ {
		side := smallest + min(c.random.IntN(largest-smallest+1), c.random.IntN(largest-smallest+1), extra)
		next, err := c.passes(ctx, source, []solver.Puzzle{randomPuzzle(c.random, side)})
		if err != nil {
			break
		}
		if !next.passed {
			return next
		}
		v.puzzles++
	}
	return v
}

// passes runs a source on puzzles up to its first failure, in batches short enough for other work to get a turn.
func (c *confirmer) passes(ctx context.Context, source string, puzzles []solver.Puzzle) (verdict, error) {
	const workPerBatch = 20000
	for len(puzzles) > 0 {
		count, work, limit := 0, 0, time.Duration(0)
		for ; count < len(puzzles) && work < workPerBatch; count++ {
			side := puzzles[count].Lock.Size()
			work, limit = work+side*side*side*side, max(limit, runner.Limit(puzzles[count]))
		}
		results, err := c.Runner.Try(ctx, runner.Batch{
			Puzzles: puzzles[:count], Limit: limit,
			Trials: []runner.Trial{{Source: source, Cases: firstIndexes(count), MaxFailures: 1}},
		})
		if err != nil {
			return verdict{}, err
		}
		outcomes := results[0].Outcomes
		for i, p := range puzzles[:count] {
			if i >= len(outcomes) || outcomes[i] != runner.Right {
				c.remember(p)
				c.passed = 0
				return verdict{counterexample: p}, nil
			}
		}
		puzzles, c.passed = puzzles[count:], c.passed+count
	}
	return verdict{passed: true}, nil
}

func (c *confirmer) remember(counterexample solver.Puzzle) {
	if !slices.Contains(c.counterexamples, counterexample) {
		c.counterexamples = append([]solver.Puzzle{counterexample}, c.counterexamples...)
	}
}
