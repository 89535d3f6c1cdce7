package paste

import (
	"slices"
	"strings"
)

// A line is a run of cells outside nested brackets. It is one row, the rows of
// two grids side by side, or all the rows of a grid, as in 01,11 and [0 1; 1 1].
type line struct {
	words      []string   // the cells as written: 011 is one word
	gaps       []string   // what stands before each word, and after the last
	cells      []string   // with packed words taken apart
	groups     [][]string // the cells, split at the wider gaps
	packed     bool       // most words are rows without separators
	start, end int        // of the words, and of the brackets around them
	stop       int        // where the reading stopped
	whole      bool       // nothing else follows on the line
	blanks     int        // blank lines before it
}

// readLine reads the cells and the separators from start on.
func readLine(text string, start int) line {
	l := line{start: start, end: start}
	i, gapStart, depth := start, start, 0
	for i < len(text) && text[i] != '\n' {
		if c := text[i]; strings.IndexByte(" \t,;|/\"'`\\", c) >= 0 {
			i++
		} else if isOpener(c) && depth == 0 {
			i, depth = i+1, 1
		} else if isCloser(c) && depth == 1 {
			i, depth, l.end = i+1, 0, i+1
		} else if cell := cellAt(text[i:]); l.takes(cell) && span(text[i+len(cell):], inName) == 0 {
			if len(l.words) < maxCells {
				l.words, l.gaps = append(l.words, cell), append(l.gaps, text[gapStart:i])
			}
			i += len(cell)
			gapStart, l.end = i, i
		} else {
			break
		}
	}
	rest := strings.TrimLeft(text[i:min(i+maxCells, len(text))], ")]} \t,;\"'`")
	l.stop, l.whole = i, rest == "" || rest[0] == '\n'
	if len(l.words) > 0 || l.whole && strings.ContainsAny(text[start:i], "\t,;|") {
		l.gaps = append(l.gaps, text[gapStart:i])
	}
	l.split()
	return l
}

// takes reports whether a word can be the line's next cell. A letter can, since it may be a
// typo. True or false after numbers cannot, since it is an answer.
func (l *line) takes(word string) bool {
	if statedBy[word] != Unstated {
		return len(l.words) == 0 || statedBy[l.words[len(l.words)-1]] != Unstated || len(l.words) == 1 && !isPacked(l.words[0])
	}
	return isBit(word) || isNumber(word) || isPacked(word) || len(word) == 1 && word != "+"
}

// isRow tells cells from a stray letter, a lone "true" or a header such as A B C.
// A spreadsheet's row of empty cells is a row too.
func (l *line) isRow() bool {
	if len(l.words) == 0 {
		return len(l.gaps) > 0
	}
	mayBeCell := func(w string) bool { return len(w) > 1 || strings.Trim(w, "0123456789#.OX") == "" }
	return mostly(l.words, mayBeCell) && (len(l.words) > 1 || isNumber(l.words[0]) || isPacked(l.words[0]))
}

// split works out the groups and the cells. A group ends after each packed word,
// or else at each gap that is wider than the narrowest.
func (l *line) split() {
	if l.packed, l.cells = mostly(l.words, isPacked), l.words; l.packed {
		for _, w := range l.words {
			l.groups = append(l.groups, unpack(w))
		}
		if l.cells = l.groups[0]; len(l.groups) > 1 {
			l.cells = slices.Concat(l.groups[0], l.groups[1])
		}
		l.cells = l.cells[:min(len(l.cells), maxCells)]
		return
	}
	width := func(gap string) int { return len(gap) + 2*strings.Count(gap, ";") + 2*strings.Count(gap, "/") }
	narrowest, from := MaxBytes, 0
	for i := 1; i < len(l.words); i++ {
		narrowest = min(narrowest, width(l.gaps[i]))
	}
	for i := 1; i <= len(l.words); i++ {
		if i == len(l.words) || width(l.gaps[i]) > narrowest {
			l.groups, from = append(l.groups, l.words[from:i:i]), i
		}
	}
}

// rows returns the rows of a grid that is written on this one line, or nil.
func (l *line) rows() (rows []row) {
	if len(l.words) < 2 {
		return nil
	}
	groups := l.groups
	if len(groups) > 2 && l.packed && len(groups[0]) < len(groups[1]) && l.gaps[1] != l.gaps[2] {
		groups = groups[1:] // the number of a case
	}
	for _, cells := range groups {
		if len(cells) < 2 {
			return nil
		}
		rows = append(rows, row{cells, l.start})
	}
	// Two groups of two are more often sizes, or two grids side by side.
	middle := l.gaps[len(l.words)/2]
	isTwoByTwo := len(rows) == 2 && len(l.cells) == 4 && strings.ContainsAny(middle, ",;/") && !strings.Contains(middle, ",,")
	marksRows := len(groups[0]) > 2 && strings.ContainsAny(strings.Join(l.gaps, ""), ";/])}")
	if isTwoByTwo || len(rows) > 2 && (l.packed || marksRows) {
		return rows
	}
	return nil
}

// withBlanks returns the line as a spreadsheet's row, with 0 in each empty cell.
func (l *line) withBlanks() (cells []string) {
	for i, gap := range l.gaps {
		bars := strings.Count(gap, "|") - 1
		empty := max(strings.Count(gap, "\t"), strings.Count(gap, ","), strings.Count(gap, ";"))
		if len(l.words) == 0 {
			empty++
		} else if i > 0 && i < len(l.words) {
			empty--
		}
		for range min(max(empty, bars), maxCells) {
			cells = append(cells, "0")
		}
		if i < len(l.words) {
			cells = append(cells, l.words[i])
		}
	}
	return cells[:min(len(cells), maxCells)]
}
