package picture

import (
	"slices"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// Padded draws the lock in the middle of a board with a margin of zeros, and the
// key added to it. The digits are the sums, and the axes count on the board.
func Padded(p solver.Puzzle, at solver.Placement, margin int) Diagram {
	s, d := onBoard(p, at, margin)
	d.Layers = slices.Concat(d.Layers, s.faults(p.Faults(at)), s.keyEdge(p, at), s.window(p))
	d.digits = func() []Layer { return sums(p, at, margin) }
	return d
}

// PaddedWithin is [Padded] in the frame of a board with a wider margin, so that
// the lock stays put while the margin changes.
func PaddedWithin(p solver.Puzzle, at solver.Placement, margin, widest int) Diagram {
	d := Padded(p, at, margin)
	d.Frame = framed(around(p, widest))
	return d
}

// PaddedLock draws the board of the method pad before any key is added.
func PaddedLock(p solver.Puzzle) Diagram {
	margin := p.Key.Size() - 1
	p.Key = puzzle.Key.BlankGrid(p.Key.Size())
	s, d := onBoard(p, solver.Placement{}, margin)
	d.Layers, d.Sign, d.marked = append(d.Layers, s.window(p)...), NoSign, nil
	d.digits = func() []Layer { return sums(p, solver.Placement{}, margin) }
	return d
}

// onBoard draws a board with the lock in its middle and the key on top, without marks.
func onBoard(p solver.Puzzle, at solver.Placement, margin int) (style, Diagram) {
	n := p.Lock.Size()
	s, first := style{n + 2*margin}, solver.Cell{Row: -margin, Col: -margin}
	layers := slices.Concat(s.ground(Margin, first, s.across), s.steel(p.Lock),
		s.pins(p.Key.Turn(at.Turns), corner(at)), s.mesh(n))
	return s, Diagram{
		Picture: Picture{framed(around(p, margin)), layers},
		Sign:    signOf(p, at),
		cells:   around(p, margin),
		zero:    -margin,
		marked:  new(corner(at)),
	}
}

// ground fills size×size cells with one ink.
func (s style) ground(ink Ink, first solver.Cell, size int) []Layer {
	if !s.tiled() {
		return []Layer{{Ink: ink, Rects: []Rect{square(first, size)}}}
	}
	return []Layer{{Ink: ink, Rects: each(solid(size), first, tile)}}
}

func solid(size int) solver.Grid { return solver.NewGrid(size, func(_, _ int) bool { return true }) }

// window outlines the lock's part of a board.
func (s style) window(p solver.Puzzle) []Layer {
	return []Layer{{Ink: Outline, Stroke: s.pen(7), Rects: []Rect{square(solver.Cell{}, p.Lock.Size())}}}
}

// sums writes lock plus key in each cell of the lock and of a margin around it,
// in an ink that shows on that cell.
func sums(p solver.Puzzle, at solver.Placement, margin int) []Layer {
	n, key, labels := p.Lock.Size(), p.Key.Turn(at.Turns), labelLayers{}
	for r := -margin; r < n+margin; r++ {
		for c := -margin; c < n+margin; c++ {
			cell, inLock, inKey := solver.Cell{Row: r, Col: c}, p.Lock.Bump(r, c), key.Bump(r-at.Row, c-at.Col)
			switch {
			case inLock && inKey:
				labels.add(Cross, cell, 2)
			case inLock:
				labels.add(Cross, cell, 1)
			case inKey:
				labels.add(Stud, cell, 1)
			case min(r, c) >= 0 && max(r, c) < n:
				labels.add(GapEdge, cell, 0)
			default:
				labels.add(Pencil, cell, 0)
			}
		}
	}
	return labels.layers(digitSize)
}
