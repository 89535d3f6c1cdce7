package picture

import (
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// Window returns the smallest square frame for a [CasedFit], so that the lock is as large as
// it can be. Like FitFrame, it crops a key that hangs far out.
func Window(p solver.Puzzle, at solver.Placement) Rect {
	key := square(corner(at), p.Key.Size()).within(around(p, puzzle.Margin(p)))
	frame := lockCasing(p).bounds().with(key).squared()
	return frame.inset(-frame.W/50, 0)
}

// withKey returns the bounds of an area and the key at some placements.
func withKey(area Rect, p solver.Puzzle, placements ...solver.Placement) Rect {
	for _, at := range placements {
		area = area.with(square(corner(at), p.Key.Size()))
	}
	return area
}

// with returns the bounds of two rectangles.
func (r Rect) with(other Rect) Rect {
	x, y := min(r.X, other.X), min(r.Y, other.Y)
	return Rect{X: x, Y: y, W: max(r.X+r.W, other.X+other.W) - x, H: max(r.Y+r.H, other.Y+other.H) - y}
}

// within returns the part of a rectangle that lies in another.
func (r Rect) within(other Rect) Rect {
	x, y := max(r.X, other.X), max(r.Y, other.Y)
	return Rect{X: x, Y: y, W: min(r.X+r.W, other.X+other.W) - x, H: min(r.Y+r.H, other.Y+other.H) - y}
}

// squared returns the smallest square with r in its middle.
func (r Rect) squared() Rect {
	side := max(r.W, r.H)
	return Rect{X: r.X - (side-r.W)/2, Y: r.Y - (side-r.H)/2, W: side, H: side}
}
