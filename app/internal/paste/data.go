package paste

import (
	"cmp"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/puzzle"
)

// readData pairs grids by their labels or, where they have none, by their order.
// It adds to the doubt that reading the text as code has left.
func readData(d *document, doubt Doubt) (pairs []*pair, _ Doubt, err error) {
	inProse := d.label()
	grids := d.candidates()
	on := func(side puzzle.Side) []*grid { return keep(grids, func(g *grid) bool { return g.side == side }) }
	keys, locks, loose := on(puzzle.Key), on(puzzle.Lock), on("")
	if len(keys) != len(locks) {
		keys, locks = preferExact(keys), preferExact(locks)
	}
	switch {
	case len(grids) == 0 || len(d.links) > 0 && (len(keys) == 0 || len(locks) == 0) && len(grids) < 2:
		return nil, doubt, nil
	case len(grids) == 1:
		return nil, doubt, d.check(grids[0], grids[0].side)
	case len(keys) > 0 && len(locks) > 0:
		if err := d.checkNoRowsLeft(grids); err != nil {
			return nil, "", err
		}
		inProse = inProse || len(keep(loose, func(g *grid) bool { return g.name == "" && !g.argument })) > 1
	case len(keys) > 0 && len(loose) > 0:
		locks, inProse = loose, inProse || !d.standAlone(loose, true)
	case len(locks) > 0 && len(loose) > 0:
		keys, inProse = loose, inProse || !d.standAlone(loose, true)
	default:
		keys, locks = nil, nil
		for i, g := range grids {
			if i%2 == 0 {
				keys = append(keys, g)
			} else {
				locks = append(locks, g)
			}
		}
		if len(keys) != len(locks) { // a faulty grid is the likeliest cause
			for i, g := range grids {
				if err := d.check(g, []puzzle.Side{puzzle.Key, puzzle.Lock}[i%2]); err != nil {
					return nil, "", err
				}
			}
			keys = keys[:len(locks)]
		}
		inProse = inProse || len(loose) != 2*len(locks) || !d.standAlone(loose, false)
	}
	if inProse || len(keys) != len(locks) && min(len(keys), len(locks)) > 1 {
		doubt = cmp.Or(doubt, Roles)
	}
	// A single key serves all the locks, and the other way round.
	for i := range max(len(keys), len(locks)) {
		key, lock := keys[min(i, len(keys)-1)], locks[min(i, len(locks)-1)]
		pairs = append(pairs, &pair{key: key, lock: lock, start: min(key.start, lock.start), end: max(key.end, lock.end)})
	}
	if n := len(pairs) - 1; n > 0 && pairs[n].start < pairs[0].end && min(len(keys), len(locks)) > 1 {
		for _, p := range pairs { // in two lists, no answer stands beside a case
			p.start, p.end = pairs[n].end, pairs[n].end
		}
	}
	return pairs, doubt, nil
}

// candidates leaves out the grids that are something else: a table of directions,
// a stray row or number, or a solution's own array such as new_lock = {{0}}.
func (d *document) candidates() []*grid {
	grids := keep(d.grids, func(g *grid) bool {
		if g.doubt == Computed && g.fault != nil {
			return false
		}
		return g.exact || g.plausible && (g.height > 1 || g.fault == nil || g.fault.Kind == Unclosed || g.fault.Kind == BadBracket)
	})
	for _, size := range []int{2, puzzle.ContestMin} {
		rest := keep(grids, func(g *grid) bool { return g.exact || g.height >= size || g.fault != nil && g.fault.Kind != Partial })
		if len(rest) >= 2 && (len(grids)%2 == 1 || size == 2 && len(rest)%2 == 0 && len(d.tokens) > 4*len(grids)) {
			grids = rest
		}
	}
	if len(grids) == 1 && grids[0].height == 1 && !grids[0].exact && len(words(d.text[:min(len(d.text), maxLabel)])) > 0 {
		return nil
	}
	return grids
}

// preferExact takes key over rotated_key.
func preferExact(grids []*grid) []*grid {
	if exact := keep(grids, func(g *grid) bool { return g.exact }); len(exact) > 0 {
		return exact
	}
	return grids
}

// checkNoRowsLeft refuses to take the first rows under a label and drop the rest.
func (d *document) checkNoRowsLeft(grids []*grid) error {
	for i, g := range grids[1:] {
		if above := grids[i]; g.stacked && g.side == "" && above.side != "" && above.fault == nil {
			return &Problem{Kind: NotSquare, Side: above.side, Line: d.lineAt(above.start), Got: above.height + g.height, Want: above.height}
		}
	}
	return nil
}

// standAlone reports whether grids without labels can be taken in their order:
// no words between a key and its lock suggest that they are something else.
func (d *document) standAlone(loose []*grid, otherSideLabelled bool) bool {
	for i, g := range loose {
		isSecond := i%2 == 1 && !otherSideLabelled
		switch {
		case g.argument, containsAny(g.name, changingNames), startsWithAny(g.name, answerWords):
			return false
		case g.name != "" && isSecond:
			first := loose[i-1]
			inSeries := first.name != "" && first.name[:len(first.name)-1] == g.name[:len(g.name)-1] && first.name <= g.name
			if !inSeries && first.height >= g.height {
				return false
			}
		case g.name == "" && (isSecond || otherSideLabelled):
			if slices.ContainsFunc(words(g.lead), func(w string) bool { return !isNeutral(w) }) {
				return false
			}
		}
	}
	return true
}

