package paste

import (
	"cmp"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/puzzle"
)

// An argument is an item of a call or a row, with its value.
type argument struct {
	item
	value
	position int
}

// readBracket looks at a call or a list that has just been closed.
func (c *code) readBracket(open int) {
	name, items := c.callee(open), c.items(open)
	var grids []argument
	var stated Stated
	offsets := 0
	for position, it := range items {
		switch v := c.eval(it, 0); {
		case len(v.grids) > 0:
			grids = append(grids, argument{it, v, position})
		case len(grids) == 2 && isNumber(c.at(it.to-1).text):
			offsets++
		case it.keyword == "" || startsWithAny(it.keyword, answerWords) || slices.Contains([]string{"ok", "ans", "exp", "opens"}, it.keyword):
			stated = cmp.Or(stated, v.stated)
		}
	}
	c.noteEffects(open, name, grids)

	isSolution := containsAny(name, solutionNames)
	f := c.functions[name]
	isHelper := name != "" && f != nil && f.callsSolution
	switch {
	case isSolution && len(grids) == 1 && len(items) == 2:
		c.doubt = Computed // the other grid is not written out
		return
	case len(grids) != 2 || offsets > 1:
		return
	case isSolution:
		c.add(open, grids, Unstated, true)
	case isHelper, name == "zip" && grids[0].list && grids[1].list:
		c.add(open, grids, stated, true)
	case grids[0].computed || grids[1].computed:
		if name == "" && stated != Unstated {
			c.add(open, grids, stated, true)
		}
	case containsAny(name, changingNames) || containsAny(name, []string{"equal", "_eq", "same"}):
	case name == "" || name == "of" || containsAny(name, wrapperNames):
		c.readRow(open, grids, stated)
	default:
		labelled := sideOf(grids[0].keyword) != "" && sideOf(grids[1].keyword) != ""
		isConstructor := name[0] >= 'A' && name[0] <= 'Z' && c.at(int(c.at(open).parent)).kind == opening && c.at(open-2).text != "."
		if p := c.add(open, grids, stated, stated != Unstated || labelled || isConstructor); p != nil && f != nil && c.hasSolution && stated == Unstated && !isConstructor {
			p.doubt = Roles // it is one of the solution's own functions
		}
	}
}

// noteEffects handles calls that change a grid or a list, such as rotate(key) and keys.append(…).
func (c *code) noteEffects(open int, name string, grids []argument) {
	if name == "" {
		return
	}
	for _, a := range grids {
		a.grids[0].argument = a.grids[0].argument || !containsAny(name, wrapperNames)
	}
	start := c.itemBefore(open).from
	if before := c.at(start - 1); before.is("=,") || before.kind == opening && before.text != "{" || !endsItem(c.at(c.next(open))) {
		return // its result is used, so it is taken to change nothing
	}
	receiver := c.at(start).text
	switch {
	case len(grids) == 1 && containsAny(name, growingNames) && c.at(open-2).is("."):
		c.grow(receiver, grids[0].value)
	case c.at(open-2).is(".") && containsAny(name, slices.Concat(changingNames, growingNames, shrinkingNames)):
		c.change(receiver)
		fallthrough
	case containsAny(name, changingNames) && start == open-1:
		if len(grids) > 0 && containsAny(name, changingNames) {
			c.change(grids[0].name)
		}
	}
}

// readRow handles a list or a record with two grids in it, which may be a case
// or just a list of two keys.
func (c *code) readRow(open int, grids []argument, stated Stated) {
	a, b := grids[0], grids[1]
	keyed := sideOf(a.keyword) != "" || sideOf(b.keyword) != ""
	before := c.itemBefore(open)
	owner, _ := c.declaredName(before)
	if c.at(before.from - 1).is("=") {
		owner, _ = c.declaredName(c.itemBefore(before.from - 1))
	}
	switch parent := c.at(int(c.at(open).parent)); {
	case keyed && sideOf(a.keyword) == sideOf(b.keyword), !keyed && (a.list || b.list):
	case keyed && (sideOf(a.keyword) == "" || sideOf(b.keyword) == "") && stated == Unstated:
	case c.at(a.from-1).is("=") && c.at(open).text == "{" && !c.at(a.to).is(","): // a block of statements
	case keyed || stated != Unstated:
		c.add(open, grids, stated, true)
	case sideOf(c.at(owner).text) != "", c.at(owner).text == "in":
	default:
		inList := parent.kind == opening && !c.at(before.from-1).is("=")
		c.add(open, grids, stated, inList && a.keyword == "" && !isTurned(a.grids[0], b.grids[0]))
	}
}

