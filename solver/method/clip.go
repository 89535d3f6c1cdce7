package method

import "example.com/lockkey/solver"

// clip needs no board: it lets offsets go negative, and skips the key's cells
// that fall outside the lock.
func clip(r *run, p solver.Puzzle) bool {
	m, n := p.Key.Size(), p.Lock.Size()
	key, lock, grooves := r.read(p.Key), r.read(p.Lock), r.countGrooves(p.Lock)
	for turns := range 4 {
		for row := 1 - m; row < n; row++ {
			for col := 1 - m; col < n; col++ {
				if r.try(solver.Placement{Turns: turns, Row: row, Col: col}, func() Try {
					return r.walkKey(key, lock, row, col, grooves)
				}) {
					return true
				}
			}
		}
		key = r.turn(key)
	}
	return false
}

func (r *run) walkKey(key, lock Board, row, col, left int) Try {
	for keyRow := range key.Side {
		for keyCol, bump := range key.Row(keyRow) {
			switch y, x := row+keyRow, col+keyCol; {
			case y < 0 || y >= lock.Side || x < 0 || x >= lock.Side:
				r.visit(y, x, Skipped)
			case bump == 0:
				r.visit(y, x, Passed)
			case lock.Row(y)[x] == 1:
				r.visit(y, x, Wrong)
				return failedAt(Collision, y, x, left)
			default:
				r.visit(y, x, Filled)
				left--
			}
		}
	}
	return endOfKey(left)
}
