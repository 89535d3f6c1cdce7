package paste

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/puzzle"
)

// label gives each grid the side that its name, a title or a table's header says.
// It reports whether it had to guess from prose or from captions.
func (d *document) label() (guessed bool) {
	var column puzzle.Side // the side of the next grid, inside a table
	from := 0
	for _, g := range d.grids {
		g.lead = d.text[min(max(from, g.start-maxLabel), g.start):g.start]
		startsAfterGrid := from > 0 && g.start-from < maxLabel && d.text[from-1] != '\n'
		if _, below, found := strings.Cut(g.lead, "\n"); found && startsAfterGrid {
			g.lead = below // the rest of the previous grid's line describes that grid, not this one
		}
		from = g.end
		side, exact, firm := sideIn(titleIn(g.lead))
		switch order := tableOrder(g.lead); {
		case d.sideAfter(g) != "" && sideOf(g.name) == "":
			g.side, g.exact, column = d.sideAfter(g), true, ""
		case g.name != "" && (sideOf(g.name) != "" || !firm): // in "Input: key = …" the name is Input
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

// settleProse reports whether any label is a guess from a sentence. Such a label is dropped unless
// another grid has the opposite one: "Why does this lock stay shut?" does not say which grid is the
// lock.
func (d *document) settleProse() bool {
	inProse := keep(d.grids, func(g *grid) bool { return g.inProse })
	firm := keep(d.grids, func(g *grid) bool { return !g.inProse && g.side != "" })
	hasBoth := func(grids []*grid) bool { return len(on(puzzle.Key, grids)) > 0 && len(on(puzzle.Lock, grids)) > 0 }
	labelled := hasBoth(firm) || slices.ContainsFunc(firm, func(g *grid) bool { return g.passed })
	if labelled || len(d.grids) > 1 && !hasBoth(d.grids) {
		for _, g := range inProse {
			g.side = ""
		}
	}
	return len(inProse) > 0 && !labelled
}

// sideAfter returns the side that a comment of one word after a grid gives it.
func (d *document) sideAfter(g *grid) puzzle.Side {
	rest := firstLine(d.text[g.end:min(g.end+maxLabel, len(d.text))])
	isComment := strings.Trim(d.live[g.end:g.end+len(rest)], " \t,;") == ""
	if all := words(rest); isComment && len(all) == 1 {
		return exactSide(all[0])
	}
	return ""
}

// labelFromCaptions handles a text that names each grid after it, and reports whether it does.
func (d *document) labelFromCaptions() bool {
	grids := keep(d.grids, func(g *grid) bool { return g.plausible && g.height > 1 && !g.argument })
	if len(grids) == 0 || grids[0].side != "" && !grids[0].inProse {
		return false
	}
	sides, last := make([]puzzle.Side, len(grids)), len(grids)-1
	for i, g := range grids {
		end := min(g.end+maxLabel, len(d.text))
		if i < last {
			end = max(min(end, grids[i+1].start), g.end)
		}
		caption := firstLine(strings.TrimLeftFunc(d.text[g.end:end], func(r rune) bool { return !inName(r) }))
		sides[i], _, _ = sideIn(caption)
	}
	if sides[last] == "" || sides[0] == "" && grids[last].side != "" {
		return false
	}
	for i, g := range grids {
		g.side, g.inProse = sides[i], false
	}
	return true
}

// titleIn returns the last line of a text that says more than "Test 1".
func titleIn(text string) string {
	for _, line := range slices.Backward(strings.Split(text, "\n")) {
		if !strings.HasPrefix(line, "```") && slices.ContainsFunc(words(line), isTelling) {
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
	if side == "" || mixed && !strings.Contains(line, "=") {
		return side, exact, false
	}
	isTitle := others == 0 && !mixed
	introduces := isLast && len(all) <= 4 && strings.ContainsAny(line[strings.LastIndex(line, all[len(all)-1]):], ":=")
	return side, exact, isTitle || introduces
}

// tableOrder returns the first side in the header that a text ends with, if it
// does. The header may have a line for each cell.
func tableOrder(text string) puzzle.Side {
	var header []string
	for _, line := range slices.Backward(strings.Split(text, "\n")) {
		cells := slices.DeleteFunc(words(line), func(w string) bool { return leadsToAnswer(w) || statedBy(w) != Unstated })
		isCode := strings.ContainsAny(line, "&=")
		if len(cells) > 1 && (len(header) > 0 || isCode) || strings.Contains(line, "):") {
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
