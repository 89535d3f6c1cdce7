package replay

import (
	"slices"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
)

// A Seat is where the lock lies in a grid, and how it is turned there.
type Seat struct {
	Lock   solver.Grid // turned, if the code turns the lock
	Corner solver.Cell
	Copy   int // an event that copied a cell of the lock there, or 0
}

// Shows reports whether a matrix is the lock in this seat, with one value all around it.
func (s Seat) Shows(m runner.Matrix) bool {
	side, n := m.Side(), s.Lock.Size()
	if min(s.Corner.Row, s.Corner.Col) < 0 || max(s.Corner.Row, s.Corner.Col)+n > side {
		return false
	}
	var margin byte
	for i := range side * side {
		switch c := Minus(solver.Cell{Row: i / side, Col: i % side}, s.Corner); {
		case Within(c, n):
			if m[i] != digit(s.Lock.Bump(c.Row, c.Col)) {
				return false
			}
		case margin != 0 && m[i] != margin:
			return false
		default:
			margin = m[i]
		}
	}
	return true
}

// Within reports whether a cell is in a grid of that side.
func Within(c solver.Cell, side int) bool { return min(c.Row, c.Col) >= 0 && max(c.Row, c.Col) < side }

func digit(bump bool) byte {
	if bump {
		return '1'
	}
	return '0'
}

// seatShown finds the lock in a grid that was made out of the log's sight, as by a deep copy. It tries
// a likely seat, then the middle, and then any seat that is the only one. It returns nil if none is certain.
func (r *Run) seatShown(m runner.Matrix, likely *Seat) *Seat {
	lock, room := r.Puzzle.Lock, m.Side()-r.Puzzle.Lock.Size()
	switch {
	case room == 0 && r.isKey(m):
		return nil
	case likely != nil && likely.Shows(m) && (lock.Bumps() > 0 || room > 0):
		return likely
	case lock.Bumps() == 0 || room < 0:
		return nil
	}
	for turns := range 4 {
		middle := (Seat{Lock: lock.Turn(turns), Corner: solver.Cell{Row: room / 2, Col: room / 2}})
		if room%2 == 0 && middle.Shows(m) {
			return &middle
		}
	}
	var found []Seat
	for margin := range room + 1 {
		found = append(found, Seat{Lock: lock, Corner: solver.Cell{Row: margin, Col: margin}})
	}
	if found = slices.DeleteFunc(found, func(s Seat) bool { return !s.Shows(m) }); len(found) == 1 {
		return &found[0]
	}
	return nil
}

// isKey reports whether a matrix equals a turn of the key or of its mirror image.
func (r *Run) isKey(m runner.Matrix) bool {
	g := Bumps(m)
	return len(protocol.Turns(r.Puzzle.Key, g))+len(protocol.Turns(r.Puzzle.Key.Mirror(), g)) > 0
}

// Bumps returns the cells of a matrix that are not 0.
func Bumps(m runner.Matrix) solver.Grid {
	return solver.NewGrid(min(m.Side(), solver.MaxSize), func(row, col int) bool {
		return m.At(solver.Cell{Row: row, Col: col}) != '0'
	})
}