// label gives each grid the side that its name, a title or a table's header says.
// It reports whether it had to guess from prose or from captions.
func (d *document) label() (guessed bool) {
	var column puzzle.Side // the next one of a table
	from := 0
	for _, g := range d.grids {
		g.lead = d.text[min(max(from, g.start-maxLabel), g.start):g.start]
		if from > 0 && g.start-from < maxLabel && d.text[from-1] != '\n' {
			if rest, below, found := strings.Cut(g.lead, "\n"); found && len(words(rest)) > 0 {
				g.lead = below // the end of a line is about the grid on it
			}
		}
		from = g.end
		side, exact, firm := sideIn(titleIn(g.lead))
		switch order := tableOrder(g.lead); {
		case g.name != "":
			g.side, g.exact, column = sideOf(g.name), exactSide(g.name) != "", ""
		case order != "":
			g.side, g.exact, column = order, true, opposite(order)
		case firm:
			g.side, g.exact, column = side, exact, ""
		case column != "" && g.plausible:
			g.side, g.exact, column = column, true, opposite(column)
		case side != "" && g.plausible:
			g.side, g.inProse = side, true
		}
	}
	return d.labelFromCaptions() || d.settleProse()
}

// settleProse reports whether any label comes from a sentence. Such a label is
// dropped unless it has an opposite: "Why does this lock stay shut?" says nothing.
func (d *document) settleProse() bool {
	inProse := keep(d.grids, func(g *grid) bool { return g.inProse })
	firm := keep(d.grids, func(g *grid) bool { return !g.inProse && g.side != "" })
	has := func(grids []*grid, side puzzle.Side) bool {
		return slices.ContainsFunc(grids, func(g *grid) bool { return g.side == side })
	}
	labelled := has(firm, puzzle.Key) && has(firm, puzzle.Lock)
	if labelled || len(d.grids) > 1 && (!has(d.grids, puzzle.Key) || !has(d.grids, puzzle.Lock)) {
		for _, g := range inProse {
			g.side = ""
		}
	}
	return len(inProse) > 0 && !labelled
}

// labelFromCaptions handles a text that names each grid after it, and reports whether it does.
func (d *document) labelFromCaptions() bool {
	grids := keep(d.grids, func(g *grid) bool { return g.plausible && g.height > 1 })
	if len(grids) == 0 || grids[0].side != "" && !grids[0].inProse {
		return false
	}
	sides, remarks := make([]puzzle.Side, len(grids)), true
	for i, g := range grids {
		end := min(g.end+maxLabel, len(d.text))
		if i+1 < len(grids) {
			end = max(min(end, grids[i+1].start), g.end)
		}
		after := d.text[g.end:end]
		caption := firstLine(strings.TrimLeftFunc(after, func(r rune) bool { return !inName(r) }))
		sides[i], _, _ = sideIn(caption)
		remarks = remarks && len(words(firstLine(after))) == 1 && len(words(firstLine(d.live[g.end:end]))) == 0
	}
	if sides[len(grids)-1] == "" || len(grids) > 1 && sides[0] == "" && grids[len(grids)-1].side != "" {
		return false
	}
	for i, g := range grids {
		g.side, g.inProse = sides[i], false
	}
	return !remarks // a comment of one word on the grid's own line is a label
}

// titleIn returns the last line of a text that says more than "Test 1".
func titleIn(text string) string {
	for _, line := range slices.Backward(strings.Split(text, "\n")) {
		if !strings.HasPrefix(line, "```") && slices.ContainsFunc(words(line), func(w string) bool { return !isNeutral(w) }) {
			return line
		}
	}
	return ""
}

// sideIn returns the side that a line mentions last. It is firm if the line is a
// title rather than a sentence.
func sideIn(line string) (side puzzle.Side, exact, firm bool) {
	all := words(line)
	others, mixed, isLast := 0, false, false
	for _, w := range all {
		found := sideOf(w)
		if isLast = found != ""; isLast {
			side, exact, mixed = found, exactSide(w) != "", mixed || side != "" && side != found
		} else if !isNeutral(w) && !startsWithAny(w, titleWords) {
			others++
		}
	}
	introduces := isLast && len(all) <= 4 && strings.ContainsAny(line[strings.LastIndex(line, all[len(all)-1]):], ":=")
	return side, exact, side != "" && (others == 0 && !mixed || introduces && (!mixed || strings.Contains(line, "=")))
}

// tableOrder returns the first side in the header that a text ends with, if it
// does. The header may have a line for each cell.
func tableOrder(text string) puzzle.Side {
	var header []string
	for _, line := range slices.Backward(strings.Split(text, "\n")) {
		cells := slices.DeleteFunc(words(line), func(w string) bool { return isNeutral(w) || statedBy(w) != Unstated })
		if len(cells) > 1 && len(header) > 0 || len(cells) > 1 && strings.ContainsAny(line, "&=") || strings.Contains(line, "):") {
			break
		}
		if header = append(cells, header...); len(cells) > 1 {
			break
		}
	}
	for i := len(header) - 1; i > 0; i-- {
		if first, second := sideOf(header[i-1]), sideOf(header[i]); second != "" {
			if first == opposite(second) && !hasParticle(header[i-1]) {
				return first
			}
			break
		}
	}
	return ""
}

// hasParticle reports whether a label is part of a Korean sentence, as in 열쇠와.
func hasParticle(word string) bool { return exactSide(word) == "" && word[len(word)-1] > 'z' }
