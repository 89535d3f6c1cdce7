package picture

import (
	"encoding/binary"
	"slices"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/solver"
)

// A Map has a square for every placement, on one sheet for each turn. Its
// shading is pixels, as 64,516 shapes would take a browser too long.
type Map struct {
	Study   *study.Study
	Tried   []solver.Placement
	Waiting []solver.Placement // still to be tried
}

// The colours of squares. With their opacity as the shade, they suit light and dark.
var (
	untriedColour = [3]byte{0x46, 0x74, 0xbe}
	triedColour   = [3]byte{0xd9, 0x8a, 0x0b}
	fitColour     = [4]byte{0x12, 0x99, 0x55, 0xff}
)

// Side returns the number of squares along a sheet.
func (m Map) Side() int { return puzzle.Span(m.Study.Puzzle) }

// squareOf returns where a placement lies on its sheet of a puzzle's map.
func squareOf(p solver.Puzzle, at solver.Placement) solver.Cell {
	first, _ := p.Offsets()
	return solver.Cell{Row: at.Row - first, Col: at.Col - first}
}

// PlacementOf undoes squareOf.
func PlacementOf(p solver.Puzzle, turns int, square solver.Cell) solver.Placement {
	first, _ := p.Offsets()
	return solver.Placement{Turns: turns, Row: square.Row + first, Col: square.Col + first}
}

// Pixels returns the four sheets one after the other, a pixel of RGBA for each
// square. The fewer cells are wrong, the stronger its colour.
func (m Map) Pixels() []byte {
	wrong, side := m.Study.Wrong, m.Side()
	least, most := max(1, m.Study.Miss.Wrong()), int(slices.Max(wrong))
	// Squared, so that the near misses stand out from the many far ones.
	strength := make([]byte, most+1)
	for n := least; n <= most; n++ {
		nearness := float64(most-n) / float64(max(most-least, 1))
		strength[n] = byte(35 + 195*nearness*nearness)
	}
	pixels := make([]byte, 4*len(wrong))
	paint := func(i int, colour [3]byte) {
		pixel := (*[4]byte)(pixels[4*i:])
		if *pixel = fitColour; wrong[i] > 0 {
			*pixel = [4]byte{colour[0], colour[1], colour[2], strength[wrong[i]]}
		}
	}
	for i := range wrong {
		paint(i, untriedColour)
	}
	first, last := m.Study.Puzzle.Offsets()
	for _, at := range m.Tried {
		if min(at.Row, at.Col) >= first && max(at.Row, at.Col) <= last {
			paint((at.Turns*side+at.Row-first)*side+at.Col-first, triedColour)
		}
	}
	return pixels
}

// Marks draws what lies over one sheet: ticks on the fits, dots on what has been
// tried, circles on what is waiting, and an outline on the chosen placement.
func (m Map) Marks(turns int, chosen solver.Placement) Picture {
	side := m.Side()
	s := style{side}
	var layers []Layer
	if s.tiled() {
		layers = []Layer{
			{Ink: Paper, Stroke: 4, Lines: lattice(side)},
			{Ink: Outline, Symbol: true, Rects: m.discs(m.Tried, turns, 4)},
		}
	}
	if len(m.Waiting) <= manyMarks {
		layers = append(layers, Layer{Ink: Outline, Stroke: max(3, s.pen(6)),
			Rects: m.discs(m.Waiting, turns, max(9, int(s.pen(15))))})
	}
	layers = append(layers, m.fits(turns)...)
	if squares := m.squares([]solver.Placement{chosen}, turns); len(squares) > 0 {
		layers = append(layers, style{2 * side}.highlight(plate(squares[0], s.markSide(1, 80)).inset(-4, 0))...)
	}
	return Picture{square(solver.Cell{}, side), layers}
}

// Diagrams returns the four sheets for a file. Their digits count the wrong cells.
func (m Map) Diagrams(chosen solver.Placement) []Diagram {
	side, pixels := m.Side(), m.Pixels()
	first, _ := m.Study.Puzzle.Offsets()
	sheets := make([]Diagram, 4)
	for turns := range sheets {
		start := turns * side * side
		digits := func() []Layer {
			labels := labelLayers{}
			for i, wrong := range m.Study.Wrong[start:][:side*side] {
				if wrong > 0 { // a fit keeps its tick
					labels.add(Outline, solver.Cell{Row: i / side, Col: i % side}, int(wrong))
				}
			}
			return labels.layers(0.4 * Unit)
		}
		marks := m.Marks(turns, chosen)
		layers := append(shading(pixels[4*start:], side), marks.Layers...)
		sheets[turns] = Diagram{Picture: Picture{marks.Frame.inset(-side/2, 0), layers}, cells: marks.Frame,
			zero: -first, digits: digits}
	}
	return sheets
}

// shading turns a sheet's pixels into squares, in a layer for each colour.
func shading(pixels []byte, side int) []Layer {
	var layers []Layer
	for i := range side * side {
		shade := binary.BigEndian.Uint32(pixels[4*i:]) | 0x0f // 16 strengths keep the layers few
		at := slices.IndexFunc(layers, func(l Layer) bool { return l.Shade == shade })
		if at < 0 {
			at, layers = len(layers), append(layers, Layer{Shade: shade})
		}
		layers[at].Rects = append(layers[at].Rects, square(solver.Cell{Row: i / side, Col: i % side}, 1))
	}
	return layers
}

// squares returns the squares of the placements that are on the sheet for turns.
func (m Map) squares(placements []solver.Placement, turns int) []solver.Cell {
	var squares []solver.Cell
	for _, at := range placements {
		if p := &m.Study.Puzzle; at.Turns == turns && puzzle.Clamp(*p, at) == at {
			squares = append(squares, squareOf(*p, at))
		}
	}
	return squares
}

func (m Map) discs(placements []solver.Placement, turns, radius int) []Rect {
	var discs []Rect
	for _, square := range m.squares(placements, turns) {
		discs = append(discs, disc(square, radius))
	}
	return discs
}

func (m Map) fits(turns int) []Layer {
	if m.Study.Miss.Wrong() > 0 {
		return nil
	}
	side := m.Side()
	var fits []solver.Cell
	for i, wrong := range m.Study.Wrong[turns*side*side:][:side*side] {
		if wrong > 0 {
			continue
		}
		if fits = append(fits, solver.Cell{Row: i / side, Col: i % side}); len(fits) > manyMarks/2 {
			return nil // their colour is enough
		}
	}
	size := style{side}.markSide(len(fits), 80)
	plates, ticks := Layer{Ink: Good}, Layer{Ink: Cross, Stroke: float64(size) / 8}
	for _, at := range fits {
		plates.Rects = append(plates.Rects, plate(at, size))
		ticks.Lines = append(ticks.Lines, tick(at, size)...)
	}
	return []Layer{plates, ticks}
}
