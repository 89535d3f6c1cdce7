package method

import (
	"slices"

	"example.com/lockkey/solver"
)

// triple is the textbooks' method: a board three times the lock's size, or wider
// if the key is the larger. Each try adds the key to that one board, checks the
// lock's cells as pad does, and subtracts the key again.
func triple(r *run, p solver.Puzzle) bool {
	n := p.Lock.Size()
	margin, _ := Triple.Padding(p)
	key, board := r.read(p.Key), r.withMargin(p.Lock, margin, 0)
	for turns := range 4 {
		for row := -margin; row < n; row++ {
			for col := -margin; col < n; col++ {
				if r.try(solver.Placement{Turns: turns, Row: row, Col: col}, func() Try {
					return r.addCheckSubtract(board, key, margin, row, col)
				}) {
					return true
				}
			}
		}
		key = r.turn(key)
	}
	return false
}

func (r *run) addCheckSubtract(board, key Board, margin, row, col int) Try {
	r.stamp(board, key, margin+row, margin+col, +1)
	try := r.check(board, margin, board.Side-2*margin)
	if r.watching {
		try.Board.cells = slices.Clone(board.cells) // keep the sums as they were checked
	}
	if try.Outcome != Fit {
		r.stamp(board, key, margin+row, margin+col, -1)
	}
	return try
}
