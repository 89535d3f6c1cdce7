package paste

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A Reading is what a text holds.
type Reading struct {
	Cases  []Case  // a guess if there is a doubt; empty if the text has only one grid
	Doubt  Doubt   // empty if the reader is sure
	Grids  []Found // to choose from, if there is a doubt
	Unread error   // the [*Problem] with the first grid that was left out for a fault

	chosen [][2]int // each case's key and lock, as indexes into Grids
}

// A Found grid is one that the user may choose as a key or a lock.
type Found struct {
	Grid   solver.Grid
	Side   puzzle.Side // if the text suggests one
	Line   int         // of the text, from 1
	Source string      // that line, with […] for each grid
}

// A Doubt is why a reading is only a guess.
type Doubt string

// The doubts.
const (
	OneGrid  Doubt = "one grid"
	Roles    Doubt = "roles"    // nothing says for certain which grid is which
	Computed Doubt = "computed" // code may build or change a grid
	Blanks   Doubt = "blanks"   // blanks or dots were read as 0
	Symbols  Doubt = "symbols"  // O and X stand for the bits, or a legend says what ■ and □ do
	LeftOut  Doubt = "left out" // a grid is in none of the cases
)

// reading solves the pairs. If there is a doubt, it also lists the grids in the order of the text.
func (d *document) reading(pairs []pair, leftOut []*grid, doubt Doubt) Reading {
	r, offered := Reading{Doubt: doubt}, keep(leftOut, func(g *grid) bool { return g.fault == nil })
	for _, p := range pairs {
		r.Cases = append(r.Cases, NewCase(solver.Puzzle{Key: p.key.cells, Lock: p.lock.cells}, p.stated))
		offered = append(offered, p.key, p.lock)
	}
	if doubt == "" {
		return r
	}
	if i := slices.IndexFunc(leftOut, func(g *grid) bool { return g.fault != nil }); i >= 0 {
		r.Unread = d.check(leftOut[i], leftOut[i].side)
	}
	slices.SortStableFunc(offered, func(a, b *grid) int { return a.start - b.start })
	index, line, from := map[*grid]int{}, 1, 0
	for _, g := range offered {
		if _, isListed := index[g]; !isListed {
			line, from = line+strings.Count(d.text[from:g.start], "\n"), g.start
			index[g], r.Grids = len(r.Grids), append(r.Grids, Found{g.cells, g.side, line, d.source(g)})
		}
	}
	for _, p := range pairs {
		r.chosen = append(r.chosen, [2]int{index[p.key], index[p.lock]})
	}
	return r
}

// source returns the words before a grid, on its line or in the title above it, and those after it.
func (d *document) source(g *grid) string {
	const reach = 48 // bytes on either side
	before := lastLine(g.lead)
	if strings.TrimSpace(before) == "" {
		before = titleIn(g.lead) + " "
	}
	if len(before) > reach || before[0] == ',' {
		before = "…" + before[max(len(before)-reach, 0):]
	}
	after := firstLine(d.text[g.end:min(g.end+reach, len(d.text))])
	if next := strings.IndexAny(after, "[{"); next >= 0 {
		after = after[:next] + "…"
	}
	return strings.Join(strings.Fields(strings.ToValidUTF8(before+"[…]"+after, "")), " ")
}

// Chosen returns the index of the grid that a case has for a side.
func (r *Reading) Chosen(c int, side puzzle.Side) int { return r.chosen[c][indexOf(side)] }

func indexOf(side puzzle.Side) int { return slices.Index([]puzzle.Side{puzzle.Key, puzzle.Lock}, side) }

// Choose takes a grid for one side of a case. If it has been the other side, the two change places.
// The case loses its expected answer, which the text gave for another pairing.
func (r *Reading) Choose(c int, side puzzle.Side, grid int) {
	chosen, own := &r.chosen[c], indexOf(side)
	if chosen[own] == grid {
		return
	}
	if chosen[1-own] == grid {
		chosen[1-own] = chosen[own]
	}
	chosen[own] = grid
	r.Cases[c] = r.caseOf(*chosen)
}

func (r *Reading) caseOf(chosen [2]int) Case {
	return NewCase(solver.Puzzle{Key: r.Grids[chosen[0]].Grid, Lock: r.Grids[chosen[1]].Grid}, Unstated)
}

// Swap exchanges the key and the lock of every case.
func (r *Reading) Swap() {
	r.Cases = Swapped(r.Cases)
	for c := range r.chosen {
		slices.Reverse(r.chosen[c][:])
	}
}

// Add appends a case. It takes unused grids first, and otherwise those of the last case.
func (r *Reading) Add() {
	added, own := r.chosen[len(r.chosen)-1], 0
	for grid := range r.Grids {
		if own < 2 && !slices.ContainsFunc(r.chosen, func(c [2]int) bool { return slices.Contains(c[:], grid) }) {
			added[own], own = grid, own+1
		}
	}
	r.chosen, r.Cases = append(r.chosen, added), append(r.Cases, r.caseOf(added))
}

// Remove drops a case, unless it is the only one.
func (r *Reading) Remove(c int) {
	if len(r.Cases) > 1 {
		r.chosen, r.Cases = slices.Delete(r.chosen, c, c+1), slices.Delete(r.Cases, c, c+1)
	}
}
