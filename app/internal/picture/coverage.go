package picture

import (
	"slices"
	"strconv"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// CoverageDiagram draws one turn of the placement map for someone's code: a tick
// where it finds the fit and a cross where it does not.
func CoverageDiagram(c diagnose.Coverage, turns int) Diagram {
	first, side := 1-c.KeySize, c.KeySize+c.LockSize-1
	squares := func(placements []solver.Placement) (cells []solver.Cell) {
		for _, at := range placements {
			if at.Turns == turns {
				cells = append(cells, corner(at))
			}
		}
		return cells
	}
	ground := Layer{Ink: Margin,
		Rects: each(solver.NewGrid(side, func(_, _ int) bool { return true }), solver.Cell{Row: first, Col: first}, tile)}
	ticks := Layer{Ink: Good, Stroke: 4}
	for _, at := range squares(c.Found) {
		ticks.Lines = append(ticks.Lines, tick(at, Unit)...)
	}
	cells := square(solver.Cell{Row: first, Col: first}, side)
	return Diagram{Picture: Picture{cells,
		slices.Concat([]Layer{ground, ticks}, marks(squares(c.Missed), nil, Unit))}, cells: cells}
}

// Coverage is a CoverageDiagram with offsets that are large enough to read on a thumbnail.
func Coverage(c diagnose.Coverage, turns int) Picture {
	first, side := 1-c.KeySize, c.KeySize+c.LockSize-1
	const room = 3 * Unit / 4
	edge, offsets := first*Unit-room/2, Layer{Ink: Pencil, FontSize: 0.4 * Unit}
	for i := first; i < c.LockSize; i++ {
		along := i*Unit + Unit/2
		offsets.Labels = append(offsets.Labels, Label{edge, along, strconv.Itoa(i)}, Label{along, edge, strconv.Itoa(i)})
	}
	frame := Rect{X: first*Unit - room, Y: first*Unit - room, W: side*Unit + room, H: side*Unit + room}
	return Picture{frame, append(CoverageDiagram(c, turns).Layers, offsets)}
}
