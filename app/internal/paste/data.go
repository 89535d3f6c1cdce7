package paste

import (
	"cmp"
	"slices"

	"example.com/lockkey/app/internal/puzzle"
)

// readData pairs grids by their labels or, where they have none, by their order.
// It adds to the doubt that reading the text as code has left.
func readData(d *document, doubt Doubt) ([]*pair, Doubt, error) {
	guessed := d.label()
	grids := d.candidates()
	if len(grids) < 2 {
		if len(grids) == 1 && len(d.links) == 0 {
			return nil, doubt, d.check(grids[0], grids[0].side)
		}
		return nil, doubt, nil
	}
	keys, locks, sure, err := d.divide(grids)
	if err != nil {
		return nil, "", err
	}
	sharesGrid := min(len(keys), len(locks)) == 1
	if guessed || !sure || len(keys) != len(locks) && !sharesGrid {
		doubt = cmp.Or(doubt, Roles)
	}
	// A single key serves all the locks, and the other way round.
	pairs := make([]*pair, max(len(keys), len(locks)))
	for i := range pairs {
		key, lock := keys[min(i, len(keys)-1)], locks[min(i, len(locks)-1)]
		pairs[i] = &pair{key: key, lock: lock, start: min(key.start, lock.start), end: max(key.end, lock.end)}
		if i > 0 && sharesGrid { // the shared grid belongs to the first case's part of the text
			pairs[i].start = max(key.start, lock.start)
		}
	}
	if last := pairs[len(pairs)-1]; last.start < pairs[0].end && !sharesGrid {
		for _, p := range pairs { // keys and locks are in separate lists, so text beside a grid is not a case's answer
			p.start, p.end = last.end, last.end
		}
	}
	return pairs, doubt, nil
}

// divide sorts two or more grids into keys and locks, with at least one of each.
func (d *document) divide(grids []*grid) (keys, locks []*grid, sure bool, err error) {
	keys, locks = on(puzzle.Key, grids), on(puzzle.Lock, grids)
	if len(keys) != len(locks) {
		keys, locks = preferExact(keys), preferExact(locks)
	}
	loose := on("", grids)
	switch {
	case len(keys) > 0 && len(locks) > 0:
		extra := keep(loose, func(g *grid) bool { return g.name == "" && !g.argument })
		return keys, locks, len(extra) == 0, nil
	case len(keys) > 0 && len(loose) > 0:
		return keys, loose, goWith(keys[0], loose), nil
	case len(locks) > 0 && len(loose) > 0:
		return loose, locks, goWith(locks[0], loose), nil
	}
	keys, locks = nil, nil
	for i := 0; i+1 < len(grids); i += 2 {
		keys, locks = append(keys, grids[i]), append(locks, grids[i+1])
	}
	if len(grids)%2 == 1 { // a fault in a pair is reported later, and one in the odd grid now
		err = d.check(grids[len(grids)-1], "")
	}
	return keys, locks, len(loose) == 2*len(keys) && slices.EqualFunc(keys, locks, inOrder), err
}

func on(side puzzle.Side, grids []*grid) []*grid {
	return keep(grids, func(g *grid) bool { return g.side == side })
}

// candidates leaves out the grids that are something else: a table of directions,
// a stray row or number, or a solution's own array such as new_lock = {{0}}.
func (d *document) candidates() []*grid {
	grids := keep(d.grids, (*grid).isCandidate)
	atLeast := func(size int) []*grid {
		return keep(grids, func(g *grid) bool {
			needsReport := g.fault != nil && g.fault.Kind != Partial
			return g.exact || g.height >= size || needsReport
		})
	}
	// Drop the small grids if the others pair up without them. In a text with many words, drop single cells too.
	amongWords := len(d.tokens) > 4*len(grids)
	if rest := atLeast(2); len(rest) >= 2 && (len(grids)%2 == 1 || amongWords && len(rest)%2 == 0) {
		grids = rest
	}
	if rest := atLeast(puzzle.ContestMin); len(rest) >= 2 && len(grids)%2 == 1 {
		grids = rest
	}
	if len(grids) == 1 && grids[0].height == 1 && !grids[0].exact && amongWords {
		return nil
	}
	return grids
}

func (g *grid) isCandidate() bool {
	hasSlip := g.plausible && (g.height > 1 || g.isCutShort())
	return g.fault == nil || !g.changed && (g.exact || hasSlip)
}

// preferExact keeps only the grids with an exact label, such as key and not rotated_key, if there are any.
func preferExact(grids []*grid) []*grid {
	if exact := keep(grids, func(g *grid) bool { return g.exact }); len(exact) > 0 {
		return exact
	}
	return grids
}

// isBystander reports whether the code has another use for a grid.
func isBystander(g *grid) bool {
	return g.argument || containsAny(g.name, otherTaskNames) || startsWithAny(g.name, answerWords)
}

// isIntroduced reports whether words before a grid may say what it is.
func isIntroduced(g *grid) bool { return g.name == "" && slices.ContainsFunc(words(g.lead), isTelling) }

// goWith reports whether unlabelled grids can be paired with a labelled one, as its lock or its key.
func goWith(labelled *grid, loose []*grid) bool {
	return !slices.ContainsFunc(loose, isBystander) && (labelled.passed || !slices.ContainsFunc(loose, isIntroduced))
}

// inOrder reports whether two grids without labels can be taken as key, then lock. If they have names,
// those must form a series such as a and b, or else the first grid must be the smaller.
func inOrder(key, lock *grid) bool {
	a, b := key.name, lock.name
	inSeries := a != "" && b != "" && a[:len(a)-1] == b[:len(b)-1] && a <= b
	namesFit := b == "" || inSeries || key.height < lock.height
	return namesFit && !isBystander(key) && !isBystander(lock) && !isIntroduced(lock)
}
