package fix

import (
	"context"
	"hash/crc32"
	"math/rand/v2"
	"slices"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// A quota is a number of random puzzles to draw with one generator, and the range of their locks' sizes.
type quota struct {
	count, smallest, largest int
	draw                     func(*rand.Rand, int) solver.Puzzle
}

// required are the random puzzles that every fix passes. A usual solution's work
// grows with the fourth power of the side, so most of them are small.
var required = []quota{
	{600, 3, 3, randomPuzzle}, {340, 4, 4, randomPuzzle}, {42, 5, 6, randomPuzzle},
	{10, 7, 11, randomPuzzle}, {2, 12, 19, randomPuzzle}, {1, 20, 20, randomPuzzle},
	{4, 12, 14, coveredPuzzle}, {1, 20, 20, coveredPuzzle},
}

// Code that passes the required puzzles with little work gets extra, larger ones. Work is in units of runner.Pace.
const (
	littleWork       = 4
	extraWork        = 1
	mostExtraPuzzles = 1000
)

// A confirmer decides whether a candidate is right.
type confirmer struct {
	Request
	random *rand.Rand
	// counterexamples are puzzles that the original or a candidate has failed. They
	// run first, the latest at the front.
	counterexamples []solver.Puzzle

	work runner.Work // of the confirmation so far
}

// A verdict is the outcome of a confirmation.
type verdict struct {
	passed         bool
	puzzles        int           // how many random puzzles it passed
	counterexample solver.Puzzle // the puzzle that it failed, if it did not pass
}

func newConfirmer(request Request) *confirmer {
	seed := crc32.ChecksumIEEE([]byte(request.Source))
	c := &confirmer{Request: request, random: rand.New(rand.NewPCG(uint64(seed), 0))}
	if len(request.Failures) > 0 {
		c.counterexamples = []solver.Puzzle{request.Failures[0].Puzzle}
	}
	return c
}

// confirm runs a source as Check would, on every case, and on random puzzles drawn for it alone.
func (c *confirmer) confirm(ctx context.Context, source string) (verdict, error) {
	v, err := c.passes(ctx, source, c.counterexamples, ignore)
	if !v.passed {
		return v, err
	}
	c.work = 0
	v, err = c.passes(ctx, source, c.casesAndRequiredPuzzles(), func(passed int) { c.tell(source, passed) })
	if !v.passed {
		c.tell(source, 0)
		return v, err
	}
	for _, q := range required {
		v.puzzles += q.count
	}
	if c.work > littleWork*runner.Pace(c.Language) {
		return v, nil
	}
	return c.tryExtraPuzzles(ctx, source, v)
}

// tell reports a candidate's lines early, once it has passed enough puzzles to be a good guess.
func (c *confirmer) tell(source string, passed int) {
	const enough = 1000
	prospect := protocol.Search{State: protocol.Searching}
	if passed >= enough {
		prospect.Lines, prospect.Puzzles = Compare(c.Source, source).Lines(), passed
	}
	c.OnProspect(prospect)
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
			add(q.draw(c.random, q.smallest+c.random.IntN(q.largest-q.smallest+1)))
		}
	}
	return slices.Concat(bySide[:]...)
}

// tryExtraPuzzles runs a source that has passed on further random puzzles.
func (c *confirmer) tryExtraPuzzles(ctx context.Context, source string, v verdict) (verdict, error) {
	const smallest, largest = 5, 20
	enough := c.work + extraWork*runner.Pace(c.Language)
	for extra := 0; extra < mostExtraPuzzles && c.work < enough; extra++ {
		side := smallest + min(c.random.IntN(largest-smallest+1), c.random.IntN(largest-smallest+1), extra)
		if next, err := c.passes(ctx, source, []solver.Puzzle{randomPuzzle(c.random, side)}, ignore); !next.passed {
			return next, err
		}
		v.puzzles++
	}
	return v, nil
}

func ignore(int) {}

// passes runs a source on puzzles up to its first failure. It does so in short batches, and tells how many have passed after each.
func (c *confirmer) passes(ctx context.Context, source string, puzzles []solver.Puzzle, onPassed func(int)) (verdict, error) {
	const sizePerBatch = 20000 // the sum of the fourth powers of the sides
	for passed := 0; passed < len(puzzles); onPassed(passed) {
		batch := runner.Batch{}
		for size := 0; size < sizePerBatch && passed+len(batch.Puzzles) < len(puzzles); {
			p := puzzles[passed+len(batch.Puzzles)]
			side := p.Lock.Size()
			size += side * side * side * side
			batch.Puzzles, batch.Limit = append(batch.Puzzles, p), max(batch.Limit, runner.Limit(c.Language, p))
		}
		batch.Trials = []runner.Trial{{Source: source, Cases: firstIndexes(len(batch.Puzzles)), MaxFailures: 1}}
		results, err := c.Runner.Try(ctx, batch)
		if err != nil {
			return verdict{}, err
		}
		c.work += results[0].Work
		for i, p := range batch.Puzzles {
			if outcomes := results[0].Outcomes; i >= len(outcomes) || outcomes[i] != runner.Right {
				c.remember(p)
				return verdict{counterexample: p}, nil
			}
		}
		passed += len(batch.Puzzles)
	}
	return verdict{passed: true}, nil
}

func (c *confirmer) remember(counterexample solver.Puzzle) {
	if !slices.Contains(c.counterexamples, counterexample) {
		c.counterexamples = append([]solver.Puzzle{counterexample}, c.counterexamples...)
	}
}
