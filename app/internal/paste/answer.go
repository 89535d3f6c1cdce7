package paste

import (
	"cmp"
	"strings"
)

// An expectation is what a statement has said so far about a result.
type expectation struct {
	stated   Stated
	asserted bool // by a bare assert, which expects true
	negated  bool
	void     bool // the result is only a part of a condition
}

// answerAround returns the answer that code expects of the call or the name at i.
// It works outwards through the statement: solution(…) == False, assertTrue(…),
// expect(…).not.toBe(true). If the statement assigns the result of a case to a
// name, a later statement may have the answer.
func (c *code) answerAround(i int, of *pair) Stated {
	var e expectation
	for depth := 0; depth < maxDepth && !c.inCondition(i); depth++ {
		before, after := c.itemBefore(i), item{from: c.next(i), to: c.next(i)}
		if c.at(after.from).kind != newline || c.at(after.from+1).is(".") {
			after = c.itemAfter(after.from)
		}
		c.readExpectation(&e, before, false)
		c.readExpectation(&e, after, true)
		if c.at(before.from-1).is("=") && !c.inParentheses(i) {
			if name, _ := c.declaredName(c.itemBefore(before.from - 1)); name >= 0 && of != nil && c.callee(i) != "" && e == (expectation{}) {
				c.names[c.at(name).text] = value{result: of}
			}
			break
		}
		open, alone := int(c.at(i).parent), false
		if e.stated != Unstated || open < 0 {
			break
		}
		if e.stated, alone = c.answerBeside(open, i); !alone {
			break
		}
		i = open
	}
	return e.answer()
}

func (e expectation) answer() Stated {
	if e.stated == Unstated && e.asserted {
		e.stated = StatedTrue
	}
	switch {
	case e.void:
		return Unstated
	case e.negated && e.stated != Unstated:
		return StatedTrue + StatedFalse - e.stated
	}
	return e.stated
}

// readExpectation reads the code just before a result, or just after it.
func (c *code) readExpectation(e *expectation, code item, isAfter bool) {
	for i := code.from; i < code.to; i = c.next(i) {
		t := c.at(i)
		switch text := strings.ToLower(t.text); {
		case t.kind == opening && isAfter && int(t.mate) == i+2: // .toBe(true)
			e.stated = cmp.Or(e.stated, c.eval(item{from: i + 1, to: i + 2}, 0).stated)
		case text == "if" || text == "and" || text == "or" || t.is("&|?"):
			e.void = true
		case t.kind == sign && strings.HasPrefix(text, "=="):
			e.asserted = false
		case strings.HasPrefix(text, "!="), containsAny(text, negatingNames):
			e.asserted, e.negated = false, !e.negated
		case text == "not", text == "!" && (c.at(i-1).kind != word || !c.touches(i)): // not Rust's assert!
			e.negated = !e.negated
		case t.kind != word:
		case strings.HasSuffix(text, "true") || strings.HasSuffix(text, "truthy"):
			e.stated = cmp.Or(e.stated, StatedTrue)
		case strings.HasSuffix(text, "false") || strings.HasSuffix(text, "falsy"):
			e.stated = cmp.Or(e.stated, StatedFalse)
		case text == "assert" || text == "xctassert" || text == "ok":
			e.asserted = !c.comparesWithin(i)
		case isAfter:
			e.asserted, e.stated = false, cmp.Or(e.stated, c.names[t.text].stated)
		}
	}
}

// comparesWithin reports whether the assert at i is more than a bare one, as
// assert.equal(…) and assert(a == b) are.
func (c *code) comparesWithin(i int) bool {
	if c.at(i+1).text != "(" {
		return c.at(i + 1).is(".")
	}
	for k := i + 2; k < min(int(c.at(i+1).mate), i+maxLabel); k = c.next(k) {
		if t := c.at(k); t.kind == sign && strings.Contains(t.text, "=") {
			return true
		}
	}
	return false
}

// answerBeside returns the true or false among the other items in the bracket at
// open, and whether the item with token own is the only one that could be a case.
func (c *code) answerBeside(open, own int) (stated Stated, alone bool) {
	for i, n := open+1, 0; i < int(c.at(open).mate); i, n = c.next(i), n+1 {
		t := c.at(i)
		isOtherCase := i != own && t.kind == opening && t.text == c.at(own).text && int(t.mate) > i+3
		if n > maxStatement || t.is(";") || isOtherCase {
			return Unstated, false
		}
	}
	items := c.items(open)
	if len(items) == 1 && c.at(open).text == "{" {
		return Unstated, false // a block of statements
	}
	for _, it := range items {
		if it.to == it.from+1 && it.from != own && mayBeAnswer(it.keyword) {
			stated = cmp.Or(stated, c.eval(it, 0).stated)
		}
	}
	return stated, true
}
