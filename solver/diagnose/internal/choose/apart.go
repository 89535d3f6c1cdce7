package main

import (
	"log"
	"slices"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose/internal/wrong"
)

// A suspect is one variant of a mistake.
type suspect struct {
	mistake wrong.Mistake
	variant wrong.Variant
	first   bool
}

func suspects() []suspect {
	var all []suspect
	for _, m := range wrong.Mistakes() {
		for i, v := range m.Variants {
			all = append(all, suspect{m, v, i == 0})
		}
	}
	return all
}

func (s suspect) fails(p solver.Puzzle) bool { return s.mistake.ShowsOn(p) && s.variant.Fails(p) }

// tellMistakesApart adds each mistake's smallest counterexample, and a case
// for any two variants of different mistakes that still answer alike.
func (c *chooser) tellMistakesApart() {
	for _, m := range wrong.Mistakes() {
		c.add(m.Counterexample())
	}
	all := suspects()
	for i, a := range all {
		for _, b := range all[:i] {
			differ := func(p solver.Puzzle) bool { return p.Lock.Grooves() > 0 && a.fails(p) != b.fails(p) }
			if a.mistake.Name == b.mistake.Name || slices.ContainsFunc(c.cases, differ) {
				continue
			}
			if !c.find(func() (solver.Puzzle, bool) { p := c.cut(3, 4, c.anywhere(3, 4)); return p, differ(p) }) {
				log.Fatalf("nothing tells %s from %s", a.mistake.Name, b.mistake.Name)
			}
		}
	}
}

const quickCount = 13

// chooseQuick takes small cases greedily, then exchanges one at a time for as
// long as that lessens the confusion.
func chooseQuick(cases []solver.Puzzle) []solver.Puzzle {
	all := suspects()
	var failedBy [][]bool
	for _, p := range cases {
		if p.Lock.Size() > 4 {
			break
		}
		failed := make([]bool, len(all))
		for i, s := range all {
			failed[i] = s.fails(p)
		}
		failedBy = append(failedBy, failed)
	}
	// A size fixed at the example's is on no list, so one slot keeps a larger key.
	allowed := func(slot, i int) bool { return slot > 0 || cases[i].Key.Size() > 3 && cases[i].Opens() }

	var chosen []int
	for improved := true; improved; {
		improved = false
		for slot := range quickCount {
			if slot == len(chosen) {
				chosen = append(chosen, -1)
			}
			for i := range failedBy {
				if !allowed(slot, i) || slices.Contains(chosen, i) {
					continue
				}
				trial := slices.Clone(chosen)
				trial[slot] = i
				if chosen[slot] < 0 || confusion(all, failedBy, trial) < confusion(all, failedBy, chosen) {
					chosen, improved = trial, true
				}
			}
		}
	}
	slices.Sort(chosen)
	var quick []solver.Puzzle
	for _, i := range chosen {
		quick = append(quick, cases[i])
	}
	return quick
}

// confusion weighs what chosen cases leave open: a variant that passes them
// all is worst, then two mistakes that fail alike, the textbook forms first.
func confusion(all []suspect, failedBy [][]bool, chosen []int) int {
	ticks := make([]int, len(all))
	total := 0
	for s := range all {
		for slot, i := range chosen {
			if failedBy[i][s] {
				ticks[s] |= 1 << slot
			}
		}
		if ticks[s] == 0 {
			total += 1000
		}
		for other := range s {
			if ticks[s] == ticks[other] && all[s].mistake.Name != all[other].mistake.Name {
				total++
				if all[s].first && all[other].first {
					total += 10
				}
			}
		}
	}
	return total
}
