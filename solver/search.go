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

// eachFit yields the fits in order, using the anchor search. The key has to cover
// the grooves' bounding box, and one of its bumps has to land on the first groove
// (the anchor). That leaves few placements. Most of those are ruled out by five
// more cells: the last groove, the cells above and left of the anchor, and the
// cells below and right of the last groove. Bit masks test all columns at once.
func (p *Puzzle) eachFit(yield func(Placement) bool) {
	keys, grooves := [2]Grid{p.Key}, p.Lock
	grooves.invert()
	grooveBox, ok := grooves.bounds()
	if !ok {
		p.eachFitWithoutGrooves(yield)
		return
	}
	firstRow, firstCol := grooveBox.bottom-p.Key.size+1, grooveBox.right-p.Key.size+1
	if firstRow > grooveBox.top || firstCol > grooveBox.left {
		return
	}
	anchor := Cell{grooveBox.top, bits.TrailingZeros64(grooves.rows[grooveBox.top])}
	last := Cell{grooveBox.bottom, bits.Len64(grooves.rows[grooveBox.bottom]) - 1}
	// The key's columns that can lie on the anchor while the key covers the bounding box.
	usable := uint64(1)<<(anchor.Col-firstCol+1) - uint64(1)<<(anchor.Col-grooveBox.left)
	// The cells before the first groove and after the last are bumps, so the key
	// must have none there. Each mask is zero if its cell is outside the lock.
	before, above := maskIf(anchor.Col > 0), maskIf(anchor.Row > 0)
	after, below := maskIf(last.Col < grooves.size-1), maskIf(last.Row < grooves.size-1)

	for turns := range 4 {
		// A half turn is much cheaper than a quarter turn, so 180° and 270° are made from 0° and 90°.
		key := &keys[turns%2]
		if turns == 1 {
			*key = p.Key.Turn(1)
		} else if turns > 1 {
			key.halfTurn()
		}
		for row := firstRow; row <= grooveBox.top; row++ {
			top, bottom := anchor.Row-row, last.Row-row
			onAnchor := key.rows[top] &^ (key.rows[top]<<1&before | key.row(top-1)&above)
			onLast := key.rows[bottom] &^ (key.rows[bottom]>>1&after | key.row(bottom+1)&below)
			// The rightmost bump goes first, because it gives the smallest Col.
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

// maskIf returns a mask of all columns if keep is true, and of none otherwise.
func maskIf(keep bool) uint64 {
	if keep {
		return ^uint64(0)
	}
	return 0
}

// eachFitWithoutGrooves yields the fits of a lock that has no grooves, by trying every placement.
func (p *Puzzle) eachFitWithoutGrooves(yield func(Placement) bool) {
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
// bumps are exactly the grooves. It begins with the row numbered start and wraps
// around, because rows with grooves are the most likely to differ.
func matches(key, grooves *Grid, at Placement, start int) bool {
	top, bottom := max(at.Row, 0), min(at.Row+key.size, grooves.size)
	full := grooves.fullRow()
	for r, left := start, bottom-top; left > 0; left-- {
		if shift(key.rows[r-at.Row], at.Col)&full != grooves.rows[r] {
			return false
		}
		r++
		if r == bottom {
			r = top
		}
	}
	return true
}
