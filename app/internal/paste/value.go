package paste

import (
	"slices"
	"strconv"
)

// maxDepth is how deep in brackets an expression is followed.
const maxDepth = 4

// A value is what a name or an expression holds, as far as the reader can tell.
type value struct {
	grids    []*grid
	rowOf    []*grid // it is a loop's variable, and changing it changes these
	list     bool    // it is a list of grids, or each of them in turn
	index    string  // the variable that picks from the list
	computed bool    // code has made something else of the grids
	name     string  // that it was looked up by
	stated   Stated
	result   *pair // it is what the solution returned for this case
}

// uncertain reports whether the grids may differ from those that are written.
func (v value) uncertain() bool {
	return v.computed || slices.ContainsFunc(v.grids, func(g *grid) bool { return g.changed })
}

// eval works out an expression from left to right.
func (c *code) eval(it item, depth int) (v value) {
	c.work++
	transformed := false
	for i := it.from; i < it.to && depth < maxDepth; i = c.next(i) {
		t, known := c.at(i), len(v.grids) > 0
		switch {
		case t.is("-~") && !known, t.text == "for":
			transformed = true
		case known && c.isSubscript(i):
			v = c.pick(v, i)
		case known && c.at(i-1).is(".") && c.touches(i):
			v.computed = v.computed || !isWrapper(t.text) // key.clone() is the same grid, and key.T is not
		case known && t.is("*+"):
			v.computed = true
		case known && t.kind != literal && t.text != "{": // a name before a grid or a brace was a type, so only those may replace the value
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
	v.computed = v.computed || transformed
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
				return value{computed: name != "" || inner.computed} // a row of a table, or the table
			}
		default:
			v.grids = append(v.grids, inner.grids[0])
			v.list, v.computed = len(v.grids) > 1, v.computed || inner.computed
		}
	}
	if name != "" && !isWrapper(name) {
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
