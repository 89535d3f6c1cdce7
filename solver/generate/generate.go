// Package generate makes puzzles. It is a part of the program, not a library:
// which puzzle a seed gives may change from one release to the next.
//
// A key is grown, a lock is cut to fit it, and the solver checks the result.
// Only integers and a generator with a fixed algorithm are used, so a seed gives
// the same puzzle on every platform.
package generate

import (
	"crypto/sha256"
	"math/rand/v2"

	"example.com/lockkey/solver"
)

// attempts bounds every search here, so that generating always ends.
const attempts = 40

func seeded(seed string) *rand.Rand { return rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed)))) }

// Opening returns a puzzle of these sizes that has exactly one way.
func Opening(keySize, lockSize int, seed string) solver.Puzzle {
	rng := seeded(seed)
	key, _ := growKey(rng, keySize)
	// The key may hang over an edge by a third of the smaller grid.
	spare := min(keySize, lockSize) / 3
	offset := func() int {
		return min(0, lockSize-keySize) - spare + rng.IntN(max(lockSize-keySize, keySize-lockSize)+2*spare+1)
	}
	for range attempts {
		p := cut(key, lockSize, solver.Placement{Turns: rng.IntN(4), Row: offset(), Col: offset()})
		if hasOneWay(p) {
			return p
		}
	}
	return plainest(keySize, lockSize)
}

// NearMiss returns a puzzle of these sizes that stays shut by a single cell.
func NearMiss(keySize, lockSize int, seed string) solver.Puzzle {
	p, rng := Opening(keySize, lockSize, seed), seeded(seed)
	var grooves []solver.Cell
	for i := range lockSize * lockSize {
		if !p.Lock.Bump(i/lockSize, i%lockSize) {
			grooves = append(grooves, solver.Cell{Row: i / lockSize, Col: i % lockSize})
		}
	}
	// The changed cell is in the keyhole or beside it, where it is not obvious.
	for range attempts {
		at, step := grooves[rng.IntN(len(grooves))], rng.IntN(len(steps)+1)
		if step < len(steps) {
			at = solver.Cell{Row: at.Row + steps[step].Row, Col: at.Col + steps[step].Col}
		}
		if spoilt := (solver.Puzzle{Key: p.Key, Lock: p.Lock.With(at.Row, at.Col, !p.Lock.Bump(at.Row, at.Col))}); !spoilt.Opens() {
			return spoilt
		}
	}
	p = plainest(keySize, lockSize)
	p.Key = p.Key.With(0, 0, false)
	return p
}

// cut returns the puzzle in which key fits at a placement.
func cut(key solver.Grid, lockSize int, at solver.Placement) solver.Puzzle {
	turned := key.Turn(at.Turns)
	return solver.Puzzle{Key: key, Lock: solver.NewGrid(lockSize, func(r, c int) bool { return !turned.Bump(r-at.Row, c-at.Col) })}
}

func hasOneWay(p solver.Puzzle) bool { return p.Lock.Grooves() > 0 && len(p.Ways()) == 1 }

// plainest is one bump for one groove, which has one way at any sizes. It is for
// those at which no better key has, such as a lock of a single cell.
func plainest(keySize, lockSize int) solver.Puzzle {
	key := solver.NewGrid(keySize, func(r, c int) bool { return r+c == 0 })
	return cut(key, lockSize, solver.Placement{Row: lockSize - 1, Col: lockSize - 1})
}
