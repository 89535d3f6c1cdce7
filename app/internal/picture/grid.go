package picture

import (
	"example.com/lockkey/app/internal/editor"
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

// cells returns the shapes of the bumps of a grid that lies at corner.
func (s style) cells(g solver.Grid, corner solver.Cell) []Rect {
	if s.tiled() {
		return each(g, corner, tile)
	}
	return runs(g, corner)
}

func (s style) grooves(g solver.Grid) []Layer {
	if !s.tiled() {
		return []Layer{{Ink: Groove, Rects: []Rect{square(solver.Cell{}, g.Size())}}}
	}
	tiles := each(editor.Invert(puzzle.Lock, g), solver.Cell{}, tile)
	return []Layer{{Ink: Groove, Rects: tiles}, {Ink: GrooveEdge, Stroke: s.pen(5), Rects: tiles}}
}

func (s style) steel(lock solver.Grid) []Layer {
	return append(s.grooves(lock), Layer{Ink: Steel, Rects: s.cells(lock, solver.Cell{})})
}

func (s style) brass(key solver.Grid, corner solver.Cell) []Layer {
	layers := []Layer{{Ink: Brass, Part: Moving, Rects: s.cells(key, corner)}}
	if s.tiled() {
		studs := each(key, corner, func(at solver.Cell) Rect { return disc(at, 6) })
		layers = append(layers, Layer{Ink: Stud, Part: Moving, Symbol: true, Rects: studs})
	}
	return layers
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
		layers = append(s.grooves(g), s.brass(g, solver.Cell{})...)
	} else {
		layers = s.steel(g)
	}
	return Picture{square(solver.Cell{}, g.Size()), append(layers, s.mesh(g.Size())...)}
}

// CursorAt outlines a cell, to be laid over a grid of this size.
func CursorAt(size int, at solver.Cell) Picture {
	return Picture{square(solver.Cell{}, size), style{size}.highlight(square(at, 1))}
}

// highlight outlines an area so that it shows on any ink.
func (s style) highlight(area Rect) []Layer {
	outline := []Rect{area.inset(1, 6)}
	return []Layer{{Ink: Paper, Stroke: s.pen(18), Rects: outline}, {Ink: Cursor, Stroke: s.pen(10), Rects: outline}}
}
