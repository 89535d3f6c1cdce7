package solver

import "math/bits"

// Opens reports whether the key fits or the lock has no grooves.
// It does not allocate.
func (p Puzzle) Opens() bool {
	if p.Lock.Grooves() == 0 {
		return true
	}
	_, ok := p.FirstFit()
	return ok
}

// FirstFit returns the first placement with no collision and no gap, if there
// is one. A lock without grooves opens even if there is none.
// It does not allocate.
func (p Puzzle) FirstFit() (first Placement, ok bool) {
	p.eachFit(func(at Placement) bool {
		first, ok = at, true
		return false
	})
	return first, ok
}

// eachFit yields the fits in order, by the anchor search: the key has to cover
// the box around the grooves, and one of its bumps has to land on the first
// groove. That leaves few placements, and a look at five more cells rules out
// most of those, a whole row of them at a time.
func (p *Puzzle) eachFit(yield func(Placement) bool) {
	keys, grooves := [2]Grid{p.Key}, p.Lock
	grooves.invert()
	around, ok := grooves.bounds()
	if !ok {
		p.eachClearPlacement(yield)
		return
	}
	firstRow, firstCol := around.bottom-p.Key.size+1, around.right-p.Key.size+1
	if firstRow > around.top || firstCol > around.left {
		return
	}
	anchor := Cell{around.top, bits.TrailingZeros64(grooves.rows[around.top])}
	last := Cell{around.bottom, bits.Len64(grooves.rows[around.bottom]) - 1}
	// The key's columns that can lie on the anchor while the box stays covered.
	usable := uint64(1)<<(anchor.Col-firstCol+1) - uint64(1)<<(anchor.Col-around.left)
	// Before the first groove and after the last, the lock has bumps or has ended.
	before, above := allIf(anchor.Col > 0), allIf(anchor.Row > 0)
	after, below := allIf(last.Col < grooves.size-1), allIf(last.Row < grooves.size-1)

	for turns := range 4 {
		// A half turn is much cheaper than a quarter turn, so only one of those is made.
		key := &keys[turns%2]
		if turns == 1 {
			*key = p.Key.Turn(1)
		} else if turns > 1 {
			key.halfTurn()
		}
		for row := firstRow; row <= around.top; row++ {
			top, bottom := anchor.Row-row, last.Row-row
			onAnchor := key.rows[top] &^ (key.rows[top]<<1&before | key.row(top-1)&above)
			onLast := key.rows[bottom] &^ (key.rows[bottom]>>1&after | key.row(bottom+1)&below)
			// The rightmost bump goes first, as it gives the least offset.
			for bumps := usable & onAnchor & shift(onLast, anchor.Col-last.Col); bumps != 0; {
				bump := bits.Len64(bumps) - 1
				bumps &^= 1 << bump
				at := Placement{turns, row, anchor.Col - bump}
				if matches(key, &grooves, at, anchor.Row) && !yield(at) {
					return
				}
			}
		}
	}
}

// allIf returns a mask that keeps every column or none.
func allIf(keep bool) uint64 {
	if keep {
		return ^uint64(0)
	}
	return 0
}

// eachClearPlacement yields the fits of a lock that has no groove to anchor on.
func (p *Puzzle) eachClearPlacement(yield func(Placement) bool) {
	key, noGrooves := p.Key, Grid{size: p.Lock.size}
	first, last := p.Offsets()
	for turns := range 4 {
		for row := first; row <= last; row++ {
			for col := first; col <= last; col++ {
				at := Placement{turns, row, col}
				if matches(&key, &noGrooves, at, max(row, 0)) && !yield(at) {
					return
				}
			}
		}
		key.turn()
	}
}

// matches reports whether, in the lock's rows under the turned key, the key's
// bumps are exactly the grooves. It compares row start first and wraps around,
// since rows with grooves are the likeliest to differ.
func matches(key, grooves *Grid, at Placement, start int) bool {
	top, bottom := max(at.Row, 0), min(at.Row+key.size, grooves.size)
	full := grooves.fullRow()
	for r, left := start, bottom-top; left > 0; left-- {
		if shift(key.rows[r-at.Row], at.Col)&full != grooves.rows[r] {
			return false
		}
		if r++; r == bottom {
			r = top
		}
	}
	return true
}
