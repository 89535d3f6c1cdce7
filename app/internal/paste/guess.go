package paste

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/puzzle"
)

var (
	startsList = regexp.MustCompile(`[\[{(]\s*(?:` + constructor + `)$`)
	// bothSides finds key and lock named one after the other, as in a header or among parameters.
	bothSides = regexp.MustCompile(`(?i)(solution\()?\b(key|lock)s?\b\W+(?:(?:int|and my|and)\W+)?(?:key|lock)`)
)

// guess pairs grids that are in none of the forms: by the nearest name, else by their order.
func (d *document) guess(grids []*grid) (pairs []pair) {
	guessSides(grids)
	keys, locks := on(puzzle.Key, grids), on(puzzle.Lock, grids)
	if len(keys) == 0 {
		keys = on("", grids)
	} else if len(locks) == 0 {
		locks = on("", grids)
	}
	if len(keys) == 0 || len(locks) == 0 {
		return d.pairInOrder(grids)
	}
	for i := range max(len(keys), len(locks)) { // the last of the fewer serves the rest
		pairs = append(pairs, pair{key: keys[min(i, len(keys)-1)], lock: locks[min(i, len(locks)-1)]})
	}
	return pairs
}

// guessSides gives each grid the side that the words before it mention last, or else that of the list it is in.
func guessSides(grids []*grid) {
	var ofList puzzle.Side
	for _, g := range grids {
		title := titleIn(g.lead)
		if title != "" {
			ofList = ""
		}
		if sides := sidesIn(title); bothSides.MatchString(title) {
			g.side = ""
		} else if len(sides) > 0 && !strings.Contains(title, "?") { // a question introduces no grid
			g.side = cmp.Or(g.side, sides[len(sides)-1])
		}
		if g.side = cmp.Or(g.side, ofList); startsList.MatchString(g.lead) {
			ofList = g.side
		}
	}
}

// pairInOrder takes grids two at a time, in the order in which the text last lists both sides: by
// their names, or by the names that it passes to the solution. A call itself says nothing about a table.
func (d *document) pairInOrder(grids []*grid) (pairs []pair) {
	key, code := 0, d.spell(0, len(d.tokens))
	if i := slices.IndexFunc(d.calls, func(c call) bool { return len(c.arguments) > 1 }); i >= 0 {
		if a, b := d.calls[i].arguments[0][0], d.calls[i].arguments[1][0]; d.at(a).Text != d.at(b).Text {
			code = strings.ReplaceAll(code, d.at(b).Text+","+d.at(a).Text, " lock,key ")
		}
	}
	for _, m := range bothSides.FindAllStringSubmatch(code, -1) {
		if m[1] == "" {
			key = indexOf(puzzle.Side(strings.ToLower(m[2])))
		}
	}
	for ; len(grids) >= 2; grids = grids[2:] {
		pairs = append(pairs, pair{key: grids[key], lock: grids[1-key]})
	}
	return pairs
}
