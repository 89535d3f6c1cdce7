package wrong

import (
	"math/bits"

	"example.com/lockkey/solver"
)

// A judge accepts or rejects each try on one lock. It may keep state between tries.
type judge func(*Try) bool

// laid returns the key's bumps that land in one row of a lock of size n.
func (t *Try) laid(row, n int) uint64 {
	return moved(t.Key.Row(row-t.Row), t.Col) & columns(0, n)
}

// moved shifts a row's cells to the right, or to the left if by is negative.
func moved(row uint64, by int) uint64 { return row << max(by, 0) >> max(-by, 0) }

// everyRow accepts a try if each of the lock's n rows passes a test.
func everyRow(n int, passes func(t *Try, row int) bool) judge {
	return func(t *Try) bool {
		for r := range n {
			if !passes(t, r) {
				return false
			}
		}
		return true
	}
}

// columns returns the mask of the columns c with first ≤ c < end.
func columns(first, end int) uint64 { return (1<<max(end, 0) - 1) &^ (1<<max(first, 0) - 1) }

// sumsToOne checks the lock's rows r with top ≤ r < end, in a mask of columns.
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
	return everyRow(n, func(t *Try, r int) bool { return t.laid(r, n)|lock.Row(r) == columns(0, n) })
}

func collisionsOnly(lock *solver.Grid) judge {
	n := lock.Size()
	return everyRow(n, func(t *Try, r int) bool { return t.laid(r, n)&lock.Row(r) == 0 })
}

func diagonalOnly(lock *solver.Grid) judge {
	fits := exact(lock)
	return func(t *Try) bool { return t.Row == t.Col && fits(t) }
}

func nothingOutside(lock *solver.Grid) judge {
	fits := exact(lock)
	return func(t *Try) bool { return fits(t) && t.Key.Bumps() == lock.Grooves() }
}
