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
// groove. That leaves few placements, and most of those fail in their first row.
func (p *Puzzle) eachFit(yield func(Placement) bool) {
	key, grooves := p.Key, p.Lock
	grooves.invert()
	around, ok := grooves.bounds()
	if !ok {
		p.eachClearPlacement(yield)
		return
	}
	firstRow, firstCol := around.bottom-key.size+1, around.right-key.size+1
	if firstRow > around.top || firstCol > around.left {
		return
	}
	anchor := Cell{around.top, bits.TrailingZeros64(grooves.rows[around.top])}
	// The key's columns that can lie on the anchor while the box stays covered.
	usable := uint64(1)<<(anchor.Col-firstCol+1) - uint64(1)<<(anchor.Col-around.left)

	for turns := range 4 {
		if turns > 0 {
			key.turn()
		}
		for row := firstRow; row <= around.top; row++ {
			// The rightmost bump goes first, as it gives the least offset.
			for bumps := key.rows[anchor.Row-row] & usable; bumps != 0; {
				bump := bits.Len64(bumps) - 1
				bumps &^= 1 << bump
				at := Placement{turns, row, anchor.Col - bump}
				if matches(&key, &grooves, at, anchor.Row) && !yield(at) {
					return
				}
			}
		}
	}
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
