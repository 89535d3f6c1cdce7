package paste

import (
	"cmp"
	"regexp"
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

// pairInOrder takes grids two at a time, in the order in which the text last names both sides.
// The solution's own parameters say nothing about the order of a table.
func (d *document) pairInOrder(grids []*grid) (pairs []pair) {
	key := 0
	for _, m := range bothSides.FindAllStringSubmatch(d.spell(0, len(d.tokens)), -1) {
		if m[1] == "" {
			key = indexOf(puzzle.Side(strings.ToLower(m[2])))
		}
	}
	for ; len(grids) >= 2; grids = grids[2:] {
		pairs = append(pairs, pair{key: grids[key], lock: grids[1-key]})
	}
	return pairs
}
