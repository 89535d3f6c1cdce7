package solver

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The causes that an [InputError] wraps.
var (
	ErrEmpty     = errors.New("the grid is empty")
	ErrTooLarge  = errors.New("the grid has more than 64 rows or columns")
	ErrNotSquare = errors.New("the grid is not square")
	ErrValue     = errors.New("a cell must be 0 or 1")
)

// An InputError reports why a key or a lock is not a valid grid, and where.
type InputError struct {
	Grid     string // "key" or "lock"
	Row, Col int    // the first cell that is wrong, missing or extra
	Err      error  // matches ErrEmpty, ErrTooLarge, ErrNotSquare or ErrValue with errors.Is
}

func (e *InputError) Error() string {
	return fmt.Sprintf("%s, row %d, column %d: %v", e.Grid, e.Row, e.Col, e.Err)
}

func (e *InputError) Unwrap() error { return e.Err }

// NewPuzzle returns the puzzle with these cells, or an [*InputError].
func NewPuzzle(key, lock [][]int) (Puzzle, error) {
	var p Puzzle
	if err := p.pack(key, lock); err != nil {
		return Puzzle{}, err
	}
	return p, nil
}

// ParsePuzzle reads a key and a lock written as rows of digits with commas
// between them, such as "000,100,011". Its error is an [*InputError].
func ParsePuzzle(key, lock string) (Puzzle, error) {
	return NewPuzzle(splitCells(key), splitCells(lock))
}

func splitCells(text string) [][]int {
	var cells [][]int
	for digits := range strings.SplitSeq(text, ",") {
		var row []int
		for _, digit := range digits {
			row = append(row, int(digit-'0'))
		}
		cells = append(cells, row)
	}
	return cells
}

func (p *Puzzle) pack(key, lock [][]int) error {
	if !p.Key.pack(key) {
		return inputError("key", key)
	}
	if !p.Lock.pack(lock) {
		return inputError("lock", lock)
	}
	return nil
}

// pack fills g and reports whether the cells are a valid grid. Reading the input
// takes most of Solution's time, so finding out what is wrong is left to inputError.
func (g *Grid) pack(cells [][]int) bool {
	g.size = len(cells)
	if g.size < 1 || g.size > MaxSize {
		return false
	}
	allValues := 0
	for r, row := range cells {
		if len(row) != g.size {
			return false
		}
		// Pack from the right, four cells at a time. That shortens the chain of
		// dependent instructions, so the processor can overlap more of them.
		var packed uint64
		for ; len(row) >= 4; row = row[:len(row)-4] {
			four := row[len(row)-4:]
			packed = packed<<4 + uint64(four[0]+2*four[1]+4*(four[2]+2*four[3]))
			allValues |= four[0] | four[1] | four[2] | four[3]
		}
		for _, value := range slices.Backward(row) {
			packed = packed<<1 + uint64(value)
			allValues |= value
		}
		g.rows[r] = packed
	}
	return allValues&^1 == 0
}

// inputError explains why pack refused the cells.
func inputError(name string, cells [][]int) error {
	size := len(cells)
	switch {
	case size == 0 || size == 1 && len(cells[0]) == 0:
		return &InputError{name, 0, 0, ErrEmpty}
	case size > MaxSize:
		return &InputError{name, MaxSize, 0, ErrTooLarge}
	}
	for r, row := range cells {
		for c, value := range row {
			if value != 0 && value != 1 {
				return &InputError{name, r, c, ErrValue}
			}
		}
	}
	r := 0
	for len(cells[r]) == size {
		r++
	}
	width := len(cells[r])
	if width > MaxSize {
		return &InputError{name, r, MaxSize, ErrTooLarge}
	}
	cause := fmt.Errorf("%w: its height is %d and this row's length is %d", ErrNotSquare, size, width)
	return &InputError{name, r, min(width, size), cause}
}
