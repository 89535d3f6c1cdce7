package method

import "example.com/lockkey/solver"

// pad puts the lock on a board wide enough that the key never leaves it. Each try
// adds the key to a copy of the board, and succeeds if all the lock's cells are 1.
func pad(r *run, p solver.Puzzle) bool {
	m, n := p.Key.Size(), p.Lock.Size()
	key, padded := r.read(p.Key), r.pad(p.Lock, m)
	board := r.newBoard(padded.Side)
	for turns := range 4 {
		for row := 1 - m; row < n; row++ {
			for col := 1 - m; col < n; col++ {
				if r.try(solver.Placement{Turns: turns, Row: row, Col: col}, func() Try {
					r.add(board, padded, key, m-1+row, m-1+col)
					return r.check(board, m-1, n)
				}) {
					return true
				}
			}
		}
		key = r.turn(key)
	}
	return false
}

// pad returns the lock with a margin wide enough for a key that overlaps the lock by a single cell.
func (r *run) pad(lock solver.Grid, keySize int) Board { return r.withMargin(lock, keySize-1, 0) }

// add makes board a copy of padded, plus the key with its corner at (top, left).
func (r *run) add(board, padded, key Board, top, left int) {
	r.work += int64(copy(board.cells, padded.cells))
	r.stamp(board, key, top, left, +1)
}

// check tests the part of the board that holds the lock, which starts at (margin, margin).
func (r *run) check(board Board, margin, size int) Try {
	for y := range size {
		for x, sum := range board.Row(margin + y)[margin:][:size] {
			if sum != 1 {
				r.visit(y, x, Wrong)
				return Try{Outcome: outcomeOfSum(sum), Cell: solver.Cell{Row: y, Col: x}, Board: board}
			}
			r.visit(y, x, Passed)
		}
	}
	return Try{Outcome: Fit, Board: board}
}
