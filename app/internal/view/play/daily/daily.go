// Package daily makes the five locks of a date.
//
// A released set must never change, so nothing here may be tuned, not even the
// order in which random numbers are drawn. For the same reason the package uses
// only integers, its own random generator and the rules in package solver, and
// shares no code with package generate. Other puzzles need a new version beside
// this one, for dates after its release.
package daily

import (
	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/solver"
)

// version is part of every seed.
const version = 1

// Count is the number of locks in a set.
const Count = 5

// A recipe says what one of the five locks is like.
type recipe struct {
	keySize, bumps, lockSize int
	turns, offsets           span // of the placement at which the lock is cut
	grooves                  span
	decoys                   span // placements that miss by one or two cells
}

// The first lock shows the whole key, and the second most of it. The last two
// are smaller than their keys, so the grooves may match any part of the key.
var recipes = [Count]recipe{
	{3, 5, 5, span{0, 1}, span{0, 2}, span{5, 5}, span{0, 99}},
	{4, 8, 5, span{1, 3}, span{-1, 2}, span{6, 7}, span{1, 2}},
	{5, 13, 5, span{1, 3}, span{-2, 2}, span{6, 8}, span{2, 3}},
	{6, 19, 4, span{1, 3}, span{-3, 1}, span{6, 8}, span{3, 5}},
	{8, 34, 4, span{1, 3}, span{-4, 0}, span{7, 9}, span{5, 99}},
}

// Locks returns the puzzles of a day, the easiest first. On four days in five,
// one lock after the first cannot open. Every other lock has exactly one fit.
func Locks(day address.Day) (locks [Count]solver.Puzzle) {
	rng := &random{version<<32 | uint64(day)}
	// A draw of Count means that all five open. That is as likely as each choice of a shut
	// lock, so after four have opened, the last is still an even chance.
	shut := rng.within(span{1, Count})
	for i, r := range recipes {
		locks[i] = r.puzzle(rng, i != shut)
	}
	return locks
}

// puzzle draws candidates until one meets the recipe. A lock that stays shut is
// cut from a forged key and meets the same recipe, so it looks like any other.
func (r recipe) puzzle(rng *random, opens bool) solver.Puzzle {
	const cutsPerKey = 16 // growing a key is slower than cutting a lock
	mirror := rng.below(2) == 0
	for {
		key := growKey(rng, r.keySize, r.bumps)
		cutter := key
		if !opens {
			cutter = forge(rng, key, mirror)
		}
		for range cutsPerKey {
			p := solver.Puzzle{Key: key, Lock: r.cutLock(rng, cutter)}
			if !r.grooves.holds(p.Lock.Grooves()) || p.Opens() != opens {
				continue
			}
			if fits, decoys := census(p); fits <= 1 && r.decoys.holds(decoys) {
				return p
			}
		}
	}
}

// cutLock returns a lock with grooves where a key's bumps land at a random placement.
func (r recipe) cutLock(rng *random, key solver.Grid) solver.Grid {
	turned := key.Turn(rng.within(r.turns))
	top, left := rng.within(r.offsets), rng.within(r.offsets)
	return solver.NewGrid(r.lockSize, func(row, col int) bool { return !turned.Bump(row-top, col-left) })
}

// census counts the placements that fit, and those that miss by one or two cells.
func census(p solver.Puzzle) (fits, decoys int) {
	for _, score := range p.Scores() {
		switch score.Wrong() {
		case 0:
			fits++
		case 1, 2:
			decoys++
		}
	}
	return fits, decoys
}
