package paste

import (
	"cmp"
	"slices"
	"strings"
)

// answerAround returns the answer that code expects of the expression between two
// tokens. It works outwards through the statement: solution(…) == False,
// assertTrue(…), expect(…).not.toBe(true). If the statement assigns the result of
// a case to a name, a later statement may have the answer.
func (c *code) answerAround(from, to int, of *pair) Stated {
	var stated Stated
	asserted, negated := false, false
	for range maxDepth {
		if c.inCondition(from) {
			return Unstated
		}
		before, after := c.itemBefore(from), item{from: to, to: to}
		if c.at(to).kind != newline || c.at(to+1).is(".") {
			after = c.itemAfter(to)
		}
		for _, side := range []item{before, after} {
			for i := side.from; i < side.to; i = c.next(i) {
				t := c.at(i)
				text := strings.ToLower(t.text)
				switch {
				case t.kind == opening && side == after && int(t.mate) == i+2: // .toBe(true)
					stated = cmp.Or(stated, c.eval(item{from: i + 1, to: i + 2}, 0).stated)
				case slices.Contains([]string{"if", "and", "or", "&", "|", "?"}, text):
					return Unstated
				case text == "not" || text == "!" && !c.at(i+1).is("(") && (c.at(i-1).kind != word || !c.touches(i)) || strings.HasPrefix(text, "!=") || containsAny(text, []string{"notequal", "notbe", "_ne", "isnot"}) && !strings.Contains(text, "null") && !strings.Contains(text, "none"):
					negated = !negated
				case t.kind == word && side == after && c.at(i-1).is("-"), t.kind != word:
				case strings.HasSuffix(text, "true") || strings.HasSuffix(text, "truthy"):
					stated = cmp.Or(stated, StatedTrue)
				case strings.HasSuffix(text, "false") || strings.HasSuffix(text, "falsy"):
					stated = cmp.Or(stated, StatedFalse)
				case text == "assert" || text == "xctassert" || text == "ok":
					asserted = after.from == after.to || c.at(after.from).kind == newline
				case side == after:
					stated = cmp.Or(stated, c.names[t.text].stated)
				}
			}
		}
		open := int(c.at(from).parent)
		if c.at(before.from-1).is("=") && c.at(open).text != "(" {
			if name, _ := c.declaredName(c.itemBefore(before.from - 1)); name >= 0 && of != nil && c.callee(from) != "" && !negated && stated == Unstated {
				c.names[c.at(name).text] = value{result: of}
			}
			break
		}
		if stated != Unstated || open < 0 {
			break
		}
		sibling, alone := c.answerBeside(open, from)
		if !alone {
			break
		}
		stated, from, to = sibling, open, c.next(open)
	}
	if stated == Unstated && asserted {
		stated = StatedTrue
	}
	if negated && stated != Unstated {
		return StatedTrue + StatedFalse - stated
	}
	return stated
}

// answerBeside returns the true or false among the other items in the bracket at
// open, and whether the item with token own is the only one that could be a case.
func (c *code) answerBeside(open, own int) (stated Stated, alone bool) {
	for i, n := open+1, 0; i < int(c.at(open).mate); i, n = c.next(i), n+1 {
		if t := c.at(i); n > maxStatement || t.is(";") || i != own && t.text == c.at(own).text && t.kind == opening && int(t.mate) > i+3 {
			return Unstated, false
		}
	}
	items := c.items(open)
	if len(items) == 1 && c.at(open).text == "{" {
		return Unstated, false // a block of statements
	}
	for _, it := range items {
		if it.to == it.from+1 && it.from != own && (it.keyword == "" || startsWithAny(it.keyword, answerWords)) {
			stated = cmp.Or(stated, c.eval(it, 0).stated)
		}
	}
	return stated, true
}

// addAnswersFromText gives the cases the answers that are written beside them as
// comments or as cells of a table. An answer on a line of its own counts if the
// text has them all below their cases, or all above.
func (d *document) addAnswersFromText(pairs []*pair) {
	above, below := make([]Stated, len(pairs)), make([]Stated, len(pairs))
	for i, p := range pairs {
		from, to := max(p.start-maxLabel, 0), min(p.end+maxLabel, len(d.text))
		if i > 0 {
			from = min(max(from, pairs[i-1].end), p.start)
		}
		if i+1 < len(pairs) {
			if pairs[i+1].end == p.end || i > 0 && pairs[i-1].end == p.end {
				continue // one call stands for several cases
			}
			to = max(min(to, pairs[i+1].start), p.end)
		} else if i > 0 && pairs[i-1].end == p.end {
			continue
		}
		before, after := d.text[from:p.start], d.text[p.end:to]
		rest, lines, _ := strings.Cut(after, "\n")
		own := lastLine(before)
		if p.inCode {
			rest = commentIn(rest, d.live[p.end:])
		} else if i == 0 || own != before {
			p.stated = cmp.Or(p.stated, answerIn(own))
		}
		p.stated = cmp.Or(p.stated, answerIn(rest))

		next, further, _ := strings.Cut(strings.TrimLeft(lines, " \t\n`"), "\n")
		if all := words(next); len(all) == 1 && startsWithAny(all[0], answerWords) {
			next += " " + firstLine(strings.TrimSpace(further))
		}
		previous := strings.TrimSpace(strings.TrimSuffix(before, own))
		if i > 0 && !strings.Contains(previous, "\n") && !strings.HasPrefix(strings.TrimLeft(before, " \t"), "\n") {
			previous = "" // that is the end of the line of the case before
		}
		above[i], below[i] = answerAlone(lastLine(previous), p), answerAlone(next, p)
	}
	for i, p := range pairs {
		if last := below[len(pairs)-1]; last != Unstated && (above[0] == Unstated || len(pairs) == 1) {
			p.stated = cmp.Or(p.stated, below[i])
		} else if last == Unstated && above[0] != Unstated {
			p.stated = cmp.Or(p.stated, above[i])
		}
	}
}

// commentIn returns the part of a line that is no code: a comment, or what follows an arrow.
func commentIn(line, live string) string {
	code := strings.TrimRight(live[:len(line)], " \t")
	if all := words(code); len(all) == 1 && statedBy(all[0]) != Unstated && !strings.ContainsAny(code, "(!") {
		return code
	}
	return line[len(code):]
}

// answerAlone is answerIn for a line of its own, which must be no other statement.
func answerAlone(line string, p *pair) Stated {
	assigns := strings.Contains(strings.ReplaceAll(line, "=>", ""), "=")
	if strings.HasPrefix(strings.TrimSpace(line), "return ") || assigns && (p.inCode || containsAny(line, []string{"answer", "("}) && !strings.HasPrefix(line, "answer")) {
		return Unstated
	}
	return answerIn(line)
}

// answerIn reads "true", "expected: true" or "should be true", and not "my code
// says true" or a line that has both answers.
func answerIn(line string) (stated Stated) {
	introduced := true
	for _, w := range words(line) {
		found := statedBy(strings.TrimRightFunc(w, func(r rune) bool { return r > 'z' })) // without a Korean particle
		switch {
		case found != Unstated && (!introduced || stated != Unstated && stated != found), startsWithAny(w, objections):
			return Unstated
		case found != Unstated:
			stated = found
		case !slices.Contains([]string{"be", "is", "value", "값"}, w):
			introduced = startsWithAny(w, answerWords)
		}
	}
	return stated
}
