package wrong

import (
	"math/bits"

	"example.com/lockkey/solver"
)

// A judge decides the tries on one lock, in the order in which they are made.
type judge func(*Try) bool

// laid returns the key's bumps in a row of a lock of size n.
func (t *Try) laid(row, n int) uint64 {
	return t.Key.Row(row-t.Row) << max(t.Col, 0) >> max(-t.Col, 0) & columns(0, n)
}

// columns selects those from first up to, but without, end.
func columns(first, end int) uint64 { return (1<<end - 1) &^ (1<<max(first, 0) - 1) }

// sumsToOne checks the lock's rows from top up to end, in some of its columns.
func (t *Try) sumsToOne(lock *solver.Grid, top, end int, checked uint64) bool {
	n := lock.Size()
	for r := max(top, 0); r < min(end, n); r++ {
		if ^(t.laid(r, n)^lock.Row(r))&checked&columns(0, n) != 0 {
			return false
		}
	}
	return true
}

func exact(lock *solver.Grid) judge {
	n := lock.Size()
	return func(t *Try) bool { return t.sumsToOne(lock, 0, n, columns(0, n)) }
}

func keySizedWindow(lock *solver.Grid) judge {
	return func(t *Try) bool { return t.sumsToOne(lock, 0, t.Key.Size(), columns(0, t.Key.Size())) }
}

func underKey(lock *solver.Grid) judge {
	return func(t *Try) bool {
		return t.sumsToOne(lock, t.Row, t.Row+t.Key.Size(), columns(t.Col, t.Col+t.Key.Size()))
	}
}

func boxAroundGrooves(lock *solver.Grid) judge {
	n := lock.Size()
	top, end, used := n, 0, uint64(0)
	for r := range n {
		if grooves := columns(0, n) &^ lock.Row(r); grooves != 0 {
			top, end, used = min(top, r), r+1, used|grooves
		}
	}
	return func(t *Try) bool {
		return t.sumsToOne(lock, top, end, columns(bits.TrailingZeros64(used), bits.Len64(used)))
	}
}

func gapsOnly(lock *solver.Grid) judge {
	n := lock.Size()
	return func(t *Try) bool {
		for r := range n {
			if t.laid(r, n)|lock.Row(r) != columns(0, n) {
				return false
			}
		}
		return true
	}
}

func countUntilCollision(lock *solver.Grid) judge {
	n, grooves := lock.Size(), lock.Grooves()
	return func(t *Try) bool {
		filled := 0
		for r := range n {
			laid := t.laid(r, n)
			collisions := laid & lock.Row(r)
			filled += bits.OnesCount64(laid & columns(0, bits.TrailingZeros64(collisions)))
			if collisions != 0 {
				break
			}
		}
		return filled == grooves
	}
}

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

func nothingOutside(lock *solver.Grid) judge {
	fits := exact(lock)
	return func(t *Try) bool { return fits(t) && t.Key.Bumps() == lock.Grooves() }
}

func needsAGroove(lock *solver.Grid) judge {
	fits := exact(lock)
	return func(t *Try) bool { return fits(t) && lock.Grooves() > 0 }
}
