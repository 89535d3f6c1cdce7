package picture

import (
	"slices"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A casing is what makes a grid look like a key or a lock: a body around its
// cells, and on top of that a crown, which is the key's bow or the lock's shackle.
type casing struct {
	body  Rect
	crown int // its height
}

// casingOf returns the casing of a grid that stands alone.
func casingOf(cells Rect) casing {
	rim := cells.W / 20
	return casing{cells.inset(-rim, rim+Unit/6), cells.W * 3 / 10}
}

// slimCasingOf leaves a large grid more of a picture that holds both key and lock.
func slimCasingOf(cells Rect) casing {
	rim := min(cells.W/24, Unit/3)
	return casing{cells.inset(-rim, rim+Unit/6), min(cells.W/3, Unit+cells.W/8)}
}

func lockCasing(p solver.Puzzle) casing { return slimCasingOf(square(solver.Cell{}, p.Lock.Size())) }

// bounds returns the area of the body and the crown.
func (c casing) bounds() Rect {
	return Rect{X: c.body.X, Y: c.body.Y - c.crown, W: c.body.W, H: c.body.H + c.crown}
}

// key draws the casing of a key after some quarter turns.
func (c casing) key(turns int) []Layer {
	middle, h := c.body.X+c.body.W/2, c.crown
	pen, radius := h/5, h*3/10
	ring := Rect{middle - radius, c.body.Y - h + pen/2, 2 * radius, 2 * radius, radius}
	neck := Rect{X: middle - h/9, Y: ring.Y + ring.H, W: 2 * (h / 9), H: h / 2}
	for range turns {
		ring, neck = ring.turnedIn(c.body), neck.turnedIn(c.body)
	}
	return []Layer{
		{Ink: Bow, Part: Moving, Stroke: float64(pen), Rects: []Rect{ring}},
		{Ink: Bow, Part: Moving, Rects: []Rect{neck}},
		{Ink: KeyPlate, Part: Moving, Rects: []Rect{c.body}},
	}
}

// turnedIn returns r after a quarter turn about the middle of a square.
func (r Rect) turnedIn(box Rect) Rect {
	return Rect{box.X + box.W - (r.Y - box.Y) - r.H, box.Y + r.X - box.X, r.H, r.W, r.Radius}
}

// A latch is the state of a shackle.
type latch int

const (
	shut     latch = iota
	opened         // by the key
	unbolted       // the lock has no grooves, so it is open without a key
)

// latchOf returns the state of the shackle with the key at a placement.
func latchOf(p solver.Puzzle, at solver.Placement) latch {
	switch {
	case p.Lock.Grooves() == 0:
		return unbolted
	case signOf(p, at) == Fits:
		return opened
	default:
		return shut
	}
}

// lock draws the casing of a lock. An open shackle is lifted until its short leg is clear of the body.
func (c casing) lock(state latch) []Layer {
	h := c.crown
	pen, radius, lift := h/5, h*9/20, h/3
	shackle := Layer{Ink: Shackle, Stroke: float64(pen)}
	arch := Arch{X: c.body.X + c.body.W/2, Y: c.body.Y - h + pen/2 + radius, Radius: radius}
	longLeg := c.body.Y - arch.Y
	if state == shut {
		arch.Y += lift / 2
		longLeg -= lift / 2
	}
	shortLeg := longLeg
	if state != shut {
		shackle.Part, shortLeg = Sprung, max(longLeg-lift-pen/2, 0)
	}
	if state == opened {
		shackle.Ink = Good
	}
	shackle.Arches = []Arch{arch}
	shackle.Lines = []Line{{arch.X - radius, arch.Y, 0, longLeg}, {arch.X + radius, arch.Y, 0, shortLeg}}
	return []Layer{shackle, {Ink: LockPlate, Rects: []Rect{c.body}}}
}

// of draws the casing of a key or a shut lock.
func (c casing) of(side puzzle.Side) []Layer {
	if side == puzzle.Key {
		return c.key(0)
	}
	return c.lock(shut)
}

// Crown draws a bow or a shackle alone, as wide as its body. The page draws that body itself.
func Crown(side puzzle.Side) Picture {
	c := casingOf(square(solver.Cell{}, 10))
	frame := c.bounds()
	frame.H = c.crown
	return Picture{frame, c.of(side)}
}

// gridCasing returns the casing of a grid in a square frame, to be drawn under it.
func gridCasing(side puzzle.Side, size int) Picture {
	c := casingOf(square(solver.Cell{}, size))
	return Picture{c.bounds().squared(), c.of(side)}
}

// under returns another picture's layers over these, in this frame.
func (p Picture) under(top Picture) Picture {
	return Picture{p.Frame, slices.Concat(p.Layers, top.Layers)}
}

// Cased is [Grid] with its bow or shackle.
func Cased(side puzzle.Side, g solver.Grid) Picture {
	return gridCasing(side, g.Size()).under(Grid(side, g))
}

// CasedFit is [Fit] in a frame of the caller's choice, with a shackle that is open if the key fits.
// A lock without grooves has no faults to mark, so it shows where a cut would put its grooves.
func CasedFit(frame Rect, p solver.Puzzle, at solver.Placement) Picture {
	s := style{frame.W / Unit}
	layers := slices.Concat(lockCasing(p).lock(latchOf(p, at)), s.steel(p.Lock))
	if p.Lock.Grooves() == 0 {
		under, _ := p.Faults(at)
		return Picture{frame, slices.Concat(layers, s.cuts(under, p.Lock.Size()), s.keyOver(p, at), s.keyEdge(p, at))}
	}
	return Picture{frame, slices.Concat(layers, s.keyOver(p, at), s.faults(p.Faults(at)), s.keyEdge(p, at))}
}

// cuts draws grooves that are not there yet.
func (s style) cuts(cells []solver.Cell, size int) []Layer {
	return []Layer{{Ink: Cut, Part: Result, Rects: s.cells(asGrid(cells, size))}}
}

// casedCloseUp returns a square frame around the lock with its shackle, and the key at some placements.
func casedCloseUp(p solver.Puzzle, air int, placements ...solver.Placement) Rect {
	return withKey(lockCasing(p).bounds(), p, placements...).squared().inset(-air, 0)
}
