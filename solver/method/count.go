package method

import "example.com/lockkey/solver"

// outside marks the cells of count's board that are not the lock.
const outside = -1

// count turns the key and counts the grooves once, and then checks only the cells
// under the key. At its outermost offsets the key lies wholly off the lock, so it
// opens a lock without grooves with any key.
func count(r *run, p solver.Puzzle) bool {
	m, n := p.Key.Size(), p.Lock.Size()
	keys := []Board{r.read(p.Key)}
	for turns := range 3 {
		keys = append(keys, r.turn(keys[turns]))
	}
	board, grooves := r.withMargin(p.Lock, m, outside), r.countGrooves(p.Lock)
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
				return failedAt(outcomeOfSum(cell+bump), y, x, left)
			case bump == 1:
				r.visit(y, x, Filled)
				left--
			default:
				r.visit(y, x, Passed)
			}
		}
	}
	return endOfKey(left)
}
