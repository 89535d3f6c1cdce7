package paste

import (
	"cmp"
	"maps"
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

	found      []*pair
	openCall   bool // the solution is called with something unknown, such as a loop's variable
	missedCall bool // such a call has one known grid and one unknown argument
	doubt      Doubt
}

// A scope is a function's body, with the values that its own names hide.
type scope struct {
	end    int
	hidden map[string]value
}

// readCode returns the cases that are calls or rows of a list. It also notes on
// each grid what the code calls it and does to it.
func readCode(d *document) ([]*pair, Doubt, error) {
	if len(d.grids) == 0 {
		return nil, "", nil
	}
	c := &code{document: d, outline: d.outline(), names: map[string]value{}}
	d.work = 0
	for i := 0; i < len(d.tokens); i++ {
		if d.work > maxWork {
			return nil, "", &Problem{Kind: TooDense}
		} else if len(c.found) > maxGrids {
			return nil, "", &Problem{Kind: TooMany}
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
		case t.is("=") && !d.inParentheses(i) && d.at(i+1).text != "range":
			c.readAssignment(i)
		case d.isIncrement(i):
			name, _ := d.declaredName(d.itemBefore(i))
			c.change(d.at(name).text)
		case t.kind != word:
		case t.text == "for":
			c.readLoop(i)
		case d.isInitialized(i):
			c.readInitializer(i)
		case c.names[t.text].result != nil:
			p := c.names[t.text].result
			p.stated = cmp.Or(p.stated, c.answerAround(i, nil))
		}
	}
	cases := c.cases()
	if len(cases) > 0 && c.hasStrayGrid(cases) {
		c.doubt = cmp.Or(c.doubt, LeftOut)
	}
	return cases, c.doubt, nil
}

// hasStrayGrid reports whether a grid has no name, no brackets around it and no
// case. The text may be cut off there, or go on with a case that is not code.
func (c *code) hasStrayGrid(cases []*pair) bool {
	used := map[*grid]bool{}
	for _, p := range cases {
		used[p.key], used[p.lock] = true, true
	}
	for i, t := range c.tokens {
		if g := t.grid; g != nil && g.plausible && !used[g] {
			hasPurpose := g.name != "" || t.parent >= 0 || strings.HasPrefix(c.at(i-1).text, "==")
			if !hasPurpose && (g.height >= puzzle.ContestMin || g.isCutShort() && c.live[g.start] != '(') {
				return true
			}
		}
	}
	return false
}

// cases returns the pairs with the best evidence for being cases.
func (c *code) cases() []*pair {
	has := func(e evidence) bool {
		return slices.ContainsFunc(c.found, func(p *pair) bool { return p.evidence == e })
	}
	// Rows without answers may be the table of another test. If there are calls too, such rows
	// count only if some call has unknown arguments, which may come from them.
	least := likely
	if has(answeredRow) || has(called) && !c.openCall {
		least = answeredRow
	} else if has(called) || has(bareRow) {
		least = bareRow
	}
	if c.missedCall && least != likely {
		c.doubt = Computed
	}
	return slices.DeleteFunc(c.found, func(p *pair) bool { return p.evidence < least })
}

func (d *document) inParentheses(i int) bool { return d.at(int(d.at(i).parent)).text == "(" }

// mayHoldGrid is a quick test that rules out the many brackets that have nothing to do with grids.
func (c *code) mayHoldGrid(open, end int) bool {
	for i := open + 1; i < end; i = c.next(i) {
		if t := c.at(i); t.kind == literal || t.kind == opening || t.kind == word && len(c.names[t.text].grids) > 0 {
			return true
		}
	}
	return c.at(open-2).is(".") || isSolution(c.callee(open))
}

func (c *code) enterScope(f *function) {
	s := scope{f.end, map[string]value{}}
	for _, name := range f.parameters {
		s.hidden[name] = c.names[name]
		delete(c.names, name)
	}
	c.scopes = append(c.scopes, s)
}

func (c *code) leaveScopes(i int) {
	for n := len(c.scopes) - 1; n >= 0 && c.scopes[n].end <= i; n-- {
		maps.Copy(c.names, c.scopes[n].hidden)
		c.scopes = c.scopes[:n]
	}
}

// checkDeclaredSize marks a grid such as int key[3][3] = {{0}} as faulty, since the language fills in
// cells that are not written. An array of the contest's largest size or more is not faulty: it is only
// a buffer for the grid that is written in it.
func (c *code) checkDeclaredSize(i int) {
	g, last := c.at(i).grid, i-2 // before the = or the element's type
	hasSizes := c.at(last-3).text == "]" && c.at(last-1).kind == word && c.at(last).text == "]"
	if !hasSizes || c.live[g.start] != '{' {
		return
	}
	declared := c.at(last - 1).text
	size, _ := strconv.Atoi(declared)
	written := g.cells.Size()
	isFiller := written == 1 && size != 1
	isShort := written > 1 && written < size && size < puzzle.ContestMax
	if isFiller || isShort {
		g.fault = &Problem{Kind: Partial, place: g.start, Text: strings.Clone(declared)}
	}
}
