package paste

import (
	"strconv"
)

// maxDepth is how deep in brackets an expression is followed.
const maxDepth = 4

// A value is what a name or an expression holds, as far as the reader can tell.
type value struct {
	grids    []*grid
	list     bool   // it is a list of grids, or each of them in turn
	index    string // the variable that picks from the list
	computed bool   // code has made something else of the grids
	name     string // that it was looked up by
	stated   Stated
	result   *pair // it is what the solution returned for this case
}

// An item is an argument of a call, or an element of a list: the tokens from one
// comma to the next.
type item struct {
	from, to int
	keyword  string // as in lock=… or "lock": …
}

// items splits what is in the bracket at open.
func (d *document) items(open int) (items []item) {
	end := int(d.at(open).mate)
	for from := open + 1; from < end; {
		it := item{from: from, to: from}
		for ; it.to < end && !d.at(it.to).is(",;"); it.to = d.next(it.to) {
			if d.at(it.to).is("=:") && it.keyword == "" && d.at(it.to-1).kind == word {
				it.keyword, it.from = d.at(it.to-1).text, it.to+1
			}
		}
		from = it.to + 1
		if it = d.trimmed(it); it.from < it.to {
			items = append(items, it)
		}
	}
	return items
}

func (d *document) trimmed(it item) item {
	for it.from < it.to && d.at(it.from).kind == newline {
		it.from++
	}
	for it.from < it.to && d.at(it.to-1).kind == newline {
		it.to--
	}
	return it
}

// touches reports whether a token follows the one before it without a space.
func (d *document) touches(i int) bool {
	place := d.at(i).place
	return place > 0 && d.live[place-1] != ' ' && d.live[place-1] != '\t' && d.live[place-1] != '\n'
}

// callee returns the name before the bracket at open, if that makes it a call.
func (d *document) callee(open int) string {
	before := d.at(open - 1)
	if before.is("!") { // a macro of Rust
		before = d.at(open - 2)
	}
	if before.kind != word || d.at(open).text != "(" || !d.touches(open) && !containsAny(before.text, solutionNames) {
		return ""
	}
	return before.text
}

// isSubscript reports whether the token at i opens an index, as in board[0].
func (d *document) isSubscript(i int) bool {
	before := d.at(i - 1)
	return d.at(i).text == "[" && d.at(i).kind == opening && d.touches(i) && (before.kind == word || before.kind == closing || before.kind == literal)
}

// eval works out an expression from left to right.
func (c *code) eval(it item, depth int) (v value) {
	c.work++
	for i := it.from; i < it.to && depth < maxDepth; i = c.next(i) {
		t, known := c.at(i), len(v.grids) > 0
		switch {
		case known && c.isSubscript(i):
			v = c.pick(v, i)
		case known && c.at(i-1).is(".") && c.touches(i):
			v.computed = v.computed || !containsAny(t.text, wrapperNames) // key.clone() is the same grid, and key.T is not
		case known && t.is("*+"):
			v.computed = true
		case known && t.kind != literal && t.text != "{": // before those, the name was that of a type
		case t.kind == literal:
			v = value{grids: []*grid{t.grid}}
		case t.kind == word && statedBy(t.text) != Unstated:
			v = value{stated: statedBy(t.text)}
		case t.kind == word && c.at(i+1).text != "(":
			v = c.names[t.text]
			v.name = t.text
		case t.kind == opening && !c.isSubscript(i) && int(t.mate) > i+1:
			v = c.evalBracket(i, depth)
		}
	}
	return v
}

// evalBracket works out a list of grids, a wrapper such as np.array(…), or
// another call that is given a grid.
func (c *code) evalBracket(open, depth int) (v value) {
	name, items := c.callee(open), c.items(open)
	for _, it := range items {
		switch inner := c.eval(it, depth+1); {
		case len(items) == 1 && name != "" && !makesAList(name), it.keyword == "dtype":
			if it.keyword == "" {
				v = inner
			}
		case len(inner.grids) != 1 || inner.list || it.keyword != "" || len(v.grids) > MaxCases:
			if name == "" || makesAList(name) || len(v.grids) == 0 {
				return value{} // a row of a table, or the table
			}
		default:
			v.grids = append(v.grids, inner.grids[0])
			v.list, v.computed = len(v.grids) > 1, v.computed || inner.computed
		}
	}
	if name != "" && name != "of" && (!containsAny(name, wrapperNames) || containsAny(name, changingNames)) {
		return value{grids: v.grids, computed: true}
	}
	return value{grids: v.grids, list: v.list, computed: v.computed, name: v.name}
}

// pick applies the subscript at open.
func (c *code) pick(v value, open int) value {
	index := c.live[c.at(open).place+1 : c.at(int(c.at(open).mate)).place]
	switch n, err := strconv.Atoi(index); {
	case index == ":":
	case err == nil && n >= 0 && n < len(v.grids) && v.list:
		v.grids, v.list = v.grids[n:n+1], false
	case err != nil && v.list && v.index == "":
		v.index = index
	default:
		v.computed = true
	}
	return v
}
