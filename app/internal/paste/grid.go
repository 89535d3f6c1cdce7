package paste

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// maxCells is how many cells of a row are kept: enough for two grids side by side.
const maxCells = 4 * solver.MaxSize

// A grid is anything in the text that is shaped like a key or a lock, even if it has a fault.
type grid struct {
	cells         solver.Grid // unless it has a fault
	fault         *Problem
	doubt         Doubt
	width, height int
	plausible     bool // it looks like a key or a lock, perhaps with a typo
	start, end    int  // its place in the text
	token         int  // its index among the tokens

	lead     string // the text between the previous grid and this one
	name     string // the variable that the code assigns it to
	computed bool   // it is only a part of what is assigned
	label    string // the name or the title that says its side
	side     puzzle.Side
}

// A row is the text of its cells.
type row struct {
	cells []string
	place int
}

func inCell(r rune) bool {
	return isLetterOrDigit(r) || r == '.' || r == '+' || r == '#' || r == '■' || r == '□'
}

// cellAt returns the number, word or symbols that text starts with.
func cellAt(text string) string {
	if len(text) > 1 && text[0] == '-' && isDigit(text[1]) {
		return text[:1+span(text[1:], inCell)]
	}
	return text[:span(text, inCell)]
}

func isNumber(cell string) bool { return cell != "" && (isDigit(cell[0]) || cell[0] == '-') }
func isDots(cell string) bool   { return len(cell) > 1 && strings.Trim(cell, ".") == "" }

// bit reads a cell, which NumPy may have printed as 1., 1E+00 or 1.0e+00.
func bit(cell string) (bump, ok bool) {
	switch cell {
	case "1", "■", "#", "true", "True", "TRUE":
		return true, true
	case "0", "□", ".", "false", "False", "FALSE":
		return false, true
	}
	if len(cell) < 2 || cell[0] != '0' && cell[0] != '1' {
		return false, false
	}
	return cell[0] == '1', (cell[1] == '.' || cell[1] == 'e' || cell[1] == 'E') && strings.Trim(cell[2:], "0eE+") == ""
}

func isBit(cell string) bool {
	_, ok := bit(cell)
	return ok
}

func count(cells []string, wanted func(string) bool) (n int) {
	for _, cell := range cells {
		if wanted(cell) {
			n++
		}
	}
	return n
}

func mostly(cells []string, wanted func(string) bool) bool {
	return 2*count(cells, wanted) > len(cells)
}

// isPacked reports whether text is a row without separators, such as 011 or #.#.
// It allows a few other characters, so that a slip is reported where it is.
func isPacked(text string) bool {
	if isBit(text) || len(text) < 2 {
		return false
	}
	digits := strings.Count(text, "0") + strings.Count(text, "1")
	mostlyBits := 2*digits > len(text) && text[0] != '-' && text[1] != 'x'
	return mostlyBits || strings.Trim(text, "#.1") == "" || strings.Trim(text, "OX") == "" || strings.Trim(text, "■□") == ""
}

func unpack(text string) []string { return strings.SplitN(text, "", maxCells) }

// newGrid checks rows, and packs them if they are a square of bits.
func newGrid(rows []row, start, end int) *grid {
	g := &grid{height: len(rows), start: start, end: end, doubt: respell(rows)}
	width, cells, bits := commonWidth(rows), 0, 0
	for _, r := range rows {
		cells, bits = cells+len(r.cells), bits+count(r.cells, isBit)
	}
	g.width, g.plausible = width, 4*bits >= 3*cells
	if g.fault = findFault(rows, width); g.fault == nil {
		g.cells = solver.NewGrid(width, func(r, c int) bool {
			bump, _ := bit(rows[r].cells[c])
			return bump
		})
	}
	return g
}

// respell replaces O and X with bits, and reports if the cells need a guess.
func respell(rows []row) Doubt {
	has := func(wanted func(cell string) bool) bool {
		return slices.ContainsFunc(rows, func(r row) bool { return slices.ContainsFunc(r.cells, wanted) })
	}
	if !has(func(cell string) bool { return cell != "O" && cell != "X" }) {
		for _, r := range rows {
			for c, cell := range r.cells {
				r.cells[c] = map[string]string{"O": "1", "X": "0"}[cell]
			}
		}
		return Symbols
	}
	if has(func(cell string) bool { return cell == "." }) && has(isNumber) {
		return Blanks
	}
	return ""
}

// commonWidth returns the length that rows are meant to have: the commonest, and
// in a tie the one that makes a square.
func commonWidth(rows []row) int {
	var counts [maxCells + 1]int32
	for _, r := range rows {
		counts[len(r.cells)]++
	}
	best := min(len(rows), maxCells)
	for _, r := range rows {
		if counts[len(r.cells)] > counts[best] {
			best = len(r.cells)
		}
	}
	return best
}

func findFault(rows []row, width int) *Problem {
	if max(len(rows), width) > solver.MaxSize {
		return &Problem{Kind: TooLarge, place: rows[0].place}
	}
	for r, row := range rows {
		for c, cell := range row.cells {
			if !isBit(cell) {
				return &Problem{Kind: BadCell, place: row.place, Row: r, Col: c, Text: cell}
			}
		}
		if len(row.cells) != width {
			return &Problem{Kind: RowLength, place: row.place, Row: r, Got: len(row.cells), Want: width}
		}
	}
	if len(rows) != width {
		return &Problem{Kind: NotSquare, place: rows[0].place, Got: len(rows), Want: width}
	}
	return nil
}

// brokenGrid returns a grid of which only some rows could be read.
func brokenGrid(rows []row, start, end int, kind Kind) *grid {
	g, last := newGrid(rows, start, end), len(rows)-1
	g.fault = &Problem{Kind: kind, place: rows[last].place, Row: last}
	if kind == Elided {
		g.plausible, g.height, g.fault.place = true, max(g.height, 2), start
	}
	return g
}

// check returns the fault of a grid that is taken for one side.
func (d *document) check(g *grid, side puzzle.Side) error {
	if g.fault == nil {
		return nil
	}
	problem := *g.fault
	problem.Side, problem.Line = side, d.lineAt(problem.place)
	return &problem
}
