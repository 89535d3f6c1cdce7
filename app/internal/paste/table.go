package paste

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/puzzle"
)

// A header names the columns of a table, among them one for the key and one for the lock.
type header struct {
	columns   []string
	separator string
	key, lock int
}

// headerAbove returns the header above the line of a place, or nil. Rules and blank lines may stand between.
func (d *document) headerAbove(place int) *header {
	above := strings.Split(d.text[max(place-maxLabel, 0):place], "\n")
	above = slices.DeleteFunc(above[:len(above)-1], func(line string) bool { return strings.Trim(line, "-=+|:,; \t") == "" })
	if len(above) == 0 {
		return nil
	}
	line := above[len(above)-1]
	h := &header{columns: strings.Fields(line)}
	if i := strings.IndexAny(line, "\t|,;"); i >= 0 {
		h.separator = line[i : i+1]
		h.columns = strings.Split(line, h.separator)
	} else if len(h.columns) > 2 && !isAnswerName(h.columns[2]) {
		return nil // a sentence
	}
	column := func(side puzzle.Side) int {
		return slices.IndexFunc(h.columns, func(name string) bool { return sideOf(labelIn(name)) == side })
	}
	h.key, h.lock = column(puzzle.Key), column(puzzle.Lock)
	if h.key < 0 || h.lock < 0 || len(sidesIn(line)) != 2 || strings.ContainsAny(line, "(=") {
		return nil
	}
	return h
}

// tabledPairs reads tables that have the two grids of a case in each row.
func (d *document) tabledPairs() (pairs []pair, doubt Doubt) {
	var h *header
	grids, previousLine := d.candidates, 0
	for ; len(grids) >= 2; grids = grids[2:] {
		left, right := grids[0], grids[1]
		line := d.at(left.token).Line
		if above := d.headerAbove(left.start); above != nil {
			h = above
		} else if line > previousLine+1 {
			break
		}
		if h == nil || line != d.at(right.token).Line || line == previousLine {
			break
		}
		p := pair{left, right, d.statedInRow(h, left, right)}
		if h.lock < h.key {
			p.key, p.lock = right, left
		}
		pairs, previousLine = append(pairs, p), line
	}
	return pairs, ""
}

// statedInRow returns what a row has in the column for the answer. The cells are counted from the nearer end
// of the row, since grids have separators of their own.
func (d *document) statedInRow(h *header, left, right *grid) Stated {
	column := slices.IndexFunc(h.columns, isAnswerName)
	split := func(text string) []string {
		if h.separator == "" {
			return strings.Fields(text)
		}
		return strings.Split(text, h.separator)
	}
	cells := split(lastLine(d.text[max(left.start-maxLabel, 0):left.start]))
	if column > min(h.key, h.lock) {
		cells = split(lastLine(d.text[left.end:right.end]) + firstLine(d.text[right.end:]))
		column += len(cells) - len(h.columns)
	}
	if column < 0 || column >= len(cells) {
		return Unstated
	}
	return statedBy[strings.Trim(cells[column], nameQuotes)]
}
