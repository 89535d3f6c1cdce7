package picture

import (
	"slices"

	"example.com/lockkey/solver"
)

// A Table is a matrix from a user's code, with a value in each cell.
type Table struct {
	Tiles  [][]Tile    // rows may differ in length
	Corner solver.Cell // where the first tile lies
	Window int         // the side of a square at (0, 0) to outline, or 0

	Collisions, Gaps []solver.Cell
}

// A Tile is one cell of a Table. Its ink is Margin, Pencil, Steel or Brass.
type Tile struct {
	Text string
	Ink  Ink
}

// tileInks pairs the ink of each kind of tile with one that is legible on it.
var tileInks = [][2]Ink{{Margin, Pencil}, {Pencil, Paper}, {Steel, Cross}, {Brass, Stud}, {Collision, Cross}}

// Picture draws the table. A large one has no text, and crosses for its collisions.
func (t Table) Picture() Picture {
	width := 0
	for _, row := range t.Tiles {
		width = max(width, len(row))
	}
	s := style{max(width, len(t.Tiles))}
	var tiles, texts []Layer
	for _, inks := range tileInks {
		shapes, labels := t.layersOf(s, inks[0], inks[1])
		tiles, texts = append(tiles, shapes), append(texts, labels...)
	}
	faults := s.faults(t.Collisions, t.Gaps)
	if s.tiled() {
		faults = s.faults(nil, t.Gaps)
	}
	if t.Window > 0 {
		faults = append(faults, Layer{Ink: Outline, Stroke: max(3, s.pen(5)), Rects: []Rect{square(solver.Cell{}, t.Window)}})
	}
	frame := Rect{X: t.Corner.Col * Unit, Y: t.Corner.Row * Unit, W: width * Unit, H: len(t.Tiles) * Unit}
	return Picture{frame.inset(-2, 0), slices.Concat(tiles, faults, texts)}
}

// layersOf returns the tiles of one ink, and their texts in two sizes.
func (t Table) layersOf(s style, ink, textInk Ink) (Layer, []Layer) {
	shapes := Layer{Ink: ink}
	short, long := Layer{Ink: textInk, FontSize: 0.55 * Unit}, Layer{Ink: textInk, FontSize: 0.34 * Unit}
	for r, row := range t.Tiles {
		for c, cell := range row {
			at := solver.Cell{Row: t.Corner.Row + r, Col: t.Corner.Col + c}
			if s.tiled() && slices.Contains(t.Collisions, at) {
				cell.Ink = Collision
			}
			label := Label{at.Col*Unit + Unit/2, at.Row*Unit + Unit/2, cell.Text}
			switch {
			case cell.Ink != ink:
			case !s.tiled() && c > 0 && row[c-1].Ink == ink:
				shapes.Rects[len(shapes.Rects)-1].W += Unit
			case !s.tiled():
				shapes.Rects = append(shapes.Rects, square(at, 1))
			case len([]rune(cell.Text)) > 2:
				shapes.Rects, long.Labels = append(shapes.Rects, tile(at)), append(long.Labels, label)
			default:
				shapes.Rects, short.Labels = append(shapes.Rects, tile(at)), append(short.Labels, label)
			}
		}
	}
	return shapes, []Layer{short, long}
}
