package picture

import (
	"slices"

	"example.com/lockkey/solver"
)

// RoundFrame returns the part of Play's board that is always in sight: the key
// where it starts, the lock, and room for the key to hang over the lock's edges.
// Only a part of a large key is included, or the lock would be tiny on a phone.
func RoundFrame(p solver.Puzzle, start solver.Placement) Rect {
	const mostKeyColumns = 12
	m, n := p.Key.Size(), p.Lock.Size()
	mostOverhang := 3
	if m > n {
		mostOverhang = 5 // such a key always hangs over
	}
	overhang, left := min(max(m/2, 1), mostOverhang), min(-start.Col, mostKeyColumns)
	cells := Rect{X: -left * Unit, Y: -overhang * Unit, W: (left + n + overhang) * Unit, H: (n + 2*overhang) * Unit}
	return cells.inset(-Unit/4, 0)
}

// A Round is what a player is shown of a puzzle.
type Round struct {
	Puzzle    solver.Puzzle
	Start, At solver.Placement
	Marked    bool // the collisions and gaps show

	Hinted       bool
	Groove, Bump solver.Cell // of the hint, both as cells of the lock
}

// Picture draws Play's board.
func (r Round) Picture() Picture {
	p, frame := r.Puzzle, RoundFrame(r.Puzzle, r.Start)
	s := style{max(min(frame.H/Unit, maxTiled), p.Key.Size(), p.Lock.Size())}
	// The rim shows where the lock ends when the key covers it.
	rim := Layer{Ink: Outline, Stroke: s.pen(4), Rects: []Rect{square(solver.Cell{}, p.Lock.Size()).inset(0, 5)}}
	layers := slices.Concat(s.steel(p.Lock), s.brass(p.Key.Turn(r.At.Turns), corner(r.At)), s.mesh(p.Lock.Size()), []Layer{rim})
	if r.Marked {
		layers = append(layers, s.faults(p.Faults(r.At))...)
	}
	layers = append(layers, s.keyEdge(p, r.At)...)
	if r.Hinted {
		layers = append(layers, s.match(r.Groove, r.Bump)...)
	}
	return Picture{frame, layers}
}

// match outlines the groove of a hint, and puts a dot on its bump.
func (s style) match(groove, bump solver.Cell) []Layer {
	side := s.markSide(1, 40)
	dot := []Rect{disc(bump, side*3/10)}
	return append(s.highlight(plate(groove, side).inset(-2, 0)),
		Layer{Ink: Paper, Stroke: float64(side) / 8, Rects: dot},
		Layer{Ink: Cursor, Rects: dot})
}
