package method

import "example.com/lockkey/solver"

// A Board is a square of small numbers, stored row by row.
type Board struct {
	Side  int
	cells []int8
}

// Row returns one row of the board.
func (b Board) Row(row int) []int8 { return b.cells[row*b.Side:][:b.Side] }

func (r *run) newBoard(side int) Board {
	r.work += int64(side * side)
	return Board{side, make([]int8, side*side)}
}

// read returns a grid as 0s and 1s.
func (r *run) read(g solver.Grid) Board { return r.withMargin(g, 0, 0) }

// withMargin returns a board with the grid in its middle and filler in the margin around it.
func (r *run) withMargin(g solver.Grid, margin int, filler int8) Board {
	board := r.newBoard(g.Size() + 2*margin)
	for i := range board.cells {
		board.cells[i] = filler
	}
	for y := range g.Size() {
		word, row := g.Row(y), board.Row(margin + y)[margin:]
		for x := range g.Size() {
			row[x] = int8(word >> x & 1)
		}
	}
	return board
}

// turn returns a board after a quarter turn clockwise.
func (r *run) turn(b Board) Board {
	turned := r.newBoard(b.Side)
	for y := range b.Side {
		for x, value := range b.Row(y) {
			turned.Row(x)[b.Side-1-y] = value
		}
	}
	return turned
}

// countGrooves counts a lock's grooves, and adds that to the run's work.
func (r *run) countGrooves(lock solver.Grid) int {
	r.work += int64(lock.Size() * lock.Size())
	return lock.Grooves()
}

// stamp adds the key to a board, or subtracts it, with its corner at (top, left).
func (r *run) stamp(board, key Board, top, left int, sign int8) {
	r.work += int64(len(key.cells))
	for y := range key.Side {
		sums := board.Row(top + y)[left:]
		for x, value := range key.Row(y) {
			sums[x] += sign * value
		}
	}
}
