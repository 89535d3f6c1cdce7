package lesson

import "example.com/lockkey/solver"

// reachTasks use a lock that opens only when a single corner of the key is on it.
func reachTasks() []Task {
	p := mustParse("101,010,101", "0111,1111,1111,1111")
	first, last := p.Offsets()
	pad := reaching(Pad, 0, p.Key.Size()-1)
	pad.Puzzle = p
	return []Task{
		pad,
		placing(Renumber, p, solver.Placement{Row: first, Col: first},
			func(at solver.Placement) bool { return at.Row == last && at.Col == last }),
	}
}

// A Padding is the width of the margin around a lock on its board.
type Padding int

// Reaches reports whether the key lies wholly on the board at a placement.
func (pad Padding) Reaches(p solver.Puzzle, at solver.Placement) bool {
	return min(at.Row, at.Col) >= -int(pad) && max(at.Row, at.Col)+p.Key.Size() <= p.Lock.Size()+int(pad)
}

// Positions returns at how many positions the key lies wholly on the board, in one rotation.
func (pad Padding) Positions(p solver.Puzzle) int {
	along := p.Lock.Size() + 2*int(pad) - p.Key.Size() + 1
	return along * along
}

// TopLeft returns the placement furthest up and left that is on the board and still overlaps the lock.
func (pad Padding) TopLeft(p solver.Puzzle) solver.Placement {
	first, _ := p.Offsets()
	offset := max(first, -int(pad))
	return solver.Placement{Row: offset, Col: offset}
}
