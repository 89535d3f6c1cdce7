package paste

import (
	"regexp"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/scan"
)

var (
	// plainArgument is a literal or a name, perhaps after a keyword.
	plainArgument = regexp.MustCompile(`^(?:(\w+)[:=])?(?:(?:` + constructor + `)§\)?|[\pL\w.]+)$`)
	// definers are the words before "solution" where it is defined, and not called.
	definers = strings.Fields("def function func fun fn bool boolean")
)

// A call is a call of solution. Its fields are indexes of tokens.
type call struct {
	name, end int
	arguments [][2]int // from and to
}

// findCalls notes the calls of the solution, and where each name is used outside them.
func (d *document) findCalls() {
	d.uses = map[string][]int{}
	for i := 0; i < len(d.tokens); i++ {
		t := d.at(i)
		if t.Kind == scan.Name {
			d.uses[t.Text] = append(d.uses[t.Text], i)
		}
		if !strings.EqualFold(t.Text, "solution") || d.at(i+1).Text != "(" || d.at(i+2).Text == ")" {
			continue
		}
		if c := d.callAt(i); slices.Contains(definers, d.at(i-1).Text) {
			d.takesLockFirst = slices.Equal(sidesIn(d.spell(i, c.end)), []puzzle.Side{puzzle.Lock, puzzle.Key})
		} else {
			d.calls, i = append(d.calls, c), c.end
		}
	}
}

// callAt splits the arguments after the name at i. A call that is never closed gets none.
func (d *document) callAt(i int) call {
	c, depth, from := call{name: i}, 0, i+2
	for c.end = from; c.end < min(i+4*maxStatement, len(d.tokens)); c.end++ {
		text := d.at(c.end).Text
		if depth == 0 && (text == "," || text == ")") && from < c.end {
			c.arguments, from = append(c.arguments, [2]int{from, c.end}), c.end+1
		}
		switch {
		case isOpener(text[0]):
			depth++
		case isCloser(text[0]) && depth == 0:
			return c
		case isCloser(text[0]):
			depth--
		}
	}
	return call{name: i, end: i + 1}
}

// calledPairs reads the calls of the solution on literals, or on names that are assigned a literal.
func (d *document) calledPairs() (pairs []pair, doubt Doubt) {
	assigned := map[string][]*grid{}
	for _, g := range d.candidates {
		assigned[g.name] = append(assigned[g.name], g)
	}
	for _, c := range d.calls {
		if len(c.arguments) < 2 {
			doubt = Computed
			continue
		}
		first, firstKeyword, firstIsSure := d.argument(c.arguments[0], assigned)
		second, secondKeyword, secondIsSure := d.argument(c.arguments[1], assigned)
		if !firstIsSure || !secondIsSure {
			doubt = Computed
		}
		if first == nil || second == nil {
			continue
		}
		p := pair{first, second, d.assertedOf(c)}
		lockFirst := sideOf(firstKeyword) == puzzle.Lock || sideOf(secondKeyword) == puzzle.Key
		if lockFirst || firstKeyword == "" && d.takesLockFirst {
			p.key, p.lock = second, first
		}
		pairs = append(pairs, p)
	}
	return pairs, doubt
}

// argument returns the first grid that an argument holds or names. It is sure if the argument is nothing but
// a literal, or a name that is assigned once and not mentioned between there and the call.
func (d *document) argument(tokens [2]int, assigned map[string][]*grid) (g *grid, keyword string, sure bool) {
	from, to := tokens[0], tokens[1]
	if m := plainArgument.FindStringSubmatch(d.spell(from, to)); m != nil {
		if keyword, sure = m[1], true; keyword != "" {
			from += 2
		}
	}
	for i := from; i < to; i++ {
		if g = d.at(i).grid; g != nil {
			return g, keyword, sure
		}
	}
	for i := from; i < to; i++ {
		all := assigned[d.at(i).Text]
		if sure {
			all = assigned[d.spell(from, to)] // the whole of a name such as self.key
		}
		if n, _ := slices.BinarySearchFunc(all, from, func(g *grid, i int) int { return g.token - i }); n > 0 {
			g = all[n-1]
			return g, keyword, sure && len(all) == 1 && !d.mayChange(g, from)
		}
	}
	return nil, "", false
}

// mayChange reports whether the code may change a grid, or reuse its name, before the token at end.
// Any mention of the name outside a call of the solution counts.
func (d *document) mayChange(g *grid, end int) bool {
	uses := d.uses[g.name[strings.LastIndexByte(g.name, '.')+1:]]
	next, _ := slices.BinarySearch(uses, g.token)
	return g.computed || next < len(uses) && uses[next] < end
}
