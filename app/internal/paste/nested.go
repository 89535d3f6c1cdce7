package paste

import (
	"slices"
	"strings"
)

// nestedGrid reads the rows within the bracket at start, or returns nil if no
// grid starts there. A row has brackets of its own, or is packed as in "011".
func (d *document) nestedGrid(start int) *grid {
	text := d.live
	if !isOpener(text[start]) {
		return nil
	}
	var rows []row
	packed, elided := false, false
	for i := start + 1; d.work <= maxWork; d.work++ {
		first := skipConstructor(text, i)
		cell := cellAt(text[first:])
		switch {
		case first < len(text) && closes(text[start], text[first]) && len(rows) > 0:
			if elided {
				return brokenGrid(rows, start, first+1, Elided)
			}
			if len(rows) == 1 && (packed || text[start] == '(' && !makesAList(text[:start])) {
				return nil // a call within a call
			}
			return newGrid(rows, start, first+1)
		case isDots(cell) && !packed && len(rows) > 0:
			elided, i = true, first+len(cell)
			continue
		case isPacked(cell) && (packed || len(rows) == 0):
			rows, packed, i = append(rows, row{unpack(cell), first}), true, first+len(cell)
			continue
		case packed:
			return nil
		}
		r, next, closed := bracketedRow(text, first)
		// Neither [3][3]int, int[3,3] nor row[1] starts a grid.
		afterName := inName(rune(text[first-1])) && strings.HasPrefix(text[first:], "[")
		isSubscript := afterName || len(r.cells) == 1 && text[first] == '[' && strings.HasPrefix(text[next:], "[")
		if len(rows) == 0 && (isSubscript || !startsGrid(r, closed)) {
			return nil
		}
		if len(r.cells) > 0 {
			rows, elided = append(rows, r), elided || slices.ContainsFunc(r.cells, isDots)
		}
		switch {
		case closed:
			i = next
		case elided:
			return brokenGrid(rows, start, wreckEnd(text, next), Elided)
		case len(rows) == 1 && len(rows[0].cells) == 1:
			return nil // code, such as [[0] * n for …]
		case next == len(text), len(r.cells) == 0 && !isNumber(cell):
			return brokenGrid(rows, start, wreckEnd(text, i), Unclosed)
		default:
			return brokenGrid(rows, start, wreckEnd(text, next), BadBracket)
		}
	}
	return nil
}

func startsGrid(r row, closed bool) bool {
	return mostly(r.cells, func(cell string) bool { return isBit(cell) || isNumber(cell) }) && (closed || count(r.cells, isBit) > 1)
}

// wreckEnd returns the end of a grid whose brackets go wrong at i. The grid runs up to the next
// name or grid, so that no part of it is mistaken for a grid of its own.
func wreckEnd(text string, i int) int {
	end := len(strings.TrimRight(text[:i], " \n"))
	for ; i < len(text); i++ {
		c := text[i]
		if isOpener(c) && strings.IndexAny(strings.TrimSpace(text[i+1:min(i+80, len(text))]), "[{(") == 0 || !isDigit(c) && inName(rune(c)) {
			break
		}
		if isDigit(c) || isCloser(c) {
			end = i + 1
		}
	}
	return end
}

// skipConstructor passes what may stand before a row: a separator and a name
// such as intArrayOf, std::vector<int>, vec! or new int[].
func skipConstructor(text string, i int) int {
	for i < len(text) {
		rest := text[i:]
		switch cell := cellAt(rest); {
		case isNumber(cell) || isPacked(cell):
			return i
		case cell != "":
			i += len(cell)
		case strings.HasPrefix(rest, "[]"), strings.HasPrefix(rest, "::"):
			i += 2
		case strings.IndexByte(" \n\t,;<>!@&_\"'\\", rest[0]) >= 0:
			i++
		default:
			return i
		}
	}
	return i
}

// bracketedRow reads the cells in the bracket at i, as far as they go.
func bracketedRow(text string, i int) (r row, next int, closed bool) {
	if i+1 >= len(text) || !isOpener(text[i]) {
		return row{}, i, false
	}
	// A row may be wrapped, as in vector<int>({0, 1}).
	if text[i] == '(' && (text[i+1] == '{' || text[i+1] == '[') {
		if r, next, closed = bracketedRow(text, i+1); closed && strings.HasPrefix(text[next:], ")") {
			return r, next + 1, true
		}
		return row{}, i, false
	}
	var cells [maxCells / 8]string // most rows fit, and then take one allocation
	found := cells[:0]
	for next = i + 1; next < len(text); next++ {
		if c := text[next]; strings.IndexByte(", \n\t;@\"'\\", c) >= 0 {
			continue
		} else if closed = closes(text[i], c); closed {
			next++
			break
		}
		cell := cellAt(text[next:])
		if cell == "" {
			break
		}
		if next += len(cell) - 1; len(found) < maxCells {
			found = append(found, cell)
		}
	}
	if len(found) == 1 && isPacked(found[0]) {
		return row{unpack(found[0]), i}, next, closed
	}
	return row{append([]string(nil), found...), i}, next, closed && len(found) > 0
}

// makesAList reports whether text ends in the name of a list's constructor. This matters only
// for a grid of one row, which looks like any other call within a call.
func makesAList(text string) bool {
	name := strings.ToLower(text[max(len(text)-len("list"), 0):])
	return strings.HasSuffix(name, "of") || name == "list"
}
