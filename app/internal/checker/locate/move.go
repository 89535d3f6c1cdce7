package locate

import (
	"slices"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/replay"
	"example.com/lockkey/solver"
)

// missesPlace finds that the search has the right turn of the key, but never tries the offset that fits.
func (q *inquiry) missesPlace() *protocol.Suspect {
	stops, complete := q.stops()
	turnings := q.turnings()
	fitting := slices.IndexFunc(turnings, func(lay *replay.Lay) bool { return fitsOf(lay) != nil })
	if !complete || fitting < 0 {
		return nil
	}
	lay, reached := turnings[fitting], reach(stops)
	fit := slices.MinFunc(fitsOf(lay), func(a, b solver.Cell) int { return distance(reached, a) - distance(reached, b) })
	there := slices.IndexFunc(stops, func(s stop) bool {
		return s.at == fit && (s.turning == lay.Puzzle() || s.turning == solver.Puzzle{})
	})
	var s *protocol.Suspect
	switch {
	case there >= 0:
		if stops[there].turning != lay.Puzzle() {
			return nil
		}
		s = q.rejection(stops[there].try, nil)
	case distance(reached, fit) > 0:
		s = q.fallsShort(reached, fit)
		s.Reached = reached
	case slices.ContainsFunc(stops, func(s stop) bool { return s.at == fit }) && len(turnings) > 1 && !q.skipsAny(stops):
		s = found(protocol.TurnsAway, q.turnsInTries(), fit.Row, fit.Col)
	default:
		s = found(protocol.SkipsPlace, q.skippingLines(lay), fit.Row, fit.Col)
	}
	s.Lay = &protocol.Lay{Key: lay.Key.String(), Lock: lay.Lock.String(), At: fit}
	return s
}

// distance returns how far a cell is outside a box.
func distance(b *protocol.Box, c solver.Cell) int {
	return max(0, b.First.Row-c.Row, c.Row-b.Last.Row) + max(0, b.First.Col-c.Col, c.Col-b.Last.Col)
}

// skipsAny reports whether the search leaves out offsets in the box that it reaches.
func (q *inquiry) skipsAny(stops []stop) bool {
	b, visits := reach(stops), map[solver.Cell]int{}
	for _, s := range stops {
		visits[s.at]++
	}
	for _, count := range visits {
		if count != visits[stops[0].at] {
			return true
		}
	}
	return len(visits) < (b.Last.Row-b.First.Row+1)*(b.Last.Col-b.First.Col+1)
}

// turnsInTries returns the lines, in the loops of the search, that call a helper or make a grid outside any inner loop.
func (q *inquiry) turnsInTries() (lines []int) {
	for _, loop := range slices.Backward(q.Nest) {
		for _, line := range q.source.simpleLines(loop.Site.Line) {
			if q.source.callsHelper(line) || q.source.has(line, "zip", "map") {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// skippingLines returns the lines that may leave a hole in the search.
func (q *inquiry) skippingLines(lay *replay.Lay) []int {
	f, use := q.source, q.line(boardUse(lay))
	down, across := q.mover(rows), q.mover(columns)
	if down == nil || across == nil || down.Loop == across.Loop {
		return slices.Concat([]int{use}, f.feeders(use), q.moveLines())
	}
	var lines []int
	for _, loop := range slices.Backward(q.moveLoops()) {
		lines = slices.Concat(lines, q.exits(loop), []int{loop.Site.Line}, f.handovers(loop.Site.Line, loop.Site.Name))
	}
	return slices.Concat(lines, f.feeders(q.moveLines()...))
}

// fallsShort describes a fit beyond the offsets that the search reaches.
func (q *inquiry) fallsShort(reached *protocol.Box, fit solver.Cell) *protocol.Suspect {
	a := rows
	if reached.First.Row <= fit.Row && fit.Row <= reached.Last.Row {
		a = columns
	}
	flush := q.Puzzle.Lock.Size() - q.Puzzle.Key.Size()
	edge, over, needed := [...]string{"top", "left"}[a], -a.of(reached.First), -a.of(fit)
	if a.of(fit) > a.of(reached.Last) {
		edge, over, needed = [...]string{"bottom", "right"}[a], a.of(reached.Last)-flush, a.of(fit)-flush
	}
	var counter string
	var from, to int
	var lines []int
	if m := q.mover(a); m != nil {
		counter, from, to = m.Site.Name, m.sign*(a.of(reached.First)-m.shift), m.sign*(a.of(reached.Last)-m.shift)
	}
	first, last := q.Puzzle.Offsets()
	for _, b := range []axis{a, 1 - a} {
		if m := q.mover(b); m != nil && (b.of(reached.First) > first || b.of(reached.Last) < last) {
			lines = append(lines, m.Site.Line)
		}
	}
	if q.mover(a) == nil {
		lines = slices.Concat([]int{q.line(boardUse(q.Lays[0]))}, q.moveLines())
	}
	lines = slices.Concat(lines, q.source.feeders(lines...))
	if copied := q.Lays[0].Copy; copied > 0 && a.of(reached.Last)-a.of(reached.First) >= last-first {
		// The loop is long enough, so the lock may lie at the wrong place.
		lines = slices.Concat(lines[:min(2, len(lines))], []int{q.line(copied)}, q.source.feeders(q.line(copied)), lines)
	}
	if needed <= 0 {
		return found(protocol.SkipsPlace, lines, fit.Row, fit.Col)
	}
	return found(protocol.FallsShort, lines, counter, from, to, edge, over, needed)
}
