package picture

import (
	"slices"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// FitFrame returns the frame of every Fit of a puzzle. It depends on the sizes
// alone, so the lock stays put while someone draws or drags.
func FitFrame(p solver.Puzzle) Rect { return framed(fitCells(p)) }

func fitCells(p solver.Puzzle) Rect { return around(p, puzzle.Margin(p)) }

// around returns the area of the lock and a margin of cells around it.
func around(p solver.Puzzle, margin int) Rect {
	return square(solver.Cell{Row: -margin, Col: -margin}, p.Lock.Size()+2*margin)
}

// framed returns a frame with room for the outlines at the edge of some cells.
func framed(cells Rect) Rect { return cells.inset(-Unit/4, 0) }

// Fit draws the key on the lock, with a cross on each collision and a dashed
// hole in each gap.
func Fit(p solver.Puzzle, at solver.Placement) Picture { return fitThrough(FitFrame(p), p, at) }

// CloseUp is Fit in a frame that just holds the key and the lock.
func CloseUp(p solver.Puzzle, at solver.Placement) Picture {
	return fitThrough(closeUp(p, Unit/4, at), p, at)
}

// Outlined is CloseUp with a line around the cells from one corner to the other.
func Outlined(p solver.Puzzle, at solver.Placement, first, last solver.Cell) Picture {
	box := square(first, 1).with(square(last, 1))
	drawn := fitThrough(framed(withKey(around(p, 0).with(box), p, at).squared()), p, at)
	drawn.Layers = append(drawn.Layers, Layer{Ink: Cursor, Stroke: style{drawn.Frame.W / Unit}.pen(22), Rects: []Rect{box}})
	return drawn
}

// closeUp returns a square frame around the lock and the key at some placements.
func closeUp(p solver.Puzzle, air int, placements ...solver.Placement) Rect {
	return withKey(around(p, 0), p, placements...).squared().inset(-air, 0)
}

func fitThrough(frame Rect, p solver.Puzzle, at solver.Placement) Picture {
	s := style{frame.W / Unit}
	return Picture{frame, slices.Concat(s.steel(p.Lock), s.keyOver(p, at), s.faults(p.Faults(at)), s.keyEdge(p, at))}
}

func corner(at solver.Placement) solver.Cell { return solver.Cell{Row: at.Row, Col: at.Col} }

// keyOver draws the key over a lock. The bumps outside the lock are faded, since they do not matter.
func (s style) keyOver(p solver.Puzzle, at solver.Placement) []Layer {
	key, n := p.Key.Turn(at.Turns), p.Lock.Size()
	outside := solver.NewGrid(key.Size(), func(r, c int) bool {
		return key.Bump(r, c) && (min(at.Row+r, at.Col+c) < 0 || max(at.Row+r, at.Col+c) >= n)
	})
	veil := Layer{Ink: Veil, Part: Result, Rects: s.pinShapes(outside, corner(at))}
	return slices.Concat(s.mesh(n), s.pins(key, corner(at)), []Layer{veil})
}

// keyEdge is a dashed line around the key, which would not show where it has no bumps.
func (s style) keyEdge(p solver.Puzzle, at solver.Placement) []Layer {
	key := square(corner(at), p.Key.Size())
	return []Layer{{Ink: KeyEdge, Stroke: s.pen(7), Part: Moving,
		Lines: dashed(key, max(2, int(float64(key.W)/s.pen(36))), 3)}}
}

// dashed returns the outline of a square as dashes, one at each corner and at
// each step along a side. A dash reaches so many tenths of a step either way.
func dashed(box Rect, steps, tenths int) []Line {
	var lines []Line
	for i := range steps + 1 {
		from := max(0, (10*i-tenths)*box.W/(10*steps))
		length := min(box.W, (10*i+tenths)*box.W/(10*steps)) - from
		for _, across := range []int{0, box.W} {
			lines = append(lines, Line{box.X + from, box.Y + across, length, 0}, Line{box.X + across, box.Y + from, 0, length})
		}
	}
	return lines
}

// A few marks are drawn larger than their cells, so that they show in a large picture. In a crowd
// a gap is only tinted, and where there are too many to tell apart, so is a collision.
const (
	fewMarks   = 12
	crowdMarks = 64
	manyMarks  = 400
)

func (s style) faults(collisions, gaps []solver.Cell) []Layer {
	count := len(collisions) + len(gaps)
	if count <= crowdMarks {
		return marks(collisions, gaps, s.markSide(count, 40))
	}
	tint := func(ink Ink, cells []solver.Cell) Layer {
		return Layer{Ink: ink, Part: Result, Rects: s.cells(asGrid(cells, solver.MaxSize))}
	}
	crosses := Layer{Ink: Cross, Stroke: Unit / 8, Part: Result, Symbol: true}
	if count <= manyMarks {
		for _, at := range collisions {
			crosses.Lines = append(crosses.Lines, cross(at, Unit/5)...)
		}
	}
	return []Layer{tint(Collision, collisions), tint(GapTint, gaps), crosses}
}

// markSide returns the side of a mark in a picture that has count marks. It is one cell, but if the
// marks are few, it is at least the given thousandths of the picture's side.
func (s style) markSide(count, thousandths int) int {
	if count > fewMarks {
		return Unit
	}
	return max(Unit, 2*int(s.pen(thousandths)/2))
}

// plate returns the background of a mark, centred on a cell.
func plate(at solver.Cell, side int) Rect { return square(at, 1).inset((Unit-side)/2+2, 5) }

func marks(collisions, gaps []solver.Cell, side int) []Layer {
	pen := float64(side) / 8
	hit, tint := Layer{Ink: Collision, Part: Result}, Layer{Ink: GapTint, Part: Result}
	crosses := Layer{Ink: Cross, Stroke: pen, Part: Result, Symbol: true}
	holes := Layer{Ink: GapEdge, Stroke: pen * 0.6, Part: Result}
	for _, at := range collisions {
		hit.Rects = append(hit.Rects, plate(at, side))
		crosses.Lines = append(crosses.Lines, cross(at, side/5)...)
	}
	for _, at := range gaps {
		tint.Rects = append(tint.Rects, plate(at, side))
		holes.Lines = append(holes.Lines, dashed(plate(at, side).inset(side/10, 0), 2, 2)...)
	}
	return []Layer{hit, tint, crosses, holes}
}

func cross(at solver.Cell, reach int) []Line {
	arms := disc(at, reach)
	return []Line{{arms.X, arms.Y, arms.W, arms.H}, {arms.X, arms.Y + arms.H, arms.W, -arms.H}}
}

// asGrid returns a grid with a bump on each of some cells.
func asGrid(cells []solver.Cell, size int) solver.Grid {
	var rows [solver.MaxSize]uint64
	for _, at := range cells {
		rows[at.Row] |= 1 << at.Col
	}
	return solver.NewGrid(size, func(r, c int) bool { return rows[r]>>c&1 == 1 })
}

// CollisionMark draws a collision alone, for a legend.
func CollisionMark() Picture {
	return Picture{square(solver.Cell{}, 1), marks([]solver.Cell{{}}, nil, Unit)}
}

// GapMark draws a gap alone, for a legend.
func GapMark() Picture {
	return Picture{square(solver.Cell{}, 1), marks(nil, []solver.Cell{{}}, Unit)}
}
