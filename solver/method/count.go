package method

import "example.com/lockkey/solver"

// outside marks the cells of count's board that are not the lock.
const outside = -1

// count prepares everything once, and then looks only under the key. Its
// outermost offsets lie wholly off the lock, which is how it opens a lock
// without grooves whatever the key.
func count(r *run, p solver.Puzzle) bool {
	m, n := p.Key.Size(), p.Lock.Size()
	keys := []Board{r.read(p.Key)}
	for turns := range 3 {
		keys = append(keys, r.turn(keys[turns]))
	}
	board, grooves := r.frame(p.Lock, m, outside), r.grooves(p.Lock)
	for turns, key := range keys {
		for row := -m; row <= n; row++ {
			for col := -m; col <= n; col++ {
				if r.try(solver.Placement{Turns: turns, Row: row, Col: col}, func() Try {
					return r.countDown(key, board, row, col, grooves)
				}) {
					return true
				}
			}
		}
	}
	return false
}

func (r *run) countDown(key, board Board, row, col, left int) Try {
	for keyRow := range key.Side {
		under := board.Row(key.Side + row + keyRow)[key.Side+col:]
		for keyCol, bump := range key.Row(keyRow) {
			switch y, x, cell := row+keyRow, col+keyCol, under[keyCol]; {
			case cell == outside:
				r.visit(y, x, Skipped)
			case cell+bump != 1:
				r.visit(y, x, Wrong)
				return gaveUp(wrongSum(cell+bump), y, x, left)
			case bump == 1:
				r.visit(y, x, Filled)
				left--
			default:
				r.visit(y, x, Passed)
			}
		}
	}
	return countedDown(left)
}
