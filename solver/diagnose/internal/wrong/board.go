package wrong

import (
	"math/bits"

	"example.com/lockkey/solver"
)

// The mistakes in this file are those of code that lays the key on a board.

// neverRestored adds every try to the same board.
func neverRestored(lock *solver.Grid) judge {
	n := lock.Size()
	board, overfull := make([]uint64, n), false
	return func(t *Try) bool {
		filled := true
		for r := range n {
			laid := t.laid(r, n)
			overfull = overfull || laid&(board[r]|lock.Row(r)) != 0
			board[r] |= laid
			filled = filled && board[r]|lock.Row(r) == columns(0, n)
		}
		return filled && !overfull
	}
}

// overwritten assigns the key's cells to the board, where it should add them.
func overwritten(lock *solver.Grid) judge {
	n := lock.Size()
	return everyRow(n, func(t *Try, r int) bool {
		m, left := t.Key.Size(), lock.Row(r)
		if r >= t.Row && r < t.Row+m {
			left &^= columns(t.Col, t.Col+m)
		}
		return t.laid(r, n)|left == columns(0, n)
	})
}

// sumOnly checks that the lock's cells add up to N², so a collision cancels a gap.
func sumOnly(lock *solver.Grid) judge {
	n, grooves := lock.Size(), lock.Grooves()
	return func(t *Try) bool {
		bumps := 0
		for r := range n {
			bumps += bits.OnesCount64(t.laid(r, n))
		}
		return bumps == grooves
	}
}

// wraps has no lower bound on rows, on columns or on both, so a negative index
// counts from the far side, as in Python.
func wraps(rows, cols bool) func(*solver.Grid) judge {
	return func(lock *solver.Grid) judge {
		n := lock.Size()
		return everyRow(n, func(t *Try, r int) bool {
			bumps := t.Key.Row(r - t.Row)
			if rows {
				bumps |= t.Key.Row(r - n - t.Row)
			}
			bumps <<= t.Col + n // the n lowest bits now hang over the left edge
			laid := bumps >> n
			if cols {
				laid |= bumps
			}
			return (laid^lock.Row(r))&columns(0, n) == columns(0, n)
		})
	}
}

// misplacedWindows models code that puts the lock at one offset on the board
// and checks the cells at another.
func misplacedWindows() []Variant {
	type offset func(m, n int) int
	var (
		zero       offset = func(_, _ int) int { return 0 }
		keyMinus2  offset = func(m, _ int) int { return m - 2 }
		keyMinus1  offset = func(m, _ int) int { return m - 1 }
		keySize    offset = func(m, _ int) int { return m }
		lockMinus1 offset = func(_, n int) int { return n - 1 }
		lockSize   offset = func(_, n int) int { return n }
	)
	var variants []Variant
	for _, pair := range [][2]offset{
		{keyMinus1, lockMinus1}, {keyMinus1, keySize}, {keyMinus1, keyMinus2}, {keyMinus1, zero},
		{keySize, keyMinus1}, {keySize, lockSize}, {lockSize, keySize}, {lockSize, lockMinus1},
	} {
		margin, window := pair[0], pair[1]
		wholeBoard := func(m, n int) (int, int) { return -margin(m, n), n - m + margin(m, n) }
		for _, offsets := range []span{nil, wholeBoard} {
			variants = append(variants, Variant{
				rows: offsets, cols: offsets,
				judge:     shiftedWindow(func(m, n int) int { return window(m, n) - margin(m, n) }),
				exception: unpredictableIf(func(m, n int) bool { return window(m, n) > 2*margin(m, n) }), // off the board
			})
		}
	}
	return variants
}

func shiftedWindow(shift func(m, n int) int) func(*solver.Grid) judge {
	return func(lock *solver.Grid) judge {
		n := lock.Size()
		return everyRow(n, func(t *Try, r int) bool {
			by := shift(t.Key.Size(), n)
			seen := moved(t.Key.Row(r+by-t.Row), t.Col-by) ^ moved(lock.Row(r+by), -by)
			return seen&columns(0, n) == columns(0, n)
		})
	}
}

// rowsIn32Bits models a padded board whose rows are 32-bit masks. The bits that
// do not fit are lost at the right or at the left, or the shift count wraps round
// as it does in Java and JavaScript: for each cell, or for a whole row.
func rowsIn32Bits() []Variant {
	type narrowing func(row uint64, shift, width int) uint32
	narrowed := func(margin func(m, n int) int, narrow narrowing) Variant {
		return Variant{judge: func(lock *solver.Grid) judge {
			n := lock.Size()
			return everyRow(n, func(t *Try, r int) bool {
				left := margin(t.Key.Size(), n)
				mask := func(row uint64, col int) uint32 { return narrow(row, left+col, n+2*left) }
				window := mask(columns(0, n), 0)
				return (mask(t.Key.Row(r-t.Row), t.Col)^mask(lock.Row(r), 0))&window == window
			})
		}}
	}
	least, lockSize := func(m, _ int) int { return m - 1 }, func(_, n int) int { return n }
	wholeRow := func(row uint64, shift, _ int) uint32 { return uint32(row) << (shift % 32) }
	return []Variant{
		narrowed(least, func(row uint64, shift, _ int) uint32 { return uint32(row<<shift) | uint32(row<<shift>>32) }),
		narrowed(least, func(row uint64, shift, _ int) uint32 { return uint32(row << shift) }),
		narrowed(least, func(row uint64, shift, width int) uint32 { return uint32(row << shift >> max(width-32, 0)) }),
		narrowed(least, wholeRow),
		narrowed(lockSize, wholeRow),
	}
}
