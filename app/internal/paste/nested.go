package paste

import "strings"

// nestedGrid reads rows in brackets within the bracket at i, if that is what
// starts there, and returns the index after them.
func nestedGrid(tokens []token, i int) (*grid, int) {
	if tokens[i].kind != opening {
		return nil, i
	}
	g := &grid{start: tokens[i].index}
	for j := i + 1; ; {
		first := skipConstructor(tokens, j)
		if t := at(tokens, first); t.kind == closing && len(g.rows) > 0 {
			if !closes(tokens[i], t) {
				return g.broken(tokens, first, Unclosed)
			}
			if len(g.rows) == 1 && t.text == ")" && !makesAList(at(tokens, i-1)) {
				return nil, i // a call within a call
			}
			g.end = t.index
			return g, first + 1
		}
		r, next, closed := bracketedRow(tokens, first)
		if len(g.rows) == 0 && !startsGrid(r, closed) {
			return nil, i
		}
		if len(r.cells) > 0 {
			g.rows = append(g.rows, r)
		}
		switch {
		case closed:
			j = next
		case len(g.rows) == 1 && len(g.rows[0].cells) == 1:
			return nil, i // code, such as [[0] * n for …]
		case at(tokens, next).kind == endOfText, len(r.cells) == 0 && at(tokens, first).kind != number:
			return g.broken(tokens, j, Unclosed)
		default:
			return g.broken(tokens, next, BadBracket)
		}
	}
}

func startsGrid(r row, closed bool) bool {
	numbers := 0
	for _, cell := range r.cells {
		if strings.Trim(cell, "-.0123456789eE+") == "" {
			numbers++
		}
	}
	return 2*numbers > len(r.cells) && (closed || r.bits() > 1)
}

// broken ends a grid whose brackets go wrong at i. It takes the wreck along, up
// to the next name or grid, so that no part of it passes for a grid of its own.
func (g *grid) broken(tokens []token, i int, kind Kind) (*grid, int) {
	last := len(g.rows) - 1
	g.fault = &Problem{Kind: kind, Line: g.rows[last].line, Row: last}
	for i < len(tokens) && tokens[i].kind != word && (tokens[i].kind != opening || at(tokens, skipConstructor(tokens, i+1)).kind != opening) {
		i++
	}
	for tokens[i-1].kind == newline || tokens[i-1].kind == sign {
		i--
	}
	g.end = tokens[i-1].index
	return g, i
}

// skipConstructor passes what may stand before a row: a separator and a name
// such as intArrayOf, vector<int> or vec!.
func skipConstructor(tokens []token, i int) int {
	for t := at(tokens, i); t.kind == word || t.kind == newline || t.is(",;<>.!@&"); t = at(tokens, i) {
		i++
	}
	return i
}

// bracketedRow reads the cells in the bracket at i, as far as they go.
func bracketedRow(tokens []token, i int) (r row, next int, closed bool) {
	if at(tokens, i).kind != opening {
		return row{}, i, false
	}
	// A row may be wrapped, as in vector<int>({0, 1}).
	if inner := at(tokens, i+1); tokens[i].text == "(" && tokens[i].glued && inner.kind == opening && inner.text != "(" {
		if r, next, closed = bracketedRow(tokens, i+1); closed && at(tokens, next).text == ")" {
			return r, next + 1, true
		}
		return row{}, i, false
	}
	r.line, next = tokens[i].line, i+1
	for ; ; next++ {
		switch t := at(tokens, next); {
		case t.kind == number, t.kind == word:
			r.cells = append(r.cells, t.text)
		case t.kind == newline, t.is(",;.@"):
		case closes(tokens[i], t):
			if len(r.cells) == 1 && isDigitRow(r.cells[0]) {
				r.cells = strings.Split(r.cells[0], "")
			}
			return r, next + 1, len(r.cells) > 0
		default:
			return r, next, false
		}
	}
}

func closes(opener, t token) bool {
	pair := opener.text + t.text
	return t.kind == closing && (pair == "()" || pair == "[]" || pair == "{}")
}

// makesAList tells a constructor from other functions. Only a grid of one row
// needs that, since any call within a call has its shape.
func makesAList(name token) bool {
	lower := strings.ToLower(name.text)
	return strings.HasSuffix(lower, "of") || strings.HasSuffix(lower, "list")
}
