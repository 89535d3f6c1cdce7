// Package generate makes puzzles. It is a part of the program, not a library:
// which puzzle a seed gives may change from one release to the next.
//
// It draws a random key, cuts a lock that the key fits, and has the solver check
// the result. It uses only integers and a random generator with a fixed algorithm,
// so a seed gives the same puzzle on every platform.
package generate

import (
	"crypto/sha256"
	"math/rand/v2"

	"example.com/lockkey/solver"
)

// maxAttempts bounds every random search in this package, so that each one ends.
const maxAttempts = 40

func newRand(seed string) *rand.Rand { return rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed)))) }

// Opening returns a puzzle of these sizes that has exactly one way.
func Opening(keySize, lockSize int, seed string) solver.Puzzle {
	rng := newRand(seed)
	key, _ := growKey(rng, keySize)
	// The key may hang over an edge by a third of the smaller grid.
	overhang := min(keySize, lockSize) / 3
	offset := func() int {
		return min(0, lockSize-keySize) - overhang + rng.IntN(max(lockSize-keySize, keySize-lockSize)+2*overhang+1)
	}
	for range maxAttempts {
		p := cutLock(key, lockSize, solver.Placement{Turns: rng.IntN(4), Row: offset(), Col: offset()})
		if hasOneWay(p) {
			return p
		}
	}
	return singleBump(keySize, lockSize)
}

// NearMiss returns a puzzle of these sizes that does not open, but would if one cell were changed.
func NearMiss(keySize, lockSize int, seed string) solver.Puzzle {
	p, rng := Opening(keySize, lockSize, seed), newRand(seed)
	var grooves []solver.Cell
	for i := range lockSize * lockSize {
		if !p.Lock.Bump(i/lockSize, i%lockSize) {
			grooves = append(grooves, solver.Cell{Row: i / lockSize, Col: i % lockSize})
		}
	}
	// The changed cell is a groove or next to one, where the change is hard to spot.
	for range maxAttempts {
		at, step := grooves[rng.IntN(len(grooves))], rng.IntN(len(directions)+1)
		if step < len(directions) {
			at = solver.Cell{Row: at.Row + directions[step].Row, Col: at.Col + directions[step].Col}
		}
		if changed := (solver.Puzzle{Key: p.Key, Lock: p.Lock.With(at.Row, at.Col, !p.Lock.Bump(at.Row, at.Col))}); !changed.Opens() {
			return changed
		}
	}
	p = singleBump(keySize, lockSize)
	p.Key = p.Key.With(0, 0, false)
	return p
}

// cutLock returns a puzzle whose lock has grooves exactly where the key's bumps land at a placement.
func cutLock(key solver.Grid, lockSize int, at solver.Placement) solver.Puzzle {
	turned := key.Turn(at.Turns)
	return solver.Puzzle{Key: key, Lock: solver.NewGrid(lockSize, func(r, c int) bool { return !turned.Bump(r-at.Row, c-at.Col) })}
}

func hasOneWay(p solver.Puzzle) bool { return p.Lock.Grooves() > 0 && len(p.Ways()) == 1 }

// singleBump returns a key with one bump and a lock with one groove, which has
// exactly one way at any sizes. It is the fallback when the random search finds
// no such puzzle, as for a 1×1 lock.
func singleBump(keySize, lockSize int) solver.Puzzle {
	key := solver.NewGrid(keySize, func(r, c int) bool { return r+c == 0 })
	return cutLock(key, lockSize, solver.Placement{Row: lockSize - 1, Col: lockSize - 1})
}
