package picture

import (
	"slices"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// Numbered draws an array whose cells have come from a key. Numbers says, row by
// row, which cell of the key each one holds, from 1; 0 is a cell not yet written.
// The outlined cells stand out.
func Numbered(key solver.Grid, numbers []int, outlined ...solver.Cell) Diagram {
	m := key.Size()
	labels := labelLayers{}
	grooves, bumps := Layer{Ink: Groove}, Layer{Ink: Brass}
	for i, n := range numbers {
		switch at := (solver.Cell{Row: i / m, Col: i % m}); {
		case n == 0:
		case key.Bump((n-1)/m, (n-1)%m):
			bumps.Rects = append(bumps.Rects, tile(at))
			labels.add(Stud, at, n)
		default:
			grooves.Rects = append(grooves.Rects, tile(at))
			labels.add(Pencil, at, n)
		}
	}
	layers := slices.Concat([]Layer{backing(KeyPlate, solver.Cell{}, m)}, style{m}.ground(Veil, solver.Cell{}, m),
		[]Layer{grooves, bumps})
	d := Diagram{cells: square(solver.Cell{}, m), digits: func() []Layer { return labels.layers(0.4 * Unit) }}
	for _, at := range outlined {
		layers, d.marked = append(layers, style{2 * m}.highlight(square(at, 1))...), &at
	}
	d.Picture = Picture{d.cells, layers}
	return d
}

// Reach has a square for each offset of the key. Those that a search reaches are
// coloured and dotted, and ticked if the key fits there in some rotation.
func Reach(p solver.Puzzle, reaches func(solver.Placement) bool) Diagram {
	first, _ := p.Offsets()
	side, start := puzzle.Span(p), solver.Cell{Row: first, Col: first}
	reached, dots := Layer{Ink: Reached}, Layer{Ink: Outline}
	fits, ticks := Layer{Ink: Good}, Layer{Ink: Cross, Stroke: 5}
	for at, score := range p.Scores() {
		if !reaches(at) {
			continue
		}
		if at.Turns == 0 {
			reached.Rects, dots.Rects = append(reached.Rects, tile(corner(at))), append(dots.Rects, disc(corner(at), 4))
		}
		if score.Wrong() == 0 {
			fits.Rects, ticks.Lines = append(fits.Rects, tile(corner(at))), append(ticks.Lines, tick(corner(at), Unit)...)
		}
	}
	cells := square(start, side)
	return Diagram{Picture: Picture{cells,
		append(style{side}.ground(Margin, start, side), reached, dots, fits, ticks)}, cells: cells}
}

// Corners draws a padded board with the key at its first offset, and a dot on
// each cell where the key's top-left cell can lie.
func Corners(p solver.Puzzle) Diagram {
	first, _ := p.Offsets()
	at := solver.Placement{Row: first, Col: first}
	s, d := onBoard(p, at, -first)
	dots := func(ink Ink, radius int) Layer {
		return Layer{Ink: ink, Rects: each(solid(puzzle.Span(p)), corner(at),
			func(at solver.Cell) Rect { return disc(at, radius) })}
	}
	// The dots cover the key's studs, which are smaller.
	d.Layers = slices.Concat(d.Layers, s.keyEdge(p, at), []Layer{dots(Paper, 10), dots(Cursor, 7)})
	d.Sign, d.marked = NoSign, nil
	return d
}
