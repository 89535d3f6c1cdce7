// Package paste finds puzzles in text as people write it. It is either sure of
// what it reads, or says why the user has to be asked.
//
// The scanner turns the text into tokens, of which a grid is one. The tokens are
// then read as code: names, calls and lists of cases. If that gives no case,
// they are read as data: labels, table headers and order. No step knows a
// particular language, and each takes time linear in the length of the text.
package paste

import (
	"cmp"
	"errors"
	"slices"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// The most that one text may hold.
const (
	MaxBytes = 1 << 20
	MaxCases = 500
)

// Read finds the cases in a text. Its error is a [*Problem].
func Read(text string) (Reading, error) {
	if len(text) > MaxBytes {
		return Reading{}, &Problem{Kind: TooLong}
	}
	text = normalize(text)
	live, uncommented := splitComments(text)
	reading, err := read(uncommented, live)
	problem, _ := errors.AsType[*Problem](err)
	nothingLive := problem != nil && problem.Kind == NoGrid
	onlyStrayGrid := reading.Doubt == OneGrid && reading.Grids[0].Side == ""
	if live != uncommented && (nothingLive || onlyStrayGrid) {
		if other, otherErr := read(uncommented, uncommented); nothingLive || len(other.Cases) > 0 {
			return other, otherErr
		}
	}
	return reading, err
}

// A pair is a case whose grids have not been checked yet.
type pair struct {
	key, lock  *grid
	start, end int // its place in the text
	stated     Stated
	doubt      Doubt
	evidence   evidence
	inCode     bool
}

// read finds the cases. Grids come only from live, which may have its comments blanked
// out. Labels and answers may also come from the comments in text.
func read(text, live string) (Reading, error) {
	d, err := scan(text, live)
	if err != nil {
		return Reading{}, err
	}
	pairs, doubt, err := readCode(d)
	if err == nil && len(pairs) == 0 {
		pairs, doubt, err = readData(d, doubt)
	}
	if err != nil {
		return Reading{}, err
	}
	if len(pairs)+len(d.links) > MaxCases {
		return Reading{}, &Problem{Kind: TooMany}
	}
	if hasLegend(text) {
		doubt = cmp.Or(doubt, Symbols)
	}
	d.addAnswersFromText(pairs)
	return d.reading(pairs, doubt)
}

// reading checks the grids of the pairs, and puts them in order with the links.
func (d *document) reading(pairs []*pair, doubt Doubt) (Reading, error) {
	cases, err := d.linkedCases()
	if err != nil {
		return Reading{}, err
	}
	for _, p := range pairs {
		if err := cmp.Or(d.check(p.key, puzzle.Key), d.check(p.lock, puzzle.Lock)); err != nil {
			return Reading{}, err
		}
		c := NewCase(solver.Puzzle{Key: p.key.cells, Lock: p.lock.cells}, p.stated)
		c.place = p.end
		cases = append(cases, c)
		if !p.inCode && (p.key.changed || p.lock.changed) {
			p.doubt = Computed
		}
		doubt = cmp.Or(p.key.doubt, p.lock.doubt, p.doubt, doubt)
	}
	slices.SortStableFunc(cases, func(a, b Case) int { return a.place - b.place })
	reading := Reading{Cases: cases, Doubt: doubt}
	if len(pairs) == 0 && len(cases) > 0 {
		reading.Doubt = "" // links leave no doubt
	} else if doubt != "" || len(cases) == 0 {
		reading.offer(d, pairs)
	}
	switch {
	case len(cases)+len(reading.Grids) > 0:
		return reading, nil
	case doubt == Computed:
		return Reading{}, &Problem{Kind: NotWritten}
	default:
		return Reading{}, &Problem{Kind: NoGrid}
	}
}

func keep(grids []*grid, wanted func(*grid) bool) []*grid {
	return slices.DeleteFunc(slices.Clone(grids), func(g *grid) bool { return !wanted(g) })
}
