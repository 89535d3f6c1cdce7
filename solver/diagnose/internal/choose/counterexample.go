package main

import (
	"log"
	"math/bits"
	"slices"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose/internal/wrong"
)

// mostMarks bounds the exhaustive search: it is the most key bumps plus lock grooves that a puzzle may have.
const mostMarks = 5

// counterexample returns the puzzle that illustrates a mistake's first variant.
// It has the smallest sizes, a key with bumps if that is possible, and then the
// fewest bumps and grooves. Above size 4 it is the first of the cases that fails.
func counterexample(m wrong.Mistake, cases []solver.Puzzle) solver.Puzzle {
	fails := suspect{m, m.Variants[0]}.fails
	first := slices.IndexFunc(cases, fails)
	if first < 0 {
		log.Fatalf("no case catches %s", m.Name)
	}
	keySize, lockSize := cases[first].Key.Size(), cases[first].Lock.Size()
	if lockSize > 4 {
		return cases[first]
	}
	cells := keySize*keySize + lockSize*lockSize
	for marks := 1; marks <= mostMarks; marks++ {
		for set := uint64(1)<<marks - 1; set < 1<<cells; set = nextWithAsManyBits(set) {
			p := solver.Puzzle{
				Key:  solver.NewGrid(keySize, func(r, c int) bool { return set>>(r*keySize+c)&1 == 1 }),
				Lock: solver.NewGrid(lockSize, func(r, c int) bool { return set>>(keySize*keySize+r*lockSize+c)&1 == 0 }),
			}
			if p.Key.Bumps() > 0 && fails(p) {
				return p
			}
		}
	}
	return cases[first]
}

func nextWithAsManyBits(set uint64) uint64 {
	carried := set + set&-set
	return carried | (set^carried)>>(2+bits.TrailingZeros64(set))
}
