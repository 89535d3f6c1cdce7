package main

import (
	"log"
	"math/rand/v2"
	"slices"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose/internal/facts"
)

// attempts bounds each random search. It is many times the 512 keys of size 3.
const attempts = 20000

type chooser struct {
	rng   *rand.Rand
	cases []solver.Puzzle
}

func chooseCases() []solver.Puzzle {
	c := chooser{rng: rand.New(rand.NewPCG(60059, 1))}
	for _, size := range facts.MappedSizes() {
		c.everyPlacement(size[0], size[1])
	}
	for _, size := range [][2]int{{3, 3}, {3, 3}, {3, 4}, {4, 4}, {3, 5}, {4, 5}} {
		c.faultInEveryCell(size[0], size[1])
	}
	for _, size := range [][2]int{{3, 3}, {3, 4}, {4, 4}, {5, 6}} {
		c.mirrorImages(size[0], size[1])
		c.emptyAndFull(size[0], size[1])
	}
	for _, size := range [][2]int{{4, 5}, {5, 5}, {4, 6}, {6, 6}, {5, 7}, {3, 8}, {7, 10}} {
		c.farOffsets(size[0], size[1])
		c.onlyFit(size[0], size[1], solver.Placement{Turns: c.rng.IntN(4)})
		c.singleFault(size[0], size[1], solver.Cell{Row: size[1] - 1, Col: size[1] - 1}, true)
		c.singleFault(size[0], size[1], solver.Cell{Row: size[1] - 1, Col: size[1] - 2}, false)
	}
	c.largeCases()
	c.tellMistakesApart()
	slices.SortStableFunc(c.cases, facts.Compare)
	return c.cases
}

// add reports whether it took a puzzle. It refuses a repeat, and the disputed
// case on which right solutions differ: open, but without a fit.
func (c *chooser) add(p solver.Puzzle) bool {
	_, fits := p.FirstFit()
	if fits != p.Opens() || slices.Contains(c.cases, p) {
		return false
	}
	c.cases = append(c.cases, p)
	return true
}

// find adds the first new puzzle that propose approves of.
func (c *chooser) find(propose func() (solver.Puzzle, bool)) bool {
	for range attempts {
		p, ok := propose()
		if ok {
			ok = c.add(p)
		}
		if ok {
			return true
		}
	}
	return false
}

// cut returns a random key and the lock that it fits at a placement.
func (c *chooser) cut(m, n int, at solver.Placement) solver.Puzzle {
	density := 0.2 + 0.8*c.rng.Float64()
	key := solver.NewGrid(m, func(_, _ int) bool { return c.rng.Float64() < density })
	turned := key.Turn(at.Turns)
	lock := solver.NewGrid(n, func(r, col int) bool { return !turned.Bump(r-at.Row, col-at.Col) })
	return solver.Puzzle{Key: key, Lock: lock}
}

func (c *chooser) anywhere(m, n int) solver.Placement {
	return solver.Placement{Turns: c.rng.IntN(4), Row: c.rng.IntN(m+n-1) - m + 1, Col: c.rng.IntN(m+n-1) - m + 1}
}

func (c *chooser) everyPlacement(m, n int) {
	for at := range (solver.Puzzle{Key: filled(m, false), Lock: filled(n, false)}).Scores() {
		if at.Turns == 0 || !oneCellOverlap(m, n, at) {
			c.onlyFit(m, n, at)
		}
	}
}

func oneCellOverlap(m, n int, at solver.Placement) bool {
	return (at.Row == 1-m || at.Row == n-1) && (at.Col == 1-m || at.Col == n-1)
}

// onlyFit adds a puzzle that fits at one placement and nowhere else. Where key
// and lock overlap in a single cell, no such puzzle exists: all four corners of
// the key have to be bumps, so every turn fits. There the offset alone is unique.
func (c *chooser) onlyFit(m, n int, at solver.Placement) {
	corner := oneCellOverlap(m, n, at)
	found := c.find(func() (solver.Puzzle, bool) {
		p := c.cut(m, n, at)
		f := facts.Of(p)
		return p, len(f.Fits) == 1 || corner && f.OneOffset()
	})
	if !found {
		log.Fatalf("no puzzle of sizes %d and %d fits only at %v", m, n, at)
	}
}

func (c *chooser) farOffsets(m, n int) {
	for _, at := range []solver.Placement{
		{Row: 1 - m, Col: 1 - m}, {Turns: 1, Row: 1 - m, Col: n - 2}, {Turns: 3, Row: n - 2, Col: 1 - m}, {Row: n - 1, Col: n - 1},
	} {
		c.onlyFit(m, n, at)
	}
}

func (c *chooser) faultInEveryCell(m, n int) {
	for i := range n * n {
		c.singleFault(m, n, solver.Cell{Row: i / n, Col: i % n}, true)
		c.singleFault(m, n, solver.Cell{Row: i / n, Col: i % n}, false)
	}
}

// singleFault adds a puzzle that stays shut for one collision or gap in a cell.
func (c *chooser) singleFault(m, n int, cell solver.Cell, collision bool) {
	found := c.find(func() (solver.Puzzle, bool) {
		p := c.cut(m, n, c.anywhere(m, n))
		changes := p.Lock.Bump(cell.Row, cell.Col) != collision
		p.Lock = p.Lock.With(cell.Row, cell.Col, collision)
		return p, changes && !p.Opens()
	})
	if !found {
		log.Fatalf("no puzzle of sizes %d and %d has its only fault at %v", m, n, cell)
	}
}

// mirrorImages adds shut puzzles that each turn of the mirror image opens.
func (c *chooser) mirrorImages(m, n int) {
	for turns := range 4 {
		c.find(func() (solver.Puzzle, bool) {
			at := c.anywhere(m, n)
			at.Turns = turns
			p := c.cut(m, n, at)
			p.Key = p.Key.Mirror()
			return p, !p.Opens()
		})
	}
}

func filled(size int, bump bool) solver.Grid {
	return solver.NewGrid(size, func(_, _ int) bool { return bump })
}

func (c *chooser) emptyAndFull(m, n int) {
	empty, full := filled(m, false), filled(m, true)
	for _, key := range []solver.Grid{empty, full, empty.With(1, 1, true), full.With(0, 0, false)} {
		for _, lock := range []solver.Grid{filled(n, false), filled(n, true), filled(n, true).With(1, 1, false)} {
			c.add(solver.Puzzle{Key: key, Lock: lock})
		}
	}
}
