package paste

import (
	"cmp"
	"slices"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// maxFound is how many grids a question offers.
const maxFound = 12

// A Reading is what a text holds.
type Reading struct {
	Cases []Case  // a guess if there is a doubt; empty if the text has only one grid
	Doubt Doubt   // empty if the reader is sure
	Grids []Found // to choose from, if there is a doubt

	key, lock int // the first case's, as indexes into Grids
}

// A Found grid is one that the user may choose as the key or the lock.
type Found struct {
	Grid solver.Grid
	Side puzzle.Side // if it has a label
	Line int         // of the text, from 1
}

// A Doubt is why a reading is only a guess.
type Doubt string

// The doubts.
const (
	OneGrid  Doubt = "one grid"
	Roles    Doubt = "roles"    // nothing says for certain which grid is which
	Computed Doubt = "computed" // code builds or changes a grid
	Blanks   Doubt = "blanks"   // blanks or dots were read as 0
	Symbols  Doubt = "symbols"  // O and X stand for the bits, or a legend says what ■ and □ do
	LeftOut  Doubt = "left out" // a grid beside the code is in none of its cases
)

// offer lists the grids to choose from, in the order of the text.
func (r *Reading) offer(d *document, pairs []*pair) {
	var offered []*grid
	if len(pairs) > 0 {
		offered = slices.Compact([]*grid{pairs[0].key, pairs[0].lock})
	}
	for _, g := range d.candidates() {
		if len(offered) < maxFound && g.fault == nil && !slices.Contains(offered, g) {
			offered = append(offered, g)
		}
	}
	slices.SortStableFunc(offered, func(a, b *grid) int { return a.start - b.start })
	for _, g := range offered {
		r.Grids = append(r.Grids, Found{g.cells, g.side, d.lineAt(g.start)})
	}
	if len(pairs) > 0 {
		r.key, r.lock = slices.Index(offered, pairs[0].key), slices.Index(offered, pairs[0].lock)
	} else if len(offered) > 0 && r.Doubt == "" {
		if r.Doubt = cmp.Or(offered[0].doubt, OneGrid); offered[0].changed {
			r.Doubt = Computed
		}
	}
}

// Chosen returns the index of the grid that is taken for a side, or -1.
func (r *Reading) Chosen(side puzzle.Side) int {
	switch {
	case len(r.Cases) == 0:
		return -1
	case side == puzzle.Key:
		return r.key
	}
	return r.lock
}

// Swap exchanges the key and the lock of every case.
func (r *Reading) Swap() { r.Cases, r.key, r.lock = Swapped(r.Cases), r.lock, r.key }

// Choose takes one of the grids for a side. If it has been the other side, the two
// are swapped. Otherwise the guess was wrong, and only the chosen case remains.
func (r *Reading) Choose(side puzzle.Side, i int) {
	switch {
	case i >= len(r.Grids) || len(r.Cases) == 0 || i == r.Chosen(side):
		return
	case i == r.Chosen(opposite(side)):
		r.Swap()
		return
	case side == puzzle.Key:
		r.key = i
	default:
		r.lock = i
	}
	r.Cases = []Case{NewCase(solver.Puzzle{Key: r.Grids[r.key].Grid, Lock: r.Grids[r.lock].Grid}, Unstated)}
}