// isTurned reports whether b is a turned a, as in a table that tests rotate.
func isTurned(a, b *grid) bool {
	if a.fault != nil || b.fault != nil || a.cells == b.cells {
		return false
	}
	return a.cells.Turn(1) == b.cells || a.cells.Turn(2) == b.cells || a.cells.Turn(3) == b.cells
}

// add notes the case or the cases that two arguments make, and returns the last.
func (c *code) add(open int, grids []argument, stated Stated, sure bool) (p *pair) {
	key, lock := grids[0], grids[1]
	first, doubt := c.firstSide(open, key, lock)
	if first == puzzle.Lock {
		key, lock = lock, key
	}
	switch {
	case key.computed && key.grids[0].fault != nil, lock.computed && lock.grids[0].fault != nil:
		c.doubt = Computed // as in [[1, 1, 1]] * 3
		return nil
	case key.computed || lock.computed:
		doubt = Computed
	case key.list && lock.list && (key.index != lock.index || len(key.grids) != len(lock.grids)):
		doubt = Roles
	}
	list := &c.likely
	if sure {
		list = &c.sure
	}
	count := max(len(key.grids), len(lock.grids))
	for i := 0; i < count && len(*list) <= MaxCases; i++ {
		c.work++
		p = &pair{key: key.grids[i%len(key.grids)], lock: lock.grids[i%len(lock.grids)], doubt: doubt, inCode: true}
		p.start, p.end = int(c.at(open).place), int(c.at(int(c.at(open).mate)).place)+1
		p.key.used, p.lock.used = true, true
		// A case that is printed and then asserted is still one case.
		if n := len(*list) - 1; n >= 0 && (*list)[n].key == p.key && (*list)[n].lock == p.lock && (*list)[n].doubt == doubt {
			p = (*list)[n]
		} else {
			*list = append(*list, p)
		}
	}
	if count == 1 && p != nil {
		p.stated = cmp.Or(p.stated, stated, c.answerAround(open, c.next(open), p))
	}
	return p
}

// firstSide works out which side the first of two arguments is.
func (c *code) firstSide(open int, a, b argument) (puzzle.Side, Doubt) {
	name := c.callee(open)
	isSolution := containsAny(name, solutionNames)
	clues := [][2]puzzle.Side{{c.sideOf(a.keyword), c.sideOf(b.keyword)}, {c.remark(a), c.remark(b)}}
	if f := c.functions[name]; name != "" && f != nil {
		parameters := slices.DeleteFunc(slices.Clone(f.parameters), func(p string) bool { return p == "self" || p == "cls" })
		if b.position < len(parameters) {
			side := c.sideOf
			if isSolution {
				side = sideOf // what it is passed elsewhere does not rename its own parameters
			}
			clues = append(clues, [2]puzzle.Side{side(parameters[a.position]), side(parameters[b.position])})
		}
	}
	if !isSolution {
		clues = append(clues, [2]puzzle.Side{sideOf(a.name), sideOf(b.name)})
	}
	for _, clue := range clues {
		if clue[0] != clue[1] {
			return cmp.Or(clue[0], opposite(clue[1])), ""
		}
	}
	switch {
	case isSolution || !c.lockFirst:
		return puzzle.Key, ""
	case c.keyFirst:
		return puzzle.Key, Roles
	}
	return puzzle.Lock, ""
}

// remark returns the side that a comment of one word after a grid gives it.
func (c *code) remark(a argument) puzzle.Side {
	if c.at(a.to-1).kind != literal {
		return ""
	}
	end := c.at(a.to - 1).grid.end
	rest := firstLine(c.text[end:min(end+maxLabel, len(c.text))])
	if all := words(rest); len(all) == 1 && strings.Trim(c.live[end:end+len(rest)], " \t,") == "" {
		return exactSide(all[0])
	}
	return ""
}
