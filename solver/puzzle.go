package solver

import (
	"iter"
	"math/bits"
)

// A Puzzle is a key and a lock. Either may be the larger.
type Puzzle struct{ Key, Lock Grid }

// A Placement turns the key clockwise by quarter turns, then lays its top-left
// cell on the lock's cell (Row, Col).
//
// The placements of a key of size M on a lock of size N are those in which the
// two overlap: Turns from 0 to 3, Row and Col from -(M-1) to N-1. Their order
// is by Turns, then Row, then Col.
type Placement struct{ Turns, Row, Col int }

// A Score counts what is wrong with a placement. A fit has the zero Score.
type Score struct {
	Collisions int // bumps of the key on bumps of the lock
	Gaps       int // grooves of the lock that no bump fills
}

// Wrong returns the number of collisions and gaps together.
func (s Score) Wrong() int { return s.Collisions + s.Gaps }

// Nearer reports whether s is the nearer miss: it has fewer collisions plus
// gaps, or as many with fewer gaps among them.
func (s Score) Nearer(other Score) bool {
	return s.Wrong() < other.Wrong() || s.Wrong() == other.Wrong() && s.Gaps < other.Gaps
}

// Offsets returns the least and the greatest Row or Col of a placement.
func (p Puzzle) Offsets() (first, last int) { return 1 - p.Key.size, p.Lock.size - 1 }

// Faults returns the lock's cells at which a placement has a collision or
// leaves a gap, in row order. The key may lie anywhere, off the lock too.
func (p Puzzle) Faults(at Placement) (collisions, gaps []Cell) {
	key := p.Key.Turn(at.Turns)
	for r, lock := range p.Lock.rows[:p.Lock.size] {
		keyRow := shift(key.Row(r-at.Row), at.Col)
		collisions = appendCells(collisions, r, keyRow&lock)
		gaps = appendCells(gaps, r, p.Lock.fullRow()&^(keyRow|lock))
	}
	return collisions, gaps
}

func appendCells(cells []Cell, row int, columns uint64) []Cell {
	for ; columns != 0; columns &= columns - 1 {
		cells = append(cells, Cell{row, bits.TrailingZeros64(columns)})
	}
	return cells
}

// Scores yields every placement in order, with its score.
func (p Puzzle) Scores() iter.Seq2[Placement, Score] {
	return func(yield func(Placement, Score) bool) {
		key, full, grooves := p.Key, p.Lock.fullRow(), p.Lock.Grooves()
		first, last := p.Offsets()
		for turns := range 4 {
			for row := first; row <= last; row++ {
				top, bottom := max(row, 0), min(row+key.size, p.Lock.size)
				keyRows := key.rows[top-row : bottom-row]
				for col := first; col <= last; col++ {
					score := Score{Gaps: grooves}
					for i, lock := range p.Lock.rows[top:bottom] {
						keyRow := shift(keyRows[i], col) & full
						score.Collisions += bits.OnesCount64(keyRow & lock)
						score.Gaps -= bits.OnesCount64(keyRow &^ lock)
					}
					if !yield(Placement{turns, row, col}, score) {
						return
					}
				}
			}
			key.turn()
		}
	}
}

// NearestMiss returns the placement with the fewest collisions plus gaps; on a
// tie the one with fewer gaps, and then the first in order. If the key fits,
// that is the first fit.
func (p Puzzle) NearestMiss() (Placement, Score) { return Nearest(p.Scores()) }

// Nearest picks the nearest miss among scored placements, by the rule of
// [Puzzle.NearestMiss]. It is for callers that filter [Puzzle.Scores] or track its progress.
func Nearest(scores iter.Seq2[Placement, Score]) (Placement, Score) {
	var nearest Placement
	best := Score{Gaps: MaxSize*MaxSize + 1}
	for at, score := range scores {
		if score.Nearer(best) {
			nearest, best = at, score
		}
	}
	return nearest, best
}
