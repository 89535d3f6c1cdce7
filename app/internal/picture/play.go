package picture

import (
	"slices"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A Round is what a player is shown of a puzzle.
type Round struct {
	Puzzle    solver.Puzzle
	Start, At solver.Placement
	Marked    bool // the collisions and gaps show
	Over      bool // so a fit may open the shackle

	Hinted       bool
	Groove, Bump solver.Cell // of the hint, both as cells of the lock
}

// Frame returns the part of Play's board that is always in sight: the whole key where it
// starts, the lock, and some room for the key to hang over the lock's edges. At the end it holds the key too.
func (r Round) Frame() Rect {
	p := r.Puzzle
	overhang := around(p, min(max(p.Key.Size()/3, p.Key.Size()-p.Lock.Size(), 1), 4))
	key := slimCasingOf(square(corner(r.Start), p.Key.Size()))
	frame := overhang.with(lockCasing(p).bounds()).with(key.bounds())
	if r.Over {
		frame = withKey(frame, p, r.At)
	}
	return framed(frame)
}

// Picture draws Play's board. Only the key's bumps lie over the lock, and the rest of it under.
func (r Round) Picture() Picture {
	p, frame := r.Puzzle, r.Frame()
	m, n := p.Key.Size(), p.Lock.Size()
	s, state := style{max(min(frame.H/Unit, maxTiled), m, n)}, shut
	if r.Over {
		state = latchOf(p, r.At)
	}
	key := append(slimCasingOf(square(corner(r.At), m)).key(r.At.Turns), s.ground(Groove, corner(r.At), m)...)
	for i := range key {
		key[i].Part = Moving
	}
	layers := slices.Concat(key, lockCasing(p).lock(state), s.steel(p.Lock), s.mesh(n),
		s.pins(p.Key.Turn(r.At.Turns), corner(r.At)))
	if puzzle.Clamp(p, r.At) == r.At {
		layers = append(layers, s.keyEdge(p, r.At)...)
	}
	if r.Marked {
		layers = append(layers, s.faults(p.Faults(r.At))...)
	}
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
		Layer{Ink: Paper, Part: Moving, Stroke: float64(side) / 8, Rects: dot},
		Layer{Ink: Cursor, Part: Moving, Rects: dot})
}
