package main

import (
	"log"
	"slices"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose/internal/facts"
	"example.com/lockkey/solver/diagnose/internal/wrong"
)

// A suspect is one variant of a mistake.
type suspect struct {
	mistake wrong.Mistake
	variant wrong.Variant
}

func (s suspect) outcome(p solver.Puzzle) wrong.Outcome { return s.mistake.Outcome(s.variant, p) }

func (s suspect) fails(p solver.Puzzle) bool { return s.outcome(p).Failed() }

// tellMistakesApart adds each mistake's counterexample, and a case for any two
// variants of different mistakes that still behave alike.
func (c *chooser) tellMistakesApart() {
	slices.SortStableFunc(c.cases, facts.Compare)
	var all []suspect
	for _, m := range wrong.Mistakes() {
		c.add(counterexample(m, c.cases))
		for _, v := range m.Variants {
			all = append(all, suspect{m, v})
		}
	}
	for i, a := range all {
		for _, b := range all[:i] {
			differ := func(p solver.Puzzle) bool {
				x, y := a.outcome(p), b.outcome(p)
				return x != y && x != wrong.Unpredictable && y != wrong.Unpredictable
			}
			if a.mistake.Name == b.mistake.Name || slices.ContainsFunc(c.cases, differ) {
				continue
			}
			found := c.find(func() (solver.Puzzle, bool) {
				m := 3 + c.rng.IntN(2)
				n := m + c.rng.IntN(2)
				p := c.cut(m, n, c.anywhere(m, n))
				return p, differ(p)
			})
			if !found {
				log.Printf("no case tells a variant of %s from one of %s", a.mistake.Name, b.mistake.Name)
			}
		}
	}
}
