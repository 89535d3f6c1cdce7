package paste

import (
	"slices"

	"example.com/lockkey/app/internal/puzzle"
)

type pair struct{ key, lock *grid }

func (p pair) read() (Case, error) {
	c := Case{start: min(p.key.start, p.lock.start), end: max(p.key.end, p.lock.end)}
	var err error
	if c.Puzzle.Key, err = p.key.read(puzzle.Key); err != nil {
		return c, err
	}
	c.Puzzle.Lock, err = p.lock.read(puzzle.Lock)
	return c, err
}

// pair puts keys and locks together, or returns the only grid. Labels and being
// side by side, as in a call, make a pair; mere order does only where nothing else does.
func (d *document) pair() (pairs []pair, lone *grid, err error) {
	var keys, locks, loose []*grid
	for i := 0; i < len(d.grids); i++ {
		switch g := d.grids[i]; {
		case g.side == puzzle.Key:
			keys = append(keys, g)
		case g.side == puzzle.Lock:
			locks = append(locks, g)
		case i+1 < len(d.grids) && d.areArguments(g, d.grids[i+1]):
			pairs = append(pairs, pair{g, d.grids[i+1]})
			i++
		default:
			loose = append(loose, g)
		}
	}
	found := len(pairs)+len(d.links) > 0
	keys, locks = withoutWorkingCopies(keys, len(locks) > 0, found), withoutWorkingCopies(locks, len(keys) > 0, found)
	if len(keys) != len(locks) {
		keys, locks = preferExact(keys), preferExact(locks)
	}
	loose = likeliest(loose, 2-min(len(keys)+len(locks), 1))

	switch {
	case len(keys)+len(locks) == 0 && found:
	case len(keys)+len(locks) == 0:
		return d.inOrder(loose)
	case len(keys)+len(locks) == 1 && len(loose) == 0 && !found:
		return nil, slices.Concat(keys, locks)[0], nil
	default:
		if len(keys) == 0 {
			keys = loose
		} else if len(locks) == 0 {
			locks = loose
		}
		labelled := zip(keys, locks)
		if labelled == nil {
			return nil, nil, unpaired(slices.Concat(keys, locks))
		}
		pairs = append(pairs, labelled...)
	}
	return pairs, nil, d.checkNoRowsLeft(pairs)
}

func (d *document) areArguments(a, b *grid) bool {
	_, together := d.together(a, b)
	substantial := func(g *grid) bool { return g.plausible() && (len(g.rows) > 1 || g.valid()) }
	return together && b.side == "" && (substantial(a) || substantial(b))
}

// withoutWorkingCopies leaves out a solution's own arrays, such as
// new_lock = {{0}}, given whether the other side and a whole case were found.
func withoutWorkingCopies(grids []*grid, otherSide, found bool) []*grid {
	meant := keep(grids, func(g *grid) bool {
		filler := len(g.rows) == 1 && len(g.rows[0].cells) == 1
		return g.label.exact() && (!filler || !found) || g.plausible() && len(g.rows) > 1 && (otherSide || !found)
	})
	if len(meant) == 0 && otherSide && !found {
		return grids
	}
	return meant
}

// preferExact takes key over rotated_key.
func preferExact(grids []*grid) []*grid {
	if exact := keep(grids, func(g *grid) bool { return g.label.exact() }); len(exact) > 0 {
		return exact
	}
	return grids
}

// likeliest leaves out other arrays and stray numbers, as long as enough remain.
func likeliest(grids []*grid, enough int) []*grid {
	grids = keep(grids, func(g *grid) bool { return g.plausible() || len(g.rows) > 1 && len(g.rows) == g.width() && !g.named })
	for _, likely := range []func(*grid) bool{
		(*grid).plausible,
		func(g *grid) bool { return len(g.rows) > 1 },
		func(g *grid) bool { return len(grids)%2 == enough%2 || g.width() >= puzzle.ContestMin },
	} {
		if rest := keep(grids, likely); len(rest) >= enough {
			grids = rest
		}
	}
	// A single row with nothing like a grid beside it is just a list.
	if !slices.ContainsFunc(grids, func(g *grid) bool { return len(g.rows) > 1 || g.valid() || g.fault != nil }) && enough > 1 {
		return nil
	}
	return grids
}

func (d *document) inOrder(grids []*grid) (pairs []pair, lone *grid, err error) {
	if len(grids) == 1 {
		return nil, grids[0], nil
	}
	for i := 0; i+1 < len(grids); i += 2 {
		pairs = append(pairs, pair{grids[i], grids[i+1]})
	}
	if len(grids)%2 == 1 {
		for i, g := range grids {
			g.side = []puzzle.Side{puzzle.Key, puzzle.Lock}[i%2]
		}
		return nil, nil, unpaired(grids)
	}
	return pairs, nil, d.checkNoRowsLeft(pairs)
}

// zip pairs keys and locks in order. A single one of either serves all of the other.
func zip(keys, locks []*grid) []pair {
	if min(len(keys), len(locks)) == 0 || len(keys) != len(locks) && min(len(keys), len(locks)) > 1 {
		return nil
	}
	pairs := make([]pair, max(len(keys), len(locks)))
	for i := range pairs {
		pairs[i] = pair{keys[i%len(keys)], locks[i%len(locks)]}
	}
	return pairs
}

// unpaired blames a faulty grid if there is one, as that is the likelier cause.
func unpaired(grids []*grid) error {
	for _, g := range grids {
		if _, err := g.read(g.side); err != nil {
			return err
		}
	}
	return &Problem{Kind: Unpaired, Line: grids[len(grids)-1].rows[0].line, Got: len(grids)}
}

// checkNoRowsLeft refuses to take a part of a run of rows and drop the rest.
func (d *document) checkNoRowsLeft(pairs []pair) error {
	used := map[*grid]puzzle.Side{}
	for _, p := range pairs {
		used[p.key], used[p.lock] = puzzle.Key, puzzle.Lock
	}
	for i, g := range d.grids {
		if !g.continues || used[g] != "" || used[d.grids[i-1]] == "" || g.width() == 1 {
			continue
		}
		whole := grid{rows: slices.Concat(d.grids[i-1].rows, g.rows)}
		if _, err := whole.read(used[d.grids[i-1]]); err != nil {
			return err
		}
	}
	return nil
}
