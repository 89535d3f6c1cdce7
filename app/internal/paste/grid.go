package paste

import (
	"strings"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A grid is anything in the text that is shaped like one, faults and all.
type grid struct {
	rows       []row
	start, end int      // its first and last token
	fault      *Problem // in its brackets
	continues  bool     // it follows the grid before it without a break

	side  puzzle.Side
	label label
	named bool // it is assigned to some name
}

// A row is the text of its cells.
type row struct {
	cells []string
	line  int
}

// bit reads a cell, which NumPy may have printed as 1.0 or 1.0e+00.
func bit(cell string) (bump, ok bool) {
	whole, fraction, _ := strings.Cut(cell, ".")
	return whole == "1", (whole == "0" || whole == "1") && strings.Trim(fraction, "0eE+") == ""
}

// bits counts the cells of a row that are 0 or 1.
func (r row) bits() int {
	n := 0
	for _, cell := range r.cells {
		if _, ok := bit(cell); ok {
			n++
		}
	}
	return n
}

// width returns the length that the rows are meant to have: the commonest, and
// in a tie the one that makes a square.
func (g *grid) width() int {
	counts, best := map[int]int{}, len(g.rows)
	for _, r := range g.rows {
		counts[len(r.cells)]++
	}
	for _, r := range g.rows {
		if counts[len(r.cells)] > counts[best] {
			best = len(r.cells)
		}
	}
	return best
}

// plausible tells a key or a lock with a slip in it from some other array,
// such as a table of directions.
func (g *grid) plausible() bool {
	cells, bits := 0, 0
	for _, r := range g.rows {
		cells, bits = cells+len(r.cells), bits+r.bits()
	}
	pairs := g.width() == 2 && len(g.rows) > 3
	return 4*bits >= 3*cells && !pairs
}

func (g *grid) valid() bool { return g.problem() == nil }

func (g *grid) problem() *Problem {
	if g.fault != nil {
		return g.fault
	}
	size, width := len(g.rows), g.width()
	if max(size, width) > solver.MaxSize {
		return &Problem{Kind: TooLarge, Line: g.rows[0].line, Got: max(size, width)}
	}
	for r, row := range g.rows {
		for c, cell := range row.cells {
			if _, ok := bit(cell); !ok {
				return &Problem{Kind: BadCell, Line: row.line, Row: r, Col: c, Text: cell}
			}
		}
		if len(row.cells) != width {
			return &Problem{Kind: RowLength, Line: row.line, Row: r, Got: len(row.cells), Want: width}
		}
	}
	if size != width {
		return &Problem{Kind: NotSquare, Line: g.rows[0].line, Got: size, Want: width}
	}
	return nil
}

func (g *grid) read(side puzzle.Side) (solver.Grid, error) {
	if problem := g.problem(); problem != nil {
		problem.Side = side
		return solver.Grid{}, problem
	}
	return solver.NewGrid(len(g.rows), func(r, c int) bool {
		bump, _ := bit(g.rows[r].cells[c])
		return bump
	}), nil
}

// findGrids returns the grids among the tokens, in order.
func findGrids(tokens []token) []*grid {
	var grids []*grid
	var block []plainRow
	flush := func() {
		grids, block = append(grids, splitBlock(block)...), nil
	}
	for i := 0; i < len(tokens); {
		if g, next := nestedGrid(tokens, i); g != nil {
			flush()
			grids, i = append(grids, g), next
			continue
		}
		rows, next := plainRows(tokens, i)
		switch {
		case len(rows) > 1:
			flush()
			grids = append(grids, gridOf(rows))
		case len(rows) == 1:
			block = append(block, rows[0])
		case tokens[i].kind == word || tokens[i].kind == opening || tokens[i].kind == query:
			flush()
		case tokens[i].kind == closing && len(block) > 1 && block[0].bracketed && block[len(block)-1].end == tokens[i-1].index:
			g := gridOf(block)
			g.fault = &Problem{Kind: BadBracket, Line: block[0].line}
			grids, block = append(grids, g), nil
		}
		i = max(next, i+1)
	}
	flush()
	return grids
}
