package paste

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/lockkey/app/internal/puzzle"
)

// maxStatement is how many tokens of a statement are looked at, not counting those in brackets.
const maxStatement = 32

// code reads a document from top to bottom, as a program in no particular language.
type code struct {
	*document
	outline
	names  map[string]value
	scopes []scope

	sure, likely []*pair // the likely ones count only if there are no sure ones
	doubt        Doubt
}

// A scope is a function's body, with the values that its parameters hide.
type scope struct {
	end    int
	names  []string
	hidden []value
}

// readCode returns the cases that are calls or rows of a list. It also notes on
// each grid what the code calls it and does to it.
func readCode(d *document) ([]*pair, Doubt, error) {
	if len(d.grids) == 0 {
		return nil, "", nil
	}
	c := &code{document: d, outline: d.outline(), names: map[string]value{}}
	d.work = 0
	for i := 0; i < len(d.tokens) && len(c.sure) <= MaxCases; i++ {
		if d.work > maxWork {
			return nil, "", &Problem{Kind: TooDense}
		}
		c.leaveScopes(i)
		switch t := d.at(i); {
		case t.kind == literal:
			c.checkDeclaredSize(i)
		case t.kind == opening && c.definitions[i] != nil:
			c.enterScope(c.definitions[i])
			i = int(t.mate)
		case t.kind == closing && c.mayHoldGrid(int(t.mate), i):
			c.readBracket(int(t.mate))
		case t.is("=") && d.at(int(t.parent)).text != "(":
			c.readAssignment(i)
		case t.text == "for":
			c.readLoop(i)
		case t.kind == word && d.at(i-1).is(">") && d.at(i-2).is(">") && d.at(d.itemBefore(i).from).kind == word:
			c.readInitializer(i)
		case t.kind == word && d.at(i-1).is(",") && d.at(i+1).kind == literal && d.at(int(t.parent)).text != "(":
			c.readInitializer(i)
		case t.kind == word && c.names[t.text].result != nil:
			p := c.names[t.text].result
			p.stated = cmp.Or(p.stated, c.answerAround(i, i+1, nil))
		}
	}
	if len(c.sure) == 0 {
		return c.likely, c.doubt, nil
	}
	return c.sure, c.doubt, nil
}

// mayHoldGrid saves the work on the many brackets that have nothing to do with grids.
func (c *code) mayHoldGrid(open, end int) bool {
	for i := open + 1; i < end; i = c.next(i) {
		if t := c.at(i); t.kind == literal || t.kind == opening || t.kind == word && len(c.names[t.text].grids) > 0 {
			return true
		}
	}
	return c.at(open - 2).is(".")
}

func (c *code) enterScope(f *function) {
	s := scope{end: f.end, names: f.parameters}
	for _, name := range f.parameters {
		s.hidden = append(s.hidden, c.names[name])
		delete(c.names, name)
	}
	c.scopes = append(c.scopes, s)
}

func (c *code) leaveScopes(i int) {
	for n := len(c.scopes) - 1; n >= 0 && c.scopes[n].end <= i; n-- {
		for k, name := range c.scopes[n].names {
			c.assign(name, c.scopes[n].hidden[k])
		}
		c.scopes = c.scopes[:n]
	}
}

func endsItem(t *token) bool {
	return t.kind == endOfText || t.kind == newline || t.is(",;=")
}

// itemAfter returns the expression that starts at from, or on the next line.
func (d *document) itemAfter(from int) item {
	for d.at(from).kind == newline {
		from++
	}
	to := from
	for n := 0; n < maxStatement && !endsItem(d.at(to)) && d.at(to).kind != closing; n++ {
		to = d.next(to)
	}
	return item{from: from, to: to}
}

// itemBefore returns the expression that ends before to.
func (d *document) itemBefore(to int) item {
	from := to
	for n := 0; n < maxStatement && !endsItem(d.at(from-1)) && d.at(from-1).kind != opening && d.at(from-1).text != "}"; n++ {
		from = d.previous(from)
	}
	return item{from: from, to: to}
}

// declaredName returns the index of the name in "int[][] key", "key: Grid",
// "int key[3][3]" or "var key [][]int", and whether a type or keyword goes with it.
func (d *document) declaredName(it item) (name int, typed bool) {
	name = -1
	for i := it.from; i < it.to && (!d.at(i).is(":") || name < 0); i = d.next(i) {
		if d.at(i).kind == word && (name < 0 || d.at(i-1).text != "]" || !d.touches(i)) {
			name, typed = i, typed || name >= 0 && !d.at(i-1).is(".")
		}
	}
	return name, typed
}

