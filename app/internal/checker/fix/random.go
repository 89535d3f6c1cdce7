package fix

import (
	"math/rand/v2"

	"example.com/lockkey/solver"
)

// randomPuzzle returns a puzzle within the contest's limits with a lock of that side.
//
// Two independent random grids almost never fit, and teach little. So the lock is cut
// for the key, at any placement, and half the time something is then spoilt.
func randomPuzzle(random *rand.Rand, lockSide int) solver.Puzzle {
	const smallestKey = 3
	for {
		keySide, density := smallestKey+random.IntN(lockSide-smallestKey+1), 1+random.IntN(8)
		key := solver.NewGrid(keySide, func(int, int) bool { return random.IntN(10) < density })
		turned := key.Turn(random.IntN(4))
		row, col := randomOffset(random, keySide, lockSide), randomOffset(random, keySide, lockSide)
		lock := solver.NewGrid(lockSide, func(r, c int) bool { return !turned.Bump(r-row, c-col) })

		flip := func(g solver.Grid, r, c int) solver.Grid { return g.With(r, c, !g.Bump(r, c)) }
		switch random.IntN(8) {
		case 0:
			key = key.Mirror()
		case 1:
			key = flip(key, random.IntN(keySide), random.IntN(keySide))
		case 2:
			lock = flip(lock, random.IntN(lockSide), random.IntN(lockSide))
		case 3: // one groove moves, so that counting is not enough
			for range 2 {
				lock = flip(lock, row+random.IntN(keySide), col+random.IntN(keySide))
			}
		}
		// Right solutions differ on some locks without grooves; the cases hold those on which they agree.
		if lock.Grooves() > 0 {
			return solver.Puzzle{Key: key, Lock: lock}
		}
	}
}

// coveredPuzzle returns a puzzle that opens, with a key that covers almost all of a lock of that side.
// Cells packed into strings, digits or 32 bits get confused only when there are grooves far apart.
func coveredPuzzle(random *rand.Rand, lockSide int) solver.Puzzle {
	key := solver.NewGrid(lockSide, func(int, int) bool { return random.IntN(3) > 0 })
	turned, row, col := key.Turn(random.IntN(4)), random.IntN(3)-1, random.IntN(3)-1
	return solver.Puzzle{Key: key, Lock: solver.NewGrid(lockSide, func(r, c int) bool { return !turned.Bump(r-row, c-col) })}
}

// randomOffset favours the first and the last offset, which wrong ranges leave out.
func randomOffset(random *rand.Rand, keySide, lockSide int) int {
	first, last := 1-keySide, lockSide-1
	return min(last, max(first, first-1+random.IntN(last-first+3)))
}
