package paste

import (
	"cmp"
	"slices"
	"unicode"

	"example.com/lockkey/app/internal/puzzle"
)

// evidence ranks the reasons for taking two grids as a case, the weakest first.
type evidence int

const (
	likely      evidence = iota // they are the arguments of an unknown function
	bareRow                     // they are a row of a list
	answeredRow                 // a row with an answer, or with keywords
	called                      // the solution is called with them
)

// An argument is an item of a call or a row, with its value.
type argument struct {
	item
	value
	position int
}

// A call is a pair of brackets with its arguments. Without a name it is a list or a record.
type call struct {
	open    int
	name    string
	grids   []argument
	others  []argument
	stated  Stated // the expected answer, if one of others states it
	offsets int    // numbers after the second grid
}

func (c *code) callAt(open int) call {
	k := call{open: open, name: c.callee(open)}
	for position, it := range c.items(open) {
		a := argument{it, c.eval(it, 0), position}
		if len(a.grids) > 0 {
			k.grids = append(k.grids, a)
			continue
		}
		if k.others = append(k.others, a); len(k.grids) == 2 && isNumber(c.at(it.to-1).text) {
			k.offsets++
		} else if mayBeAnswer(it.keyword) {
			k.stated = cmp.Or(k.stated, a.stated)
		}
	}
	return k
}

// readBracket looks at a call or a list that has just been closed.
func (c *code) readBracket(open int) {
	k := c.callAt(open)
	isHelper := c.isHelper(k.name)
	if k.name != "" && !isHelper {
		c.noteEffects(k)
	}
	switch {
	case isSolution(k.name) && len(k.grids) < 2:
		c.noteOpenCall(k)
	case len(k.grids) != 2 || k.offsets > 1: // as in fits(key, lock, row, column)
	case isSolution(k.name):
		k.stated = Unstated // a third argument is a flag
		c.add(k, called)
	case isHelper, k.name == "zip" && k.grids[0].list && k.grids[1].list:
		c.add(k, called)
	case k.grids[0].computed || k.grids[1].computed:
		if k.name == "" && k.stated != Unstated {
			c.add(k, answeredRow)
		}
	case containsAny(k.name, otherTaskNames):
	case k.name == "" || isWrapper(k.name):
		c.readRow(k)
	case k.stated != Unstated || sideOf(k.grids[0].keyword) != "" && sideOf(k.grids[1].keyword) != "":
		c.add(k, answeredRow)
	case unicode.IsUpper(rune(k.name[0])) && c.at(open).parent >= 0: // a constructor in a list
		c.add(k, bareRow)
	default:
		c.add(k, likely)
	}
}

// noteOpenCall handles a call of the solution in which fewer than two arguments are known grids.
func (c *code) noteOpenCall(k call) {
	c.openCall = c.openCall || len(k.others) > 0
	if len(k.grids) == 1 && len(k.others) == 1 {
		c.missedCall = true
		if other := k.others[0]; other.computed || other.name == "" {
			c.doubt = Computed
		}
	}
}

// noteEffects handles a call whose result is not used. Unless it prints or asserts,
// it may change its grid, as rotate(key) and key.reverse() do.
func (c *code) noteEffects(k call) {
	for _, a := range k.grids {
		a.grids[0].argument = a.grids[0].argument || !isWrapper(k.name)
	}
	start := c.itemBefore(k.open).from
	resultIsUsed := c.at(start-1).is("=,") || c.inParentheses(start) || !endsItem(c.at(c.next(k.open)))
	from, to := c.at(start).place, c.at(c.next(k.open)-1).place
	statement := c.live[from:min(to, from+maxLabel)]
	if resultIsUsed || isSolution(statement) || containsAny(statement, harmlessNames) {
		return
	}
	for i := start; i < k.open-1; i = c.next(i) { // what a method is called on
		c.change(c.at(i).text)
	}
	if len(k.grids) == 1 {
		c.change(k.grids[0].name)
	}
}

