// Package notation turns puzzles into text and back. It is a part of the
// program, not a library: only the formats that it reads are promised to last.
//
// All validation happens here, so callers can use a returned puzzle without
// checking it again.
package notation

import (
	"errors"
	"math"
	"math/big"
	"slices"
	"strings"

	"example.com/lockkey/solver"
)

// The errors that Decode returns.
var (
	ErrCutOff  = errors.New("the code is cut off")
	ErrDamaged = errors.New("the code is damaged")
	ErrNewer   = errors.New("the code is from a newer release")
)

// A code consists of version, sizes, cells and checksum, as docs/links.md describes.
const (
	version      = '1'
	sizesDigits  = 3
	headerDigits = 1 + sizesDigits
)

// Encode returns the compact code of a puzzle.
func Encode(p solver.Puzzle) string {
	m, n := p.Key.Size(), p.Lock.Size()
	sizes := big.NewInt(int64((m-1)*solver.MaxSize + n - 1))
	cells, row := new(big.Int), new(big.Int)
	for _, g := range []solver.Grid{p.Lock, p.Key} {
		for r := g.Size() - 1; r >= 0; r-- {
			cells.Lsh(cells, uint(g.Size())).Or(cells, row.SetUint64(g.Row(r)))
		}
	}
	return Seal(string(version) + padded(sizes, sizesDigits) + padded(cells, cellDigits(m, n)))
}

// Decode reads a compact code. Its error is ErrCutOff, ErrDamaged or ErrNewer.
func Decode(text string) (solver.Puzzle, error) {
	code := LeadingDigits(text)
	body, intact := Unseal(code)
	switch {
	case text == "":
		return solver.Puzzle{}, ErrCutOff
	case intact && code[0] > version:
		return solver.Puzzle{}, ErrNewer
	case code == "" || code[0] != version:
		return solver.Puzzle{}, ErrDamaged
	case len(code) < headerDigits:
		return solver.Puzzle{}, ErrCutOff
	}

	sizes := int(number(code[1:headerDigits]).Int64())
	m, n := sizes/solver.MaxSize+1, sizes%solver.MaxSize+1
	if m > solver.MaxSize {
		return solver.Puzzle{}, ErrDamaged
	}
	length := headerDigits + cellDigits(m, n) + checkDigits
	if len(text) < length {
		return solver.Puzzle{}, ErrCutOff
	}
	if !intact || len(code) != length {
		return solver.Puzzle{}, ErrDamaged
	}
	cells := number(body[headerDigits:])
	if cells.BitLen() > m*m+n*n {
		return solver.Puzzle{}, ErrDamaged
	}
	packed := cells.FillBytes(make([]byte, (m*m+n*n+7)/8))
	slices.Reverse(packed)
	return solver.Puzzle{Key: gridAt(packed, 0, m), Lock: gridAt(packed, m*m, n)}, nil
}

// gridAt reads a grid from the bits of packed, starting at bit first. It does
// without big.Int's Bit, which is slow in a browser for a list of 500 large codes.
func gridAt(packed []byte, first, size int) solver.Grid {
	return solver.NewGrid(size, func(r, c int) bool {
		bit := uint(first + r*size + c)
		return packed[bit/8]>>(bit%8)&1 == 1
	})
}

// cellDigits returns how many digits the cells take. That is enough for grids of all bumps.
func cellDigits(m, n int) int { return int(float64(m*m+n*n)/math.Log2(float64(base))) + 1 }

func padded(n *big.Int, width int) string {
	text := n.Text(base)
	return strings.Repeat("0", width-len(text)) + text
}

// number returns the value of text that is known to hold only digits.
func number(text string) *big.Int {
	n, _ := new(big.Int).SetString(text, base)
	return n
}
