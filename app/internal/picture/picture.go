// Package picture turns grids and placements into a few layers of shapes.
//
// A layer becomes one SVG path however many cells it has, which is what lets a
// stroke on a 64×64 grid cost no more than one on a 3×3 grid.
package picture

import (
	"math"
	"math/bits"
	"strconv"

	"example.com/lockkey/solver"
)

// Unit is the side of a cell. It is large enough to keep coordinates whole.
const Unit = 40

// A Picture is layers of shapes, drawn in order. Its frame is the part that is shown.
type Picture struct {
	Frame  Rect
	Layers []Layer
}

// A Layer is shapes in one ink.
type Layer struct {
	Ink    Ink
	Shade  uint32  // 0xRRGGBBAA, in place of an ink; only for pictures that become files
	Stroke float64 // the width of its outlines and lines, or 0 if it is filled
	Part   Part    // its role in the animation of the key
	Symbol bool    // it marks the middle of cells, and is left out when they show digits
	Rects  []Rect
	Lines  []Line
	Arches []Arch

	Labels   []Label // a layer has either these or shapes
	FontSize float64
}

// A Part says what a layer does while the key is animated to its placement.
type Part string

// The parts.
const (
	Still  Part = ""
	Moving Part = "moving" // moves with the key
	Result Part = "result" // is shown only once the key has arrived
	Sprung Part = "sprung" // an open shackle, which the stylesheet lets spring up
)

// A Rect is a rectangle with round corners. A radius of half its side makes a circle.
type Rect struct{ X, Y, W, H, Radius int }

// A Line runs from (X, Y) to (X+DX, Y+DY).
type Line struct{ X, Y, DX, DY int }

// An Arch is the upper half of a circle around (X, Y).
type Arch struct{ X, Y, Radius int }

// A Label is a short text, centred on a point.
type Label struct {
	X, Y int
	Text string
}

// number labels a cell.
func number(at solver.Cell, n int) Label {
	return Label{at.Col*Unit + Unit/2, at.Row*Unit + Unit/2, strconv.Itoa(n)}
}

// square returns the area of size×size cells whose top-left cell is corner.
func square(corner solver.Cell, size int) Rect {
	return Rect{X: corner.Col * Unit, Y: corner.Row * Unit, W: size * Unit, H: size * Unit}
}

// inset shrinks a rectangle on every side and rounds its corners.
func (r Rect) inset(by, radius int) Rect {
	return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by, radius}
}

// disc returns a circle in the middle of a cell.
func disc(at solver.Cell, radius int) Rect { return square(at, 1).inset(Unit/2-radius, radius) }

// tile returns a cell with round corners and a margin.
func tile(at solver.Cell) Rect { return square(at, 1).inset(2, 5) }

// pin returns a bump of a key that lies on a lock. The lock's cell shows around it.
func pin(at solver.Cell) Rect { return square(at, 1).inset(pinMargin, 4) }

const pinMargin = 7

// maxRounded is the largest grid whose shapes have round corners. On a larger one they
// hardly show, and a browser takes several times as long over a path that has them.
const maxRounded = 16

// each returns a shape for every bump of a grid that lies at corner.
func each(g solver.Grid, corner solver.Cell, shape func(solver.Cell) Rect) []Rect {
	rects := make([]Rect, 0, g.Bumps())
	for r := range g.Size() {
		for row := g.Row(r); row != 0; row &= row - 1 {
			rect := shape(solver.Cell{Row: corner.Row + r, Col: corner.Col + bits.TrailingZeros64(row)})
			if g.Size() > maxRounded {
				rect.Radius = 0
			}
			rects = append(rects, rect)
		}
	}
	return rects
}

// runs returns a bar for every run of bumps in the rows of a grid that lies at corner.
func runs(g solver.Grid, corner solver.Cell) []Rect {
	var rects []Rect
	for r := range g.Size() {
		for row := g.Row(r); row != 0; {
			start := bits.TrailingZeros64(row)
			length := bits.TrailingZeros64(^(row >> start))
			rects = append(rects, Rect{X: (corner.Col + start) * Unit, Y: (corner.Row + r) * Unit, W: length * Unit, H: Unit})
			row &^= (1<<length - 1) << start
		}
	}
	return rects
}

// ViewBox returns the frame as SVG writes it.
func (p Picture) ViewBox() string {
	return string(command(nil, ' ', p.Frame.X, p.Frame.Y, p.Frame.W, p.Frame.H)[1:])
}

// Path returns the layer's shapes as SVG path data.
func (l Layer) Path() string {
	d := make([]byte, 0, 24*(len(l.Rects)+len(l.Lines)))
	// Most shapes of a layer differ only in their place, so an outline is reused.
	var outline []byte
	var outlined Rect
	for _, r := range l.Rects {
		if size := (Rect{W: r.W, H: r.H, Radius: r.Radius}); size != outlined {
			outline, outlined = size.appendOutline(outline[:0]), size
		}
		d = append(command(d, 'M', r.X+r.Radius, r.Y), outline...)
	}
	for _, line := range l.Lines {
		d = command(command(d, 'M', line.X, line.Y), 'l', line.DX, line.DY)
	}
	for _, a := range l.Arches {
		d = command(command(d, 'M', a.X-a.Radius, a.Y), 'a', a.Radius, a.Radius, 0, 0, 1, 2*a.Radius, 0)
	}
	return string(d)
}

// appendOutline goes clockwise around r from the left end of its top edge.
func (r Rect) appendOutline(d []byte) []byte {
	n, w, h := r.Radius, r.W-2*r.Radius, r.H-2*r.Radius
	arc := func(d []byte, dx, dy int) []byte { return command(d, 'a', n, n, 0, 0, 1, dx, dy) }
	switch {
	case n == 0:
		d = command(command(command(d, 'h', w), 'v', h), 'h', -w)
	case w == 0 && h == 0:
		d = arc(arc(d, 0, 2*n), 0, -2*n)
	default:
		d = arc(command(d, 'h', w), n, n)
		d = arc(command(d, 'v', h), -n, n)
		d = arc(command(d, 'h', -w), -n, -n)
		d = arc(command(d, 'v', -h), n, -n)
	}
	return append(d, 'z')
}

func command(d []byte, letter byte, numbers ...int) []byte {
	for _, n := range numbers {
		d = strconv.AppendInt(append(d, letter), int64(n), 10)
		letter = ' '
	}
	return d
}

// CellAt returns the cell under a point, given in fractions of the frame's width and height.
func (p Picture) CellAt(x, y float64) solver.Cell {
	along := func(start, length int, fraction float64) int {
		return int(math.Floor((float64(start) + fraction*float64(length)) / Unit))
	}
	return solver.Cell{Row: along(p.Frame.Y, p.Frame.H, y), Col: along(p.Frame.X, p.Frame.W, x)}
}
