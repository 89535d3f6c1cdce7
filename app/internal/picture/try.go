package picture

import (
	"slices"
	"strconv"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// maxNumbered is the most cells across at which a number in a cell can be read on a phone.
const maxNumbered = 18

// Try draws one try as its method sees it.
func Try(m method.Method, p solver.Puzzle, t method.Try) Picture {
	switch m {
	case method.Pad:
		return padTry(p, t)
	case method.Clip:
		return clipTry(p, t)
	case method.Count:
		return countTry(p, t)
	default:
		return anchorTry(p, t)
	}
}

func padTry(p solver.Puzzle, t method.Try) Picture {
	d := Padded(p, t.At, p.Key.Size()-1)
	if t.Outcome != method.Fit {
		d.Layers = append(d.Layers, style{d.Across()}.pointAt(t.Cell)...)
	}
	return d.With(Notes{Digits: d.Across() <= maxNumbered})
}

func clipTry(p solver.Puzzle, t method.Try) Picture {
	frame := frameAround(p.Lock.Size(), p.Key.Size()-1)
	s := style{frame.W / Unit}
	layers := slices.Concat(s.keyOnLock(p, t.At, frame), s.skipped(p, t), s.keyEdge(p, t.At), s.ending(p, t), s.rulers(p, t.At, frame))
	room := int(s.pen(80))
	return Picture{Rect{X: frame.X - room, Y: frame.Y - room, W: frame.W + room, H: frame.H + room}, layers}
}

// rulers numbers the rows and columns around the lock, and picks out the key's offsets.
func (s style) rulers(p solver.Puzzle, at solver.Placement, frame Rect) []Layer {
	size, edge := min(s.pen(40), digitSize*max(1, float64(s.across)/12)), frame.X-int(s.pen(36))
	every := 1
	if s.across > 12 {
		every = (s.across + 39) / 40 * 5
	}
	plain, chosen := Layer{Ink: Pencil, FontSize: size}, Layer{Ink: Cursor, FontSize: size}
	first, last := p.Offsets()
	for i := first; i <= last-first; i++ {
		along := i*Unit + Unit/2
		for axis, label := range []Label{{edge, along, strconv.Itoa(i)}, {along, edge, strconv.Itoa(i)}} {
			distance := i - []int{at.Row, at.Col}[axis]
			if distance == 0 {
				chosen.Labels = append(chosen.Labels, label)
			} else if i%every == 0 && max(distance, -distance) > s.across/13 && i <= last-first-s.across/25 {
				plain.Labels = append(plain.Labels, label)
			}
		}
	}
	return []Layer{plain, chosen}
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
		return []Layer{{Ink: Mesh, Rects: runs(asGrid(inKey), corner(t.At))}}
	}
	return []Layer{strikes}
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

func countTry(p solver.Puzzle, t method.Try) Picture {
	s, picture := onBoard(p, t.At, p.Key.Size())
	// Each groove that is counted off shows how many were left after it.
	countdown, ticks := Layer{Ink: Stud, FontSize: digitSize}, Layer{Ink: Stud, Stroke: 5}
	left := p.Lock.Grooves()
	for _, visit := range t.Visits {
		if visit.Finding != method.Filled {
			continue
		}
		if left--; s.across <= maxNumbered {
			countdown.Labels = append(countdown.Labels, number(visit.Cell, left))
		} else if len(ticks.Lines) < 2*manyMarks {
			ticks.Lines = append(ticks.Lines, tick(visit.Cell, Unit)...)
		}
	}
	picture.Layers = slices.Concat(picture.Layers, []Layer{countdown, ticks}, s.keyEdge(p, t.At), s.ending(p, t))
	picture.digits = func() []Layer { return nil }
	return picture.With(Notes{Digits: s.across <= maxNumbered})
}

// tick returns the lines of a check mark of some side, centred on a cell.
func tick(at solver.Cell, side int) []Line {
	x, y, u := at.Col*Unit+Unit/2, at.Row*Unit+Unit/2, side/10
	return []Line{{x - u/2, y + 2*u, -2 * u, -2 * u}, {x - u/2, y + 2*u, 3 * u, -4 * u}}
}

func anchorTry(p solver.Puzzle, t method.Try) Picture {
	frame, n := FitFrame(p), p.Lock.Size()
	s := style{frame.W / Unit}
	equal := Layer{Ink: Good, Stroke: 4}
	for _, visit := range t.Visits {
		if visit.Finding == method.Passed {
			equal.Lines = append(equal.Lines, tick(solver.Cell{Row: visit.Row, Col: n}, Unit)...)
		}
	}
	layers := slices.Concat(s.keyOnLock(p, t.At, frame), s.keyEdge(p, t.At), []Layer{equal}, s.anchorage(p.Lock))
	if t.Outcome == method.RowDiffers {
		collisions, gaps := p.Faults(t.At)
		elsewhere := func(at solver.Cell) bool { return at.Row != t.Cell.Row }
		layers = slices.Concat(layers,
			s.faults(slices.DeleteFunc(collisions, elsewhere), slices.DeleteFunc(gaps, elsewhere)),
			s.highlight(Rect{Y: t.Cell.Row * Unit, W: n * Unit, H: Unit}))
	}
	return Picture{frame, layers}
}

// NoTry draws what anchor knows about a lock on which it takes no try.
func NoTry(p solver.Puzzle) Picture {
	frame := FitFrame(p)
	s := style{frame.W / Unit}
	return Picture{frame, slices.Concat(s.steel(p.Lock), s.mesh(p.Lock.Size()), s.anchorage(p.Lock))}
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
