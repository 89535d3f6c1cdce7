package paste

import (
	"regexp"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/puzzle"
)

// A pair is a case whose grids have not been checked yet.
type pair struct {
	key, lock *grid
	stated    Stated
}

// forms are all that the reader can be sure of, apart from links. The first that gives a pair is taken.
var forms = []func(*document) ([]pair, Doubt){
	(*document).calledPairs,
	(*document).resultBlockPairs,
	(*document).tabledPairs,
	(*document).labelledPairs,
	(*document).barePair,
}

// resultBlock follows "입력값 〉" in what the contest shows after a run.
var resultBlock = regexp.MustCompile(`^,§\n기댓값:` + truth)

func (d *document) resultBlockPairs() (pairs []pair, doubt Doubt) {
	for i, g := range d.grids {
		isInput := strings.HasSuffix(d.spell(g.token-2, g.token), "입력값:")
		if m := resultBlock.FindStringSubmatch(d.spell(g.token+1, g.token+6)); isInput && m != nil {
			pairs = append(pairs, pair{g, d.grids[i+1], statedBy[m[1]]})
		}
	}
	return pairs, ""
}

// labelledPairs reads grids that are each labelled, or assigned once, as a key or as a lock.
func (d *document) labelledPairs() (pairs []pair, doubt Doubt) {
	keys, locks := on(puzzle.Key, d.candidates), on(puzzle.Lock, d.candidates)
	if len(keys) != len(locks) || len(keys) == 0 {
		return nil, ""
	}
	// A label whose value could not be read as a grid belongs to a case too, which must not vanish.
	labels := keep(d.uses[keys[0].label], func(i int) bool { return d.at(i+1).Text == ":" })
	if 2*len(keys) < len(d.candidates) || len(labels) > len(keys) {
		doubt = Roles
	}
	for i, key := range keys {
		p := pair{key: key, lock: locks[i]}
		p.stated = d.statedInRecord(p)
		pairs = append(pairs, p)
		switch {
		case len(keys) > 1 && stem(p.key.label) != stem(p.lock.label):
			doubt = Roles
		case len(d.calls) > 0 && (p.key.name != "" || p.lock.name != ""):
			doubt = Computed // the calls are not plain ones, or they would have been read
		case d.mayChange(p.key, len(d.tokens)), d.mayChange(p.lock, len(d.tokens)):
			doubt = Computed
		}
	}
	return pairs, doubt
}

// barePair reads two grids with nothing but sizes and titles beside them.
func (d *document) barePair() (pairs []pair, doubt Doubt) {
	grids := d.candidates
	if len(grids) != 2 {
		return nil, ""
	}
	for _, t := range d.tokens {
		isBeside := t.Line >= d.at(grids[0].token).Line && t.Line <= d.at(grids[1].token).Line
		if isBeside && slices.ContainsFunc(words(t.Text), isTelling) || t.Text == "=" {
			return nil, ""
		}
	}
	if sidesIn(d.text[max(grids[0].start-maxLabel, 0):min(grids[1].end+maxLabel, len(d.text))]) != nil {
		return nil, ""
	}
	return []pair{{key: grids[0], lock: grids[1]}}, ""
}

// findCandidates returns the grids that may be meant as a key or a lock.
func (d *document) findCandidates() []*grid {
	grids := keep(d.grids, func(g *grid) bool { return !g.isBystander() })
	// Beside larger grids, a lone digit is a count or a case's number.
	larger := keep(grids, func(g *grid) bool { return g.height > 1 || g.side != "" || isOpener(d.live[g.start]) })
	if len(larger) > 0 || len(d.tokens) > 4*len(grids) {
		return larger
	}
	return grids
}

// isBystander reports whether a grid is a solution's own array: a single row, a table of directions, or a
// buffer such as {{0}}.
func (g *grid) isBystander() bool {
	if g.fault == nil || exactSide(g.label) != "" && !g.computed {
		return false
	}
	isCutShort := g.plausible && (g.fault.Kind == Unclosed || g.fault.Kind == BadBracket)
	return g.height == 1 && !isCutShort || g.width == 2 && g.height > 3 || g.fault.Kind == Partial
}

func on(side puzzle.Side, all []*grid) []*grid {
	return keep(all, func(g *grid) bool { return g.side == side })
}

func keep[T any](all []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !wanted(item) })
}
