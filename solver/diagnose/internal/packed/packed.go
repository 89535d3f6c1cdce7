// Package packed is the form in which cases are stored and put into kits.
//
// A case is a digit for M (plus 32 if it opens), one for N, and the cells of
// key and lock row by row, six to a digit with the first in the lowest bit.
package packed

import (
	"strings"

	"example.com/lockkey/solver"
)

// Digits starts as a report's digits do, so that a kit needs one alphabet.
const Digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+-"

const (
	opensFlag = 32
	lineWidth = 110
)

// Pack returns puzzles as lines of digits.
func Pack(puzzles []solver.Puzzle) string {
	var values []byte
	for _, p := range puzzles {
		head := byte(p.Key.Size())
		if p.Opens() {
			head += opensFlag
		}
		values = append(values, head, byte(p.Lock.Size()))
		for i, cell := range strings.ReplaceAll(p.Key.String()+p.Lock.String(), ",", "") {
			if i%6 == 0 {
				values = append(values, 0)
			}
			values[len(values)-1] |= byte(cell-'0') << (i % 6)
		}
	}
	var text strings.Builder
	for i, value := range values {
		text.WriteByte(Digits[value])
		if (i+1)%lineWidth == 0 || i+1 == len(values) {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// Unpack reads what Pack wrote. It is not for outside text.
func Unpack(text string) []solver.Puzzle {
	text = strings.ReplaceAll(text, "\n", "")
	value := func(i int) int { return strings.IndexByte(Digits, text[i]) }
	grid := func(size, start int) solver.Grid {
		return solver.NewGrid(size, func(r, c int) bool {
			i := start + r*size + c
			return value(2+i/6)>>(i%6)&1 == 1
		})
	}
	var puzzles []solver.Puzzle
	for text != "" {
		m, n := value(0)%opensFlag, value(1)
		puzzles = append(puzzles, solver.Puzzle{Key: grid(m, 0), Lock: grid(n, m*m)})
		text = text[2+(m*m+n*n+5)/6:]
	}
	return puzzles
}
