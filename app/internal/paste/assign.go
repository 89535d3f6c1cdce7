package paste

import "slices"

// readAssignment handles the = at i.
func (c *code) readAssignment(i int) {
	left, right := c.itemBefore(i), c.itemAfter(i+1)
	name, typed := c.declaredName(left)
	if name < 0 {
		return
	}
	target := c.at(name).text
	if !typed && c.isSubscript(name+1) || c.at(i-1).is("+-*^") { // key[0][1] = 1, or key += …
		c.change(target)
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
		c.assign(targets[k], v)
	}
}

// isInitialized reports whether the word at i is a name that C++ gives a value
// without =, as in vector<vector<int>> key{…}, lock({…}).
func (d *document) isInitialized(i int) bool {
	afterType := d.at(i-1).is(">") && d.at(i-2).is(">") && d.at(d.itemBefore(i).from).kind == word
	afterComma := d.at(i-1).is(",") && !d.inParentheses(i)
	return afterType && d.at(i+1).kind != sign || afterComma && d.at(i+1).kind == literal
}

func (c *code) readInitializer(name int) {
	source := item{from: name + 1, to: c.next(name + 1)}
	if c.at(name+1).text == "(" {
		source.from++
	}
	c.assign(c.at(name).text, c.eval(source, 0))
}

// assign gives a name a value. Inside a function, an outer grid of the same name is hidden until the
// function ends. A new name outlives the function, because a test's set-up assigns fields that the
// tests then read.
func (c *code) assign(name string, v value) {
	old := c.names[name]
	if n := len(c.scopes) - 1; n >= 0 && len(old.grids) > 0 {
		if _, isHidden := c.scopes[n].hidden[name]; !isHidden {
			c.scopes[n].hidden[name] = old
		}
	}
	if len(v.grids) == 0 && v.stated == Unstated {
		v = value{grids: old.grids, computed: true} // the old grids are the best guess
	}
	for _, g := range v.grids {
		if g.name == name || g.name == "" && (!v.computed || len(v.grids) == 1) {
			g.name, g.changed, g.passed = name, g.changed || v.computed, c.passedAs[name] != ""
		}
	}
	c.work += len(v.grids) / 8
	c.names[name] = v
}

// change notes that what a name holds is no longer as it was written, under this name or any other.
func (c *code) change(name string) {
	v := c.names[name]
	for _, g := range slices.Concat(v.grids, v.rowOf) {
		c.work++
		g.changed = true
	}
}

// isIncrement reports whether the token at i starts the ++ or -- after a cell.
func (d *document) isIncrement(i int) bool {
	return d.at(i-1).text == "]" && d.at(i).is("+-") && d.at(i+1).text == d.at(i).text
}

// readLoop binds the variables of the for at i. The last one takes each grid of a
// list in turn, or each row of a grid.
func (c *code) readLoop(i int) {
	last := ""
	for k := i + 1; k < i+maxStatement && c.at(k).kind != newline && !c.at(k).is(";="); k++ {
		switch t := c.at(k); {
		case t.text == "in" || t.text == "of" || t.is(":"):
			if v := c.eval(c.loopSource(k+1), 0); v.list && !v.computed && last != "" {
				v.index = last
				c.assign(last, v)
			} else {
				c.names[last] = value{rowOf: v.grids}
			}
			return
		case t.kind == word:
			last = t.text
			delete(c.names, last)
		}
	}
}

// loopSource returns the expression that a loop goes over, without the loop's body.
func (d *document) loopSource(from int) item {
	source := d.itemAfter(from)
	if d.at(from+1).text == "range" { // after Go's :=
		source = d.itemAfter(from + 2)
	}
	for i := d.next(source.from); i < source.to; i = d.next(i) {
		if d.at(i).is(":") || d.at(i).text == "{" && !d.touches(i) {
			source.to = i
		}
	}
	return source
}
