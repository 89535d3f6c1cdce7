package picture

import (
	"slices"
	"strconv"
	"strings"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A Diagram is a picture of cells that can be drawn with or without its notes.
type Diagram struct {
	Picture
	Sign Sign

	cells  Rect           // the area that has rows and columns
	zero   int            // the picture's row and column that the axes number 0
	marked *solver.Cell   // whose row and column stand out on the axes; may be nil
	digits func() []Layer // may be nil
	casing Picture        // drawn under it unless the axes need that room; may be empty
}

// Notes choose what is written on a diagram.
type Notes struct {
	Digits bool // the value of each cell
	Axes   bool // row and column numbers
}

// A Sign is the verdict on the placement that a diagram shows.
type Sign int

// The signs.
const (
	NoSign Sign = iota // the diagram shows no placement
	Fits
	Misses
)

func signOf(p solver.Puzzle, at solver.Placement) Sign {
	if collisions, gaps := p.Faults(at); len(collisions)+len(gaps) > 0 {
		return Misses
	}
	return Fits
}

// digitSize is the height of a number in a cell.
const digitSize = 0.55 * Unit

// Across returns the number of rows, which is also the number of columns.
func (d Diagram) Across() int { return d.cells.W / Unit }

// HasDigits reports whether the diagram has digits, and cells large enough to hold them.
func (d Diagram) HasDigits() bool { return d.digits != nil && d.Across() <= solver.MaxSize }

// With draws the diagram with notes. Axes widen the frame at the top and the left.
func (d Diagram) With(notes Notes) Picture {
	picture := d.Picture
	if notes.Digits && d.HasDigits() {
		plain := slices.DeleteFunc(slices.Clone(picture.Layers), func(l Layer) bool { return l.Symbol })
		picture.Layers = slices.Concat(plain, d.digits())
	}
	if notes.Axes {
		size := max(float64(d.Frame.W)/26, 11)
		room, frame := int(2.3*size), d.Frame
		picture.Frame = Rect{X: frame.X - room, Y: frame.Y - room, W: frame.W + room, H: frame.H + room}
		picture.Layers = slices.Concat(picture.Layers, d.axes(size))
	} else if d.casing.Layers != nil {
		picture = d.casing.under(picture)
	}
	return picture
}

// axes numbers as many rows and columns as there is room for, and always the marked ones.
func (d Diagram) axes(size float64) []Layer {
	needed := size * 1.9 // the distance between two numbers
	if d.Across() > maxTiled {
		needed = size * 2.4 // room for three characters, such as −15
	}
	every := 1
	for _, wider := range []int{2, 5, 10, 20} {
		if float64(every*Unit) < needed {
			every = wider
		}
	}
	plain, marked := Layer{Ink: Pencil, FontSize: size}, Layer{Ink: Cursor, FontSize: size}
	add := func(label Label, index, markedIndex int) {
		label.Text = strings.Replace(strconv.Itoa(index-d.zero), "-", "−", 1)
		distance := max(index-markedIndex, markedIndex-index)
		switch {
		case distance == 0:
			marked.Labels = append(marked.Labels, label)
		case (index-d.zero)%every == 0 && float64(distance*Unit) >= needed:
			plain.Labels = append(plain.Labels, label)
		}
	}
	mark := solver.Cell{Row: -4 * solver.MaxSize, Col: -4 * solver.MaxSize} // off every board
	if d.marked != nil {
		mark = *d.marked
	}
	for i := range d.Across() {
		row, col := d.cells.Y/Unit+i, d.cells.X/Unit+i
		add(Label{X: d.cells.X - int(size*1.1), Y: row*Unit + Unit/2}, row, mark.Row)
		add(Label{X: col*Unit + Unit/2, Y: d.cells.Y - int(size)}, col, mark.Col)
	}
	return []Layer{plain, marked}
}

// labelLayers holds labels by ink, until they become layers.
type labelLayers map[Ink][]Label

func (l labelLayers) add(ink Ink, at solver.Cell, n int) { l[ink] = append(l[ink], number(at, n)) }

func (l labelLayers) layers(size float64) []Layer {
	var layers []Layer
	for _, ink := range []Ink{Pencil, Cross, Stud, GapEdge, Outline} {
		layers = append(layers, Layer{Ink: ink, FontSize: size, Labels: l[ink]})
	}
	return layers
}

// GridDiagram is [Grid] with the digits 0 and 1.
func GridDiagram(side puzzle.Side, g solver.Grid) Diagram {
	bumpInk := Cross
	if side == puzzle.Key {
		bumpInk = Stud
	}
	digits := func() []Layer {
		labels := labelLayers{}
		for i := range g.Size() * g.Size() {
			if at := (solver.Cell{Row: i / g.Size(), Col: i % g.Size()}); g.Bump(at.Row, at.Col) {
				labels.add(bumpInk, at, 1)
			} else {
				labels.add(Pencil, at, 0)
			}
		}
		return labels.layers(digitSize)
	}
	return Diagram{Picture: Grid(side, g), cells: square(solver.Cell{}, g.Size()), digits: digits}
}

// CasedDiagram is a GridDiagram with its bow or shackle.
func CasedDiagram(side puzzle.Side, g solver.Grid) Diagram {
	d := GridDiagram(side, g)
	d.casing = gridCasing(side, g.Size())
	return d
}

// FitDiagram is [Fit] with the lock's rows and columns, and the sums of its cells as digits.
func FitDiagram(p solver.Puzzle, at solver.Placement) Diagram { return fitDiagram(p, at, fitCells(p)) }

// CloseUpDiagram is a FitDiagram that just holds the key, and the lock with its shackle.
func CloseUpDiagram(p solver.Puzzle, at solver.Placement) Diagram {
	first := solver.Cell{Row: min(0, at.Row), Col: min(0, at.Col)}
	d := fitDiagram(p, at, square(first, closeUp(p, 0, at).W/Unit))
	d.casing = Picture{casedCloseUp(p, Unit/4, at), lockCasing(p).lock(latchOf(p, at))}
	return d
}

func fitDiagram(p solver.Puzzle, at solver.Placement, cells Rect) Diagram {
	s, d := overLock(p, at, cells)
	d.Layers = slices.Concat(d.Layers, s.faults(p.Faults(at)), s.keyEdge(p, at))
	return d
}

// overLock draws the key on the lock, with no board and no marks.
func overLock(p solver.Puzzle, at solver.Placement, cells Rect) (style, Diagram) {
	s, frame := style{cells.W / Unit}, framed(cells)
	return s, Diagram{
		Picture: Picture{frame, append(s.steel(p.Lock), s.keyOver(p, at)...)},
		Sign:    signOf(p, at),
		cells:   cells,
		marked:  new(corner(at)),
		digits:  func() []Layer { return sums(p, at, 0) },
	}
}
