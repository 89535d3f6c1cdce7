package wrong

import (
	"math/bits"
	"strconv"

	"example.com/lockkey/solver"
)

// The mistakes in this file are those of code that visits the key's bumps and
// counts the grooves that they fill.

// A visitOrder gives the cell of the turned key that a nested loop visits in
// its outer step i and its inner step j.
type visitOrder func(t *Try, i, j int) (row, col int)

func byRows(_ *Try, i, j int) (row, col int) { return i, j }

// asListed is the order of a list of bumps that was made once, row by row, and
// then turned without being sorted again.
func asListed(t *Try, i, j int) (row, col int) {
	for range t.step {
		i, j = clockwise(t.Key.Size(), i, j)
	}
	return i, j
}

// countsAfterCollision models a break at a collision that leaves the count to
// decide. The break leaves both loops, or only the inner one.
func countsAfterCollision() []Variant {
	var variants []Variant
	for _, innerOnly := range []bool{false, true} {
		for _, order := range []visitOrder{byRows, asListed} {
			byColumns := func(t *Try, i, j int) (int, int) { return order(t, j, i) }
			variants = append(variants, Variant{judge: countUntilCollision(order, innerOnly)}, Variant{judge: countUntilCollision(byColumns, innerOnly)})
		}
	}
	return variants
}

func countUntilCollision(order visitOrder, innerOnly bool) func(*solver.Grid) judge {
	return func(lock *solver.Grid) judge {
		n, grooves, coversGrooves := lock.Size(), lock.Grooves(), gapsOnly(lock)
		count := func(t *Try) (filled int) {
			for i := range t.Key.Size() {
				for j := range t.Key.Size() {
					r, c := order(t, i, j)
					row, col := r+t.Row, c+t.Col
					if !t.Key.Bump(r, c) || min(row, col) < 0 || max(row, col) >= n {
						continue
					}
					if !lock.Bump(row, col) {
						filled++
						continue
					}
					if innerOnly {
						break
					}
					return filled
				}
			}
			return filled
		}
		// The first test is implied by the second, and much faster.
		return func(t *Try) bool { return coversGrooves(t) && count(t) == grooves }
	}
}

// A cellCode makes one value of a row and a column, as the key of a set.
type cellCode func(row, col int) string

// ambiguousCellCodes models codes that two cells share. Every bump on the lock
// must have the code of a groove, and then the bumps are counted against the
// different codes, or against the grooves.
func ambiguousCellCodes() []Variant {
	inBase := func(base int) cellCode { return func(r, c int) string { return strconv.Itoa(r*base + c) } }
	joined := func(r, c int) string { return strconv.Itoa(r) + strconv.Itoa(c) }
	var variants []Variant
	for _, code := range []cellCode{joined, inBase(10), inBase(16)} {
		variants = append(variants, Variant{judge: byCodes(code, true)}, Variant{judge: byCodes(code, false)})
	}
	return variants
}

func byCodes(code cellCode, countCodes bool) func(*solver.Grid) judge {
	return func(lock *solver.Grid) judge {
		n, codes := lock.Size(), map[string]bool{}
		for i := range n * n {
			if !lock.Bump(i/n, i%n) {
				codes[code(i/n, i%n)] = true
			}
		}
		wanted := lock.Grooves()
		if countCodes {
			wanted = len(codes)
		}
		likeGrooves := solver.NewGrid(n, func(r, c int) bool { return codes[code(r, c)] })
		return func(t *Try) bool {
			bumps := 0
			for r := range n {
				laid := t.laid(r, n)
				if laid&^likeGrooves.Row(r) != 0 {
					return false
				}
				bumps += bits.OnesCount64(laid)
			}
			return bumps == wanted
		}
	}
}
