package paste

import (
	"slices"
	"strconv"
	"strings"
)

// narrowRows makes a narrow row count more against maxWork than a wide one, since a narrow grid has
// fewer rows. A megabyte of lines with one digit each is then refused early.
const narrowRows = 40

// plainGrids reads the grids that start at start and have no outer brackets.
// If there are none, end is start, and none starts before retry either.
func (d *document) plainGrids(lineStart, start int) (grids []*grid, end, retry int) {
	if start > lineStart && !mayStartRow(d.live[start:]) {
		return nil, start, start
	}
	first := readLine(d.live, start)
	if !first.isRow() {
		return nil, start, first.stop
	}
	if rows := first.rows(); rows != nil {
		d.work += len(rows)
		return cutIntoSquares(rows, start, first.end), first.end, first.end
	}
	prefix := d.live[lineStart:start]
	if !first.whole || !mayPrecedeRow(prefix, len(first.cells)) {
		return nil, start, first.stop
	}
	lines, stop := d.readBlock(first, prefix)
	if d.work > maxWork {
		return nil, start, stop
	}
	for _, paragraph := range paragraphs(lines) {
		grids = append(grids, d.paragraphGrids(paragraph)...)
	}
	if !allValid(grids) { // a blank line may have slipped into a grid
		if joined := d.paragraphGrids(lines); len(joined) > 0 && allValid(joined) {
			grids = joined
		}
	}
	if len(grids) == 0 {
		return nil, start, stop
	}
	return grids, grids[len(grids)-1].end, stop
}

// mayStartRow is a quick test that rules out most of the text in the middle of a line.
func mayStartRow(text string) bool {
	if cell := cellAt(text); cell != "" {
		return new(line).takes(cell)
	}
	return isOpener(text[0]) || text[0] == '\t' || text[0] == ',' || text[0] == ';'
}

// mayPrecedeRow reports whether a row can follow a text on its line: a bullet or a label.
func mayPrecedeRow(text string, cells int) bool {
	if len(text) > maxLabel {
		return false
	}
	all := words(text)
	if len(all) == 0 {
		return strings.Trim(text, " \t>*-•|") == ""
	}
	text = strings.TrimRight(text, " \t\"'")
	last := all[len(all)-1]
	isLabel := strings.HasSuffix(text, last) && sideOf(last) != "" && !strings.Contains(text, "(")
	return cells > 1 && (isLabel || strings.HasSuffix(text, ":") || strings.HasSuffix(text, "="))
}

// readBlock reads the lines of cells under the first, which may repeat its prefix.
// It passes over blank lines and rules, such as that under a Markdown table's header.
func (d *document) readBlock(first line, prefix string) (lines []line, stop int) {
	lines, stop = []line{first}, first.stop
	if strings.TrimSpace(prefix) == "" || strings.Contains(prefix, "=") {
		prefix = ""
	}
	for blanks := 0; d.work <= maxWork; d.work++ {
		start := stop + len(firstLine(d.live[stop:])) + 1
		if start >= len(d.live) || strings.ContainsAny(d.live[stop:start], ")]}") {
			break
		}
		text := firstLine(d.live[start:])
		isBlank := strings.Trim(text, " ") == ""
		isRule := strings.Trim(text, "-=+|: ┌┬┐├┼┤└┴┘") == "" && strings.ContainsAny(text, "-=")
		if isBlank || isRule {
			if stop = start + len(text); isBlank {
				blanks++
			}
			continue
		}
		l := readLine(d.live, start+len(text)-len(strings.TrimPrefix(text, prefix)))
		if !l.whole || !l.isRow() || l.rows() != nil {
			break
		}
		l.blanks, blanks, stop = blanks, 0, l.stop
		lines = append(lines, l)
		d.work += narrowRows / max(len(l.cells), 2)
	}
	return lines, stop
}

// paragraphs splits lines where more blank lines stand between them than usual.
// Text from a blog may have one after every row.
func paragraphs(lines []line) (all [][]line) {
	usual, from := MaxBytes, 0
	for _, l := range lines[1:] {
		if len(l.words) > 0 {
			usual = min(usual, l.blanks)
		}
	}
	for i := 1; i <= len(lines); i++ {
		if i == len(lines) || lines[i].blanks > usual {
			all, from = append(all, lines[from:i]), i
		}
	}
	return all
}

// paragraphGrids tries the ways in which lines can hold grids.
func (d *document) paragraphGrids(all []line) []*grid {
	lines := slices.DeleteFunc(slices.Clone(all), func(l line) bool { return len(l.words) == 0 })
	has := func(wanted func(string) bool) bool {
		return slices.ContainsFunc(lines, func(l line) bool { return slices.ContainsFunc(l.words, wanted) })
	}
	numeric := has(isNumber)
	if len(lines) == 0 || !numeric && 2*len(lines) <= len(lines[0].cells) {
		return nil // a banner of #, or dots
	}
	start, end := lines[0].start, lines[len(lines)-1].end
	rows := d.withoutHeadings(lines)
	if len(rows) == 0 {
		return nil
	}
	dotsAreZeros := func(w string) bool { return strings.Contains(w, "1.") && isPacked(w) }
	if numeric && has(isDots) && !has(dotsAreZeros) {
		return []*grid{brokenGrid(rows, start, end, Elided)}
	}
	if grids := d.sideBySide(lines, rows); grids != nil {
		return grids
	}
	grids := cutIntoSquares(rows, start, end)
	if onlyOnes := !has(func(w string) bool { return w != "1" }); onlyOnes || !allValid(grids) {
		if filled := blanksAsZeros(all, start, end); filled != nil {
			return filled
		}
	}
	return grids
}

