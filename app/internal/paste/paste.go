// Package paste finds puzzles in text as people write it: code in any language,
// a table, plain rows, a link.
//
// It knows no language. It splits the text into tokens, finds whatever is shaped
// like a grid, reads the labels before them, and pairs keys with locks. Each of
// those steps is one pass without recursion, so time is linear in the text.
package paste

import (
	"cmp"
	"slices"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// The most that one text may hold.
const (
	MaxBytes = 1 << 20
	MaxCases = 500
)

// A Reading is what a text holds: cases, or else one grid alone.
type Reading struct {
	Cases    []Case
	Lone     solver.Grid
	LoneSide puzzle.Side // if it has a label
}

// A Case is a puzzle, with the answer that the text expects of it.
type Case struct {
	Puzzle solver.Puzzle
	Stated Stated

	start, end int // its tokens
}

// Contradicted reports whether the text expects the wrong answer.
func (c Case) Contradicted() bool {
	return c.Stated != Unstated && (c.Stated == StatedTrue) != c.Puzzle.Opens()
}

// Read finds the cases in a text. Its error is a [*Problem].
func Read(text string) (Reading, error) {
	if len(text) > MaxBytes {
		return Reading{}, &Problem{Kind: TooLong}
	}
	all := dropSubscripts(tokenize(normalize(text)))
	d := newDocument(all, false)
	if slices.ContainsFunc(all, func(t token) bool { return t.commented }) && d.onlyBystanders() {
		if uncommented := newDocument(all, true); len(uncommented.grids)+len(uncommented.links) > len(d.grids)+len(d.links) {
			d = uncommented
		}
	}
	return d.read()
}

// A document is a text's tokens and what was found in them.
type document struct {
	tokens []token
	grids  []*grid
	links  []link
}

func newDocument(all []token, withComments bool) *document {
	d := &document{tokens: all}
	live := make([]token, 0, len(all))
	depth := 0
	for i := range d.tokens {
		t := &d.tokens[i]
		t.index, t.depth = i, depth
		if t.commented && !withComments && t.kind != newline {
			continue
		}
		switch t.kind {
		case opening:
			depth++
		case closing:
			depth--
		}
		live = append(live, *t)
	}
	d.links, d.grids = findLinks(live), findGrids(live)
	d.label()
	return d
}

// onlyBystanders reports that the live text has no case, so that one in its
// comments may be meant.
func (d *document) onlyBystanders() bool {
	return len(d.links) == 0 && !slices.ContainsFunc(d.grids, func(g *grid) bool {
		return g.plausible() && len(g.rows) > 1 && (g.side != "" || !g.named)
	}) && len(keep(d.grids, (*grid).valid)) < 2
}

func (d *document) read() (Reading, error) {
	pairs, lone, err := d.pair()
	if err != nil {
		return Reading{}, err
	}
	if len(pairs)+len(d.links) > MaxCases {
		return Reading{}, &Problem{Kind: TooMany}
	}
	var cases []Case
	for _, pair := range pairs {
		c, err := pair.read()
		if err != nil {
			return Reading{}, err
		}
		cases = append(cases, c)
	}
	for i, l := range d.links {
		if l.err != nil {
			return Reading{}, &Problem{Kind: BadLink, Line: l.line, Err: l.err}
		}
		if i == 0 || l.puzzle != d.links[i-1].puzzle { // Markdown often has a link twice
			cases = append(cases, Case{Puzzle: l.puzzle, start: l.index, end: l.index})
		}
	}
	switch {
	case len(cases) > 0:
		slices.SortStableFunc(cases, func(a, b Case) int { return cmp.Compare(a.end, b.end) })
		d.state(cases)
		return Reading{Cases: cases}, nil
	case lone != nil:
		g, err := lone.read(lone.side)
		return Reading{Lone: g, LoneSide: lone.side}, err
	default:
		return Reading{}, &Problem{Kind: NoGrid}
	}
}

func keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}
