// Package paste finds puzzles in text as people write it.
//
// It first finds everything that is shaped like a grid. It is sure of its reading only if one of a short list
// of forms accounts for all of them. Otherwise it makes a simple guess, and says why the user has to be asked.
// It follows no code, and knows no particular language.
package paste

import (
	"cmp"
	"errors"
	"regexp"
	"slices"

	"example.com/lockkey/app/internal/puzzle"
)

// The most that one text may hold.
const (
	MaxBytes = 1 << 20
	MaxCases = 500
)

// legend says what the squares in a text mean, as in "■ = groove".
var legend = regexp.MustCompile(`■ *(?:[=:는은]|is)`)

// Read finds the cases in a text. Comments are read only if the rest has no grid. The error is a [*Problem].
func Read(text string) (Reading, error) {
	if len(text) > MaxBytes {
		return Reading{}, &Problem{Kind: TooLong}
	}
	live, uncommented := splitComments(normalize(text))
	reading, err := read(uncommented, live)
	if problem, ok := errors.AsType[*Problem](err); ok && problem.Kind == NoGrid && live != uncommented {
		return read(uncommented, uncommented)
	}
	return reading, err
}

// read takes grids only from live, which may have its comments blanked out. Labels may also come from text.
func read(text, live string) (Reading, error) {
	d, err := newDocument(text, live)
	if err != nil {
		return Reading{}, err
	}
	pairs, doubt := d.pairs()
	if len(pairs) > MaxCases {
		return Reading{}, &Problem{Kind: TooMany}
	}
	for _, p := range pairs {
		if err := cmp.Or(d.check(p.key, puzzle.Key), d.check(p.lock, puzzle.Lock)); err != nil {
			return Reading{}, err
		}
		doubt = cmp.Or(p.key.doubt, p.lock.doubt, doubt)
	}
	leftOut := without(pairs, d.candidates)
	if len(pairs) == 0 {
		return d.loneGrid(leftOut)
	}
	if legend.MatchString(text) {
		doubt = Symbols
	} else if len(leftOut) > 0 && (doubt == "" || doubt == Roles) {
		doubt = LeftOut
	}
	return d.reading(pairs, leftOut, doubt), nil
}

// pairs returns the links, and the pairs of the first form that gives any. A guess takes over if
// no form applies, or if a doubtful one leaves enough grids for another case.
func (d *document) pairs() (pairs []pair, doubt Doubt) {
	for _, form := range forms {
		if pairs, doubt = form(d); len(pairs) > 0 {
			break
		}
	}
	grids := keep(d.candidates, (*grid).isGuessable)
	if isOpen := len(pairs) == 0 || doubt != ""; isOpen && len(without(pairs, grids)) > 1 {
		pairs, doubt = d.guess(grids), Roles
	}
	if len(d.links) > 0 {
		pairs = append(pairs, d.links...)
		slices.SortStableFunc(pairs, func(a, b pair) int { return a.lock.start - b.lock.start })
	}
	return pairs, doubt
}

// without returns the grids that are in none of the pairs.
func without(pairs []pair, grids []*grid) []*grid {
	used := map[*grid]bool{}
	for _, p := range pairs {
		used[p.key], used[p.lock] = true, true
	}
	return keep(grids, func(g *grid) bool { return !used[g] })
}

// isGuessable reports whether a grid is enough like a key or a lock to be taken for one, slips and all.
func (g *grid) isGuessable() bool { return g.fault == nil || g.plausible || exactSide(g.label) != "" }

// loneGrid handles a text without a case. It has at most one grid that could be a key or a lock.
func (d *document) loneGrid(grids []*grid) (Reading, error) {
	i := slices.IndexFunc(grids, (*grid).isGuessable)
	if i < 0 {
		return Reading{}, &Problem{Kind: NoGrid}
	}
	if err := d.check(grids[i], grids[i].side); err != nil {
		return Reading{}, err
	}
	return d.reading(nil, grids, cmp.Or(grids[i].doubt, OneGrid)), nil
}
