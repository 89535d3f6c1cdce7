package picture

import (
	"slices"

	"example.com/lockkey/app/internal/view/play/game"
	"example.com/lockkey/solver"
)

// RoundFrame returns the part of Play's board that is always in sight: the key
// where it starts, the lock, and room for the key to hang over the lock's edges.
// Only a part of a large key is included, or the lock would be tiny on a phone.
func RoundFrame(p solver.Puzzle) Rect {
	const mostKeyColumns = 12
	m, n := p.Key.Size(), p.Lock.Size()
	mostOverhang := 3
	if m > n {
		mostOverhang = 5 // such a key always hangs over
	}
	overhang, left := min(max(m/2, 1), mostOverhang), min(-game.Start(p).Col, mostKeyColumns)
	cells := Rect{X: -left * Unit, Y: -overhang * Unit, W: (left + n + overhang) * Unit, H: (n + 2*overhang) * Unit}
	return cells.inset(-Unit/4, 0)
}

// Round draws a round of Play, with no more marks and hints than the player has earned.
func Round(r *game.Round) Picture {
	p, frame := r.Puzzle, RoundFrame(r.Puzzle)
	s := style{max(min(frame.H/Unit, maxTiled), p.Key.Size(), p.Lock.Size())}
	// The rim shows where the lock ends when the key covers it.
	rim := Layer{Ink: Outline, Stroke: s.pen(4), Rects: []Rect{square(solver.Cell{}, p.Lock.Size()).inset(0, 5)}}
	layers := slices.Concat(s.steel(p.Lock), s.brass(p.Key.Turn(r.At.Turns), corner(r.At)), s.mesh(p.Lock.Size()), []Layer{rim})
	if r.Marked() {
		layers = append(layers, s.faults(p.Faults(r.At))...)
	}
	layers = append(layers, s.keyEdge(p, r.At)...)
	if r.Score.Hints == game.GrooveHint && !r.Over() {
		if match, ok := r.Match(); ok {
			layers = append(layers, s.match(match)...)
		}
	}
	return Picture{frame, layers}
}

// match outlines the groove of a hint, and puts a dot on its bump.
func (s style) match(m game.Match) []Layer {
	side := s.markSide(1, 40)
	dot := []Rect{disc(m.Bump, side*3/10)}
	return append(s.highlight(plate(m.Groove, side).inset(-2, 0)),
		Layer{Ink: Paper, Stroke: float64(side) / 8, Rects: dot},
		Layer{Ink: Cursor, Rects: dot})
}
