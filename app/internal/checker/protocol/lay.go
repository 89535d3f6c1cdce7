package protocol

import "example.com/lockkey/solver"

// A Lay is the key on the lock, both as the code had them.
type Lay struct {
	Key, Lock string // as rows
	At        solver.Cell
}

// Open returns the lay as a puzzle, with the placement at which its key lies.
func (l *Lay) Open() (solver.Puzzle, solver.Placement) {
	return solver.Puzzle{Key: GridOf(l.Key), Lock: GridOf(l.Lock)}, solver.Placement{Row: l.At.Row, Col: l.At.Col}
}

// In returns the placement in a puzzle that a lay amounts to. There is none for a nil lay, or for a key that is no turn of the puzzle's.
func (l *Lay) In(p solver.Puzzle) (solver.Placement, bool) {
	if l == nil {
		return solver.Placement{}, false
	}
	held, at := l.Open()
	for range 4 {
		if turns := Turns(p.Key, held.Key); held.Lock == p.Lock && turns != nil {
			at.Turns = turns[0]
			return at, true
		}
		held = solver.Puzzle{Key: held.Key.Turn(1), Lock: held.Lock.Turn(1)}
		at.Row, at.Col = at.Col, p.Lock.Size()-p.Key.Size()-at.Row
	}
	return solver.Placement{}, false
}

// GridOf reads rows that the checker has written.
func GridOf(rows string) solver.Grid {
	p, _ := solver.ParsePuzzle(rows, rows)
	return p.Key
}

// Turns returns the quarter turns that make one grid of another.
func Turns(from, to solver.Grid) (all []int) {
	for turns := range 4 {
		if from.Turn(turns) == to {
			all = append(all, turns)
		}
	}
	return all
}