// readAssignment handles the = at i.
func (c *code) readAssignment(i int) {
	left, right := c.itemBefore(i), c.itemAfter(i+1)
	name, typed := c.declaredName(left)
	if name < 0 {
		return
	}
	target := c.at(name).text
	if !typed && c.isSubscript(name+1) {
		c.assignPart(target, name+1, c.eval(right, 0), right)
		return
	}
	targets, sources := []string{target}, []item{right}
	for c.at(left.from-1).is(",") && c.at(right.to).is(",") && len(targets) < maxStatement { // key, lock = …, …
		left, right = c.itemBefore(left.from-1), c.itemAfter(right.to+1)
		if name, _ = c.declaredName(left); name < 0 || c.at(left.from-1).is("=") || c.at(right.to).is("=") {
			break
		}
		targets, sources = slices.Insert(targets, 0, c.at(name).text), append(sources, right)
	}
	var values []value
	for _, source := range sources {
		values = append(values, c.eval(source, 0))
	}
	for k, v := range values {
		if c.at(i - 1).is("+-*") { // as in +=
			c.grow(targets[k], v)
		} else {
			c.assign(targets[k], v)
		}
	}
}

// readInitializer handles C++'s vector<vector<int>> key{…} and key({…}).
func (c *code) readInitializer(name int) {
	source := item{from: name + 1, to: c.next(name + 1)}
	if c.at(name+1).text == "(" {
		source.from++
	}
	c.assign(c.at(name).text, c.eval(source, 0))
}

func (c *code) assign(name string, v value) {
	if len(v.grids) == 0 && v.stated == Unstated && v.result == nil {
		delete(c.names, name)
		return
	}
	for _, g := range v.grids {
		if g.name == name || g.name == "" && (!v.computed || len(v.grids) == 1) {
			if g.name = name; v.computed {
				g.doubt = Computed
			}
		}
	}
	c.names[name] = v
}

// grow handles something that is added to a name: a grid to a list, or a row to a grid.
func (c *code) grow(name string, added value) {
	if v := c.names[name]; len(added.grids) == 1 && !added.computed && (v.list || len(v.grids) == 0) && len(v.grids) <= MaxCases {
		added.grids[0].name = cmp.Or(added.grids[0].name, name)
		c.names[name] = value{grids: append(slices.Clip(v.grids), added.grids[0]), list: true}
	} else {
		c.change(name)
	}
}

// change notes that a name no longer holds what was written.
func (c *code) change(name string) {
	if v := c.names[name]; len(v.grids) > 0 {
		v.computed = true
		c.assign(name, v)
	}
}

// assignPart handles name[…] = …. If that sets one cell, the guess has it too.
func (c *code) assignPart(name string, open int, v value, source item) {
	c.grow(name, v)
	held := c.names[name]
	row, rowErr := strconv.Atoi(c.at(open + 1).text)
	col, colErr := strconv.Atoi(c.at(open + 4).text)
	bump, isBit := bit(c.at(source.from).text)
	if len(held.grids) == 1 && held.grids[0].fault == nil && rowErr == nil && colErr == nil && isBit && c.at(open+6).is("=") {
		g := held.grids[0]
		if g.used { // an earlier case keeps the grid as it was
			edited := *g
			g, held.grids = &edited, []*grid{&edited}
			c.names[name] = held
		}
		g.cells = g.cells.With(row, col, bump)
	}
}

// readLoop binds the variables of the for at i. A single one takes each grid of a list in turn.
func (c *code) readLoop(i int) {
	var variables []string
	for k := i + 1; k < i+maxStatement && c.at(k).kind != newline && !c.at(k).is(";"); k++ {
		t := c.at(k)
		if t.text == "in" || t.text == "of" || t.text == "range" || t.is(":") && !c.at(k+1).is("=") {
			source := c.itemAfter(k + 1)
			for end := source.from; end < source.to; end = c.next(end) {
				if end > source.from && (c.at(end).is(":") || c.at(end).text == "{" && !c.touches(end)) {
					source.to = end
				}
			}
			v := c.eval(source, 0)
			for _, name := range variables {
				delete(c.names, name)
			}
			if n := len(variables); n > 0 && v.list && !v.computed {
				v.index = variables[n-1]
				c.assign(v.index, v)
			}
			return
		}
		if t.kind == word {
			variables = append(variables, t.text)
		}
	}
}

// checkDeclaredSize faults a grid such as int key[3][3] = {{0}}, in which the
// language fills in what is left out. An array of the contest's largest size or
// more is only room for the grid that is written in it.
func (c *code) checkDeclaredSize(i int) {
	g, last := c.at(i).grid, i-2 // before the = or the element's type
	if c.at(last).text != "]" || c.at(last-3).text != "]" || c.at(last-1).kind != word || c.live[g.start] != '{' {
		return
	}
	declared := c.at(last - 1).text
	size, _ := strconv.Atoi(declared)
	if written := g.cells.Size(); written != size && (written == 1 || written > 1 && size > written && size < puzzle.ContestMax) {
		g.fault = &Problem{Kind: Partial, place: g.start, Text: strings.Clone(declared)}
	}
}