// readRow handles a list or a record with two grids in it, which may be a case
// or just a list of two keys.
func (c *code) readRow(k call) {
	a, b := k.grids[0], k.grids[1]
	first, second := sideOf(a.keyword), sideOf(b.keyword)
	before := c.itemBefore(k.open)
	isAssigned := c.at(before.from - 1).is("=")
	if isAssigned {
		before = c.itemBefore(before.from - 1)
	}
	owner, _ := c.declaredName(before)
	isBlock := c.at(k.open).text == "{" && c.at(a.from-1).is("=") && !c.at(a.to).is(",")
	isListOfOneSide := sideOf(c.at(owner).text) != "" || c.at(owner).text == "in" // keys = […], or for key in […]
	switch {
	case isBlock:
	case first != "" && second == opposite(first):
		c.add(k, answeredRow)
	case a.list || b.list || first != "" && second == first:
	case k.stated != Unstated:
		c.add(k, answeredRow)
	case first != second, isListOfOneSide:
	case isAssigned || c.at(k.open).parent < 0 || a.keyword != "":
		c.add(k, likely)
	default:
		c.add(k, bareRow)
	}
}

// isTurned reports whether b is a turned a, as in a table that tests rotate.
func isTurned(a, b *grid) bool {
	if a.fault != nil || b.fault != nil || a.cells == b.cells {
		return false
	}
	return a.cells.Turn(1) == b.cells || a.cells.Turn(2) == b.cells || a.cells.Turn(3) == b.cells
}

// add notes the case that two arguments make, or the cases if they are lists.
func (c *code) add(k call, e evidence) {
	key, lock := k.grids[0], k.grids[1]
	first, doubt := c.firstSide(k)
	if first == puzzle.Lock {
		key, lock = lock, key
	}
	listsDiffer := key.list && lock.list && (key.index != lock.index || len(key.grids) != len(lock.grids))
	isOtherFunction := e == likely && k.name != "" && c.hasSolution
	switch {
	case key.computed && key.grids[0].fault != nil, lock.computed && lock.grids[0].fault != nil:
		c.doubt = Computed // as in [[1, 1, 1]] * 3
		return
	case key.uncertain() || lock.uncertain():
		doubt = Computed
	case listsDiffer, isOtherFunction, e <= bareRow && isTurned(key.grids[0], lock.grids[0]):
		doubt = Roles
	}
	total := max(len(key.grids), len(lock.grids))
	for i := range total {
		p := &pair{key: key.grids[i%len(key.grids)], lock: lock.grids[i%len(lock.grids)], doubt: doubt, evidence: e, inCode: true}
		p.start, p.end = int(c.at(k.open).place), int(c.at(c.next(k.open)-1).place)+1
		// A case that is printed and then asserted is still one case.
		if n := len(c.found) - 1; n >= 0 && p.repeats(c.found[n]) {
			p = c.found[n]
		} else {
			c.found = append(c.found, p)
		}
		if total == 1 {
			p.stated = cmp.Or(p.stated, k.stated, c.answerAround(k.open, p))
		}
		if p.stated != Unstated && e == bareRow { // as in {input: [key, lock], output: true}
			p.evidence = max(p.evidence, answeredRow)
		}
	}
}

func (p *pair) repeats(earlier *pair) bool {
	return p.key == earlier.key && p.lock == earlier.lock && p.doubt == earlier.doubt && p.evidence <= earlier.evidence
}

// firstSide works out which side the first of two arguments is.
func (c *code) firstSide(k call) (puzzle.Side, Doubt) {
	a, b := k.grids[0], k.grids[1]
	clues := [][2]puzzle.Side{{c.sideOf(a.keyword), c.sideOf(b.keyword)}, {c.sideInComment(a), c.sideInComment(b)}}
	if f := c.functions[k.name]; k.name != "" && f != nil {
		parameters := slices.DeleteFunc(slices.Clone(f.parameters), func(p string) bool { return p == "self" || p == "cls" })
		if b.position < len(parameters) {
			side := c.sideOf
			if isSolution(k.name) {
				side = sideOf // the solution's own parameters go by their names alone, and not by passedAs
			}
			clues = append(clues, [2]puzzle.Side{side(parameters[a.position]), side(parameters[b.position])})
		}
	}
	if !isSolution(k.name) {
		clues = append(clues, [2]puzzle.Side{sideOf(a.name), sideOf(b.name)})
	}
	for _, clue := range clues {
		if clue[0] != clue[1] {
			return cmp.Or(clue[0], opposite(clue[1])), ""
		}
	}
	switch {
	case isSolution(k.name):
	case c.keyFirst && c.lockFirst:
		return puzzle.Key, Roles
	case c.lockFirst:
		return puzzle.Lock, ""
	case c.takesLockFirst && !c.keyFirst:
		return puzzle.Lock, Roles
	}
	return puzzle.Key, ""
}

func (c *code) sideInComment(a argument) puzzle.Side {
	if last := c.at(a.to - 1); last.kind == literal {
		return c.sideAfter(last.grid)
	}
	return ""
}