func allValid(grids []*grid) bool {
	return !slices.ContainsFunc(grids, func(g *grid) bool { return g.fault != nil })
}

// withoutHeadings returns the rows of the lines, without lines of sizes and
// without the numbers of rows and columns that pandas and spreadsheets add.
func (d *document) withoutHeadings(lines []line) (rows []row) {
	header := -2 // the index of a line that may number the columns of a 2×2 grid below it
	for i := 0; i < len(lines); i++ {
		l, below := lines[i], lines[i+1:]
		cells, isIndented := l.cells, l.gaps[0] != "" || strings.HasSuffix(d.live[:l.start], " ")
		switch size := len(cells) - 1; {
		case numbersColumns(l):
		case slices.Equal(cells, []string{"0", "1"}) && len(below) == 2 && hasIndex(below, 2) && isIndented:
			header = i
		case givesSizes(l, below):
		case hasIndex(lines[i:], size) && (size > 2 || header == i-1):
			for _, indexed := range lines[i : i+size] {
				rows = append(rows, row{indexed.words[1:], indexed.start})
			}
			i += size - 1
		default:
			rows = append(rows, row{cells, l.start})
		}
	}
	return rows
}

func numbersColumns(l line) bool {
	return len(l.cells) > 2 && countsUp(len(l.words), func(c int) string { return l.words[c] })
}

// givesSizes reports whether a line is "N" or "M N". Only the line below tells a
// size such as 10 or 11 from a row of bits.
func givesSizes(l line, below []line) bool {
	if len(l.words) > 2 || !isNumber(l.words[0]) {
		return false
	}
	isWidth := len(below) > 0 && len(below[0].cells) > 2 && slices.Contains(l.words, strconv.Itoa(len(below[0].cells)))
	return isWidth || !mostly(l.cells, isBit)
}

// hasIndex reports whether the first lines are a grid of some size with its rows numbered.
func hasIndex(lines []line, size int) bool {
	return size > 1 && size <= len(lines) && countsUp(size, func(r int) string {
		if len(lines[r].words) != size+1 {
			return ""
		}
		return lines[r].words[0]
	})
}

// countsUp reports whether n texts, at least one, count up from 0 or from 1.
func countsUp(n int, text func(i int) string) bool {
	first, err := strconv.Atoi(text(0))
	if err != nil || first > 1 {
		return false
	}
	for i := range n {
		if text(i) != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}

// cutIntoSquares cuts rows into grids, each of which takes as many rows as it is wide.
func cutIntoSquares(rows []row, start, end int) (grids []*grid) {
	for len(rows) > 0 && len(grids) <= maxGrids {
		width := len(rows[0].cells)
		if len(rows) > 2 && width > 1 && len(rows[1].cells) == len(rows[2].cells) {
			width = len(rows[1].cells) // the first row may be the faulty one
		}
		height, surplus := min(width, len(rows)), 0
		for surplus < width && height+surplus < len(rows) && len(rows[height+surplus].cells) == width {
			surplus++
		}
		if 2*surplus <= width { // too few for another grid
			height += surplus
		}
		g := newGrid(rows[:height], start, end)
		if rows = rows[height:]; len(rows) > 0 {
			start = rows[0].place
			g.end = start
		}
		grids = append(grids, g)
	}
	return grids
}

// sideBySide returns two grids that are written side by side, or nil. They are split
// at a wider gap or, under a table's header, in the middle.
func (d *document) sideBySide(lines []line, rows []row) []*grid {
	width, left := len(rows[0].cells), 0
	if groups := lines[len(lines)-len(rows)].groups; len(groups) == 2 {
		left = len(groups[0])
	} else if width == 2*len(rows) && d.headerAbove(lines[0].start) != nil {
		left = width / 2
	}
	right := width - left
	if min(left, right) < 2 || len(rows) != max(left, right) {
		return nil
	}
	var halves [2][]row
	for r, whole := range rows {
		cut := 0
		if r < left {
			cut = min(left, len(whole.cells))
			halves[0] = append(halves[0], row{whole.cells[:cut], whole.place})
		}
		if r < right {
			halves[1] = append(halves[1], row{whole.cells[cut:], whole.place})
		}
	}
	start, end := lines[0].start, lines[len(lines)-1].end
	return []*grid{newGrid(halves[0], start, start), newGrid(halves[1], start, end)}
}

// blanksAsZeros reads cells of a spreadsheet in which 0 was left empty, or returns nil.
func blanksAsZeros(lines []line, start, end int) (grids []*grid) {
	var rows []row
	for _, l := range lines {
		rows = append(rows, row{l.withBlanks(), max(min(l.start, end), start)})
	}
	filled := false
	for len(rows) > 0 && len(grids) <= maxGrids {
		size := len(rows[0].cells)
		if size < 2 || size > len(rows) {
			return nil
		}
		g := newGrid(rows[:size], rows[0].place, end)
		g.doubt, grids = Blanks, append(grids, g)
		filled = filled || slices.ContainsFunc(lines[:size], func(l line) bool { return len(l.words) > 0 && len(l.words) < size })
		if rows, lines = rows[size:], lines[size:]; len(lines) > 0 && len(lines[0].words) == 0 && len(lines)%size != 0 {
			rows, lines = rows[1:], lines[1:] // an empty row between two grids
		}
		if len(rows) > 0 {
			g.end = rows[0].place
		}
	}
	if !filled || !allValid(grids) {
		return nil
	}
	return grids
}
