package paste

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A plainRow is a row that stands outside nested brackets.
type plainRow struct {
	row
	numbers    []string // as written: 011 is one number and three cells
	start, end int
	bracketed  bool
}

// isDigitRow reports whether text is a row without separators, such as 011. It
// allows one letter, so that a slip is reported where it is.
func isDigitRow(text string) bool {
	others := strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return -1
		}
		return r
	}, text)
	return len(text) > 1 && others == "" || len(text) > 2 && len(others) == 1 && unicode.IsLetter(rune(others[0])) && others != "x"
}

func isCell(t token) bool {
	return t.kind == number || t.kind == word && (len(t.text) == 1 || isDigitRow(t.text))
}

// plainRows reads the numbers from i to the end of their line or bracket. They
// are one row, or a whole grid as in 011,010,110 and [0 1; 1 0].
func plainRows(tokens []token, i int) (rows []plainRow, next int) {
	first, before := tokens[i], at(tokens, i-1)
	called := first.glued && before.kind == word
	bracketed := first.kind == opening && !called
	startsLine := before.kind == endOfText || before.kind == newline || before.is("|,;>*-")
	bare := isCell(first) && (startsLine || first.kind == number && (before.is("=:") || sideIn(before) != ""))
	if !bracketed && !bare {
		return nil, i
	}
	next = i
	if bracketed {
		next++
	}
	from := next
	for t := at(tokens, next); isCell(t) || t.is(",;|/.") || bracketed && t.kind == newline; t = at(tokens, next) {
		next++
	}
	rows = splitRun(tokens[from:next])
	after := at(tokens, next)
	switch {
	case len(rows) == 0:
		return nil, next
	case bracketed && closes(first, after) && (len(rows) > 1 || len(rows[0].cells) > 1):
		next++
	case bracketed:
		return nil, from
	case len(rows) == 1 && (after.kind != newline && after.kind != endOfText || !startsLine && len(rows[0].cells) < 2):
		return nil, next
	}
	for r := range rows {
		rows[r].start, rows[r].end, rows[r].bracketed = first.index, tokens[next-1].index, bracketed
	}
	return rows, next
}

// splitRun splits cells and separators into rows.
func splitRun(run []token) []plainRow {
	var rows []plainRow
	var all plainRow
	numbers, inner, breaks := 0, false, true
	for _, t := range run {
		if !isCell(t) {
			breaks = breaks || t.kind == newline || t.is(";/")
			continue
		}
		if breaks {
			rows = append(rows, plainRow{row: row{line: t.line}})
		}
		last := &rows[len(rows)-1]
		last.numbers, all.numbers = append(last.numbers, t.text), append(all.numbers, t.text)
		inner, breaks = inner || !breaks, false
		if t.kind == number || len(t.text) > 1 {
			numbers++
		}
	}
	if 2*numbers <= len(all.numbers) {
		return nil
	}
	all.line = rows[0].line
	digitRows := len(keep(all.numbers, isDigitRow))
	switch {
	case 2*digitRows > len(all.numbers) && !isSizes(all.numbers):
		rows = nil
		for _, text := range all.numbers {
			rows = append(rows, plainRow{row: row{strings.Split(text, ""), all.line}, numbers: []string{text}})
		}
		return rows
	case !inner: // the semicolons are between cells
		rows = []plainRow{all}
	}
	for r := range rows {
		rows[r].cells = rows[r].numbers
	}
	return rows
}

// isSizes tells the line "10 11", which gives two sizes, from the grid "10,01".
func isSizes(numbers []string) bool {
	return len(numbers) == 2 && !slices.ContainsFunc(numbers, func(n string) bool { return len(n) != 2 || n[0] == '0' })
}

func gridOf(rows []plainRow) *grid {
	g := &grid{start: rows[0].start, end: rows[len(rows)-1].end}
	for _, r := range rows {
		g.rows = append(g.rows, r.row)
	}
	return g
}

// splitBlock cuts a run of rows into grids: each takes as many rows as it is wide.
func splitBlock(block []plainRow) []*grid {
	var grids []*grid
	for previous := -1; len(block) > 0; {
		if isHeading(block) {
			block = block[1:]
			continue
		}
		height := heightOf(block)
		g := gridOf(block[:height])
		g.continues = block[0].line == previous+1
		grids, previous, block = append(grids, g), block[height-1].line, block[height:]
	}
	return grids
}

// isHeading reports whether the first row is a line of sizes or a stray number.
func isHeading(block []plainRow) bool {
	first := block[0]
	binary, stray := first.bits() == len(first.cells), 2*first.bits() <= len(first.cells)
	if len(block) == 1 {
		return stray
	}
	width := len(block[1].cells)
	givesWidth := len(first.numbers) <= 2 && slices.Contains(first.numbers, strconv.Itoa(width))
	if len(first.cells) == width {
		return givesWidth && !binary || stray && block[1].line > first.line+1
	}
	return givesWidth || stray
}

func heightOf(block []plainRow) int {
	width := len(block[0].cells)
	if len(block) > 2 && width > 1 && len(block[1].cells) == len(block[2].cells) && block[2].line-block[1].line == block[1].line-block[0].line {
		width = len(block[1].cells) // the first row may be the faulty one
	}
	// Text from a blog may have a blank line after every row, so only a gap that
	// is wider than the first ends a grid early.
	unbroken := func(i int) bool {
		return i < len(block) && block[i].line-block[i-1].line <= block[1].line-block[0].line
	}
	height := 1
	for height < width && unbroken(height) {
		height++
	}
	// Rows that are too few for the next grid are this one's surplus.
	surplus := 0
	for surplus < width && unbroken(height+surplus) && len(block[height+surplus].cells) == width {
		surplus++
	}
	if 2*surplus <= width && (surplus != 1 || !isHeading(block[height:])) {
		height += surplus
	}
	return height
}
