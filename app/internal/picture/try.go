package picture

import (
	"slices"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// maxNumbered is the most cells across at which a number in a cell can be read on a phone.
const maxNumbered = 18

// Try draws one try as its method sees it. The axes count as the method's listing does.
func Try(m method.Method, p solver.Puzzle, t method.Try) Diagram {
	if padding, ok := m.Padding(p); ok {
		return paddedTry(p, t, padding)
	}
	switch m {
	case method.Clip:
		return clipTry(p, t)
	case method.Count:
		return countTry(p, t)
	default:
		return anchorTry(p, t)
	}
}

// TryNotes returns the notes that suit a method's diagram on a screen: axes,
// and digits if the method works with numbers and they are large enough to read.
func TryNotes(m method.Method, d Diagram) Notes {
	return Notes{Axes: true, Digits: m != method.Clip && m != method.Anchor && d.Across() <= maxNumbered}
}

func paddedTry(p solver.Puzzle, t method.Try, padding int) Diagram {
	d := Padded(p, t.At, padding)
	if t.Outcome != method.Fit {
		d.Layers = append(d.Layers, style{d.Across()}.pointAt(t.Cell)...)
	}
	return d
}

func clipTry(p solver.Puzzle, t method.Try) Diagram {
	s, d := overLock(p, t.At, around(p, p.Key.Size()-1))
	d.Layers = slices.Concat(d.Layers, s.skipped(p, t), s.unreached(p, t), s.keyEdge(p, t.At), s.ending(p, t))
	return d
}

// skipped strikes out the cells of the key that a try found to be off the lock.
func (s style) skipped(p solver.Puzzle, t method.Try) []Layer {
	var inKey []solver.Cell
	strikes := Layer{Ink: Pencil, Stroke: 2}
	for _, visit := range t.Visits {
		if visit.Finding == method.Skipped {
			inKey = append(inKey, solver.Cell{Row: visit.Row - t.At.Row, Col: visit.Col - t.At.Col})
			box := disc(visit.Cell, 11)
			strikes.Lines = append(strikes.Lines, Line{box.X, box.Y + box.H, box.W, -box.H})
		}
	}
	if s.across > 2*maxTiled || p.Key.Size() > maxTiled {
		return []Layer{{Ink: Mesh, Rects: runs(asGrid(inKey, p.Key.Size()), corner(t.At))}}
	}
	return []Layer{strikes}
}

// unreached marks, faintly, the collisions that a try gave up before seeing.
// Without a mark, a bump on a bump would look like a bump in a groove.
func (s style) unreached(p solver.Puzzle, t method.Try) []Layer {
	collisions := t.Unreached(p)
	if !s.tiled() {
		bars := runs(asGrid(collisions, p.Lock.Size()), solver.Cell{})
		return []Layer{{Ink: Collision, Rects: bars}, {Ink: Veil, Rects: bars}}
	}
	layers := marks(collisions, nil, Unit)
	return append(layers, Layer{Ink: Veil, Rects: each(asGrid(collisions, p.Lock.Size()), solver.Cell{}, tile)})
}

// pointAt outlines the cell at which a try gave up.
func (s style) pointAt(at solver.Cell) []Layer {
	return s.highlight(plate(at, s.markSide(1, 56)).inset(-2, 0))
}

// ending marks the cell at which a walk over the key gave up, or the grooves that it left.
func (s style) ending(p solver.Puzzle, t method.Try) []Layer {
	where := []solver.Cell{t.Cell}
	switch t.Outcome {
	case method.Collision:
		return append(s.faults(where, nil), s.pointAt(t.Cell)...)
	case method.Gap:
		return append(s.faults(nil, where), s.pointAt(t.Cell)...)
	default:
		_, gaps := p.Faults(t.At)
		return s.faults(nil, gaps)
	}
}

// countTry ticks each groove that is counted off. Its digit is how many were left after it.
func countTry(p solver.Puzzle, t method.Try) Diagram {
	s, d := onBoard(p, t.At, p.Key.Size())
	countdown, ticks := Layer{Ink: Stud, FontSize: digitSize}, Layer{Ink: Stud, Stroke: 5, Symbol: true}
	left := p.Lock.Grooves()
	for _, visit := range t.Visits {
		if visit.Finding != method.Filled {
			continue
		}
		left--
		countdown.Labels = append(countdown.Labels, number(visit.Cell, left))
		if len(ticks.Lines) < 2*manyMarks {
			ticks.Lines = append(ticks.Lines, tick(visit.Cell, Unit)...)
		}
	}
	faults := slices.Concat(s.unreached(p, t), s.keyEdge(p, t.At), s.ending(p, t))
	for i := range faults {
		faults[i].Symbol = false // no digit takes the place of these crosses
	}
	d.Layers, d.zero = slices.Concat(d.Layers, []Layer{ticks}, faults), 0
	d.digits = func() []Layer { return []Layer{countdown} }
	return d
}

// tick returns the lines of a check mark of some side, centred on a cell.
func tick(at solver.Cell, side int) []Line {
	x, y, u := at.Col*Unit+Unit/2, at.Row*Unit+Unit/2, side/10
	return []Line{{x - u/2, y + 2*u, -2 * u, -2 * u}, {x - u/2, y + 2*u, 3 * u, -4 * u}}
}

func anchorTry(p solver.Puzzle, t method.Try) Diagram {
	n := p.Lock.Size()
	s, d := overLock(p, t.At, fitCells(p))
	equal := Layer{Ink: Good, Stroke: 4}
	for _, visit := range t.Visits {
		if visit.Finding == method.Passed {
			equal.Lines = append(equal.Lines, tick(solver.Cell{Row: visit.Row, Col: n}, Unit)...)
		}
	}
	d.Layers = slices.Concat(d.Layers, s.unreached(p, t), s.keyEdge(p, t.At), []Layer{equal}, s.anchorage(p.Lock))
	if t.Outcome == method.RowDiffers {
		collisions, gaps := p.Faults(t.At)
		elsewhere := func(at solver.Cell) bool { return at.Row != t.Cell.Row }
		d.Layers = slices.Concat(d.Layers,
			s.faults(slices.DeleteFunc(collisions, elsewhere), slices.DeleteFunc(gaps, elsewhere)),
			s.highlight(Rect{Y: t.Cell.Row * Unit, W: n * Unit, H: Unit}))
	}
	return d
}

// NoTry draws the lock and the box around its grooves, for when anchor makes no try.
func NoTry(p solver.Puzzle) Diagram {
	frame := FitFrame(p)
	s := style{frame.W / Unit}
	return Diagram{Picture: Picture{frame, slices.Concat(s.steel(p.Lock), s.mesh(p.Lock.Size()), s.anchorage(p.Lock))},
		cells: fitCells(p)}
}

// anchorage is the box around the grooves, and a diamond on the first of them.
func (s style) anchorage(lock solver.Grid) []Layer {
	grooves, ok := method.FindGrooves(lock)
	if !ok {
		return nil
	}
	box := Rect{
		X: grooves.Left * Unit, W: (grooves.Right - grooves.Left + 1) * Unit,
		Y: grooves.Top * Unit, H: (grooves.Bottom - grooves.Top + 1) * Unit,
	}
	centre, reach := number(grooves.First, 0), s.markSide(1, 50)*7/20
	var diamond []Line
	for _, dx := range []int{-reach, reach} {
		diamond = append(diamond, Line{centre.X + dx, centre.Y, -dx, -reach}, Line{centre.X + dx, centre.Y, -dx, reach})
	}
	return []Layer{
		{Ink: Paper, Stroke: s.pen(13), Rects: []Rect{box}, Lines: diamond},
		{Ink: Outline, Stroke: s.pen(7), Rects: []Rect{box}, Lines: diamond},
	}
}
