package picture

import (
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// maxTiled is the most cells across at which a picture has round tiles. Past
// it they would be too small to see, and bars under a mesh are far cheaper.
const maxTiled = 24

// A style draws the cells of a picture that is this many cells across.
type style struct{ across int }

func (s style) tiled() bool { return s.across <= maxTiled }

// pen returns a stroke width that looks the same at every size, given in
// thousandths of the picture's side.
func (s style) pen(thousandths int) float64 { return float64(s.across*Unit*thousandths) / 1000 }

// cells returns the shapes of a grid's bumps.
func (s style) cells(g solver.Grid) []Rect {
	if s.tiled() {
		return each(g, solver.Cell{}, tile)
	}
	return runs(g, solver.Cell{})
}

// backing is the plate that a grid's cells lie on.
func backing(ink Ink, corner solver.Cell, size int) Layer {
	return Layer{Ink: ink, Rects: []Rect{square(corner, size).inset(0, 7)}}
}

// blank draws a grid without bumps. They are drawn over it, so a stroke leaves these layers as they are.
func (s style) blank(plate Ink, corner solver.Cell, size int) []Layer {
	return append([]Layer{backing(plate, corner, size)}, s.ground(Groove, corner, size)...)
}

func (s style) steel(lock solver.Grid) []Layer {
	return append(s.blank(LockPlate, solver.Cell{}, lock.Size()), Layer{Ink: Steel, Rects: s.cells(lock)})
}

// brass draws the bumps of a key that lies by itself.
func (s style) brass(key solver.Grid) []Layer {
	return append([]Layer{{Ink: Brass, Rects: s.cells(key)}}, s.studs(key, solver.Cell{}, 6)...)
}

// pins draws the bumps of a key that lies on a lock, small enough for the lock to show through.
func (s style) pins(key solver.Grid, corner solver.Cell) []Layer {
	return append([]Layer{{Ink: Brass, Part: Moving, Rects: s.pinShapes(key, corner)}}, s.studs(key, corner, 5)...)
}

func (s style) pinShapes(key solver.Grid, corner solver.Cell) []Rect {
	if s.tiled() {
		return each(key, corner, pin)
	}
	bars := runs(key, corner)
	for i := range bars {
		bars[i] = bars[i].inset(pinMargin, 0)
	}
	return bars
}

// studs tell a key's bump from a lock's without colour.
func (s style) studs(key solver.Grid, corner solver.Cell, radius int) []Layer {
	if !s.tiled() {
		return nil
	}
	discs := each(key, corner, func(at solver.Cell) Rect { return disc(at, radius) })
	return []Layer{{Ink: Stud, Part: Moving, Symbol: true, Rects: discs}}
}

// mesh draws lines between the cells of a grid that is too large for tiles.
func (s style) mesh(size int) []Layer {
	if s.tiled() {
		return nil
	}
	return []Layer{{Ink: Mesh, Stroke: s.pen(2), Lines: lattice(size)}}
}

func lattice(size int) []Line {
	var lines []Line
	for i := range size + 1 {
		lines = append(lines, Line{i * Unit, 0, 0, size * Unit}, Line{0, i * Unit, size * Unit, 0})
	}
	return lines
}

// Grid draws a key or a lock. The frame is exactly its cells.
func Grid(side puzzle.Side, g solver.Grid) Picture {
	s := style{g.Size()}
	var layers []Layer
	if side == puzzle.Key {
		layers = append(s.blank(KeyPlate, solver.Cell{}, g.Size()), s.brass(g)...)
	} else {
		layers = s.steel(g)
	}
	return Picture{square(solver.Cell{}, g.Size()), append(layers, s.mesh(g.Size())...)}
}

// Outlines marks some cells, to be laid over a grid of this size.
func Outlines(size int, cells ...solver.Cell) Picture {
	areas := make([]Rect, len(cells))
	for i, at := range cells {
		areas[i] = square(at, 1)
	}
	return Picture{square(solver.Cell{}, size), style{size}.highlight(areas...)}
}

// highlight outlines areas so that they show on any ink.
func (s style) highlight(areas ...Rect) []Layer {
	outline := make([]Rect, len(areas))
	for i, area := range areas {
		outline[i] = area.inset(1, 6)
	}
	return []Layer{{Ink: Paper, Stroke: s.pen(18), Rects: outline}, {Ink: Cursor, Stroke: s.pen(10), Rects: outline}}
}
