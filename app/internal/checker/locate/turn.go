package locate

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/replay"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
)

// sharedRows finds a write to a grid whose rows are all one list.
func (q *inquiry) sharedRows() *protocol.Suspect {
	for grid, g := range q.Grids {
		for _, change := range g.Changes[1:] {
			e := q.Events[change]
			side := e.Contents.Side()
			if !e.SharesRows || string(e.Contents) != strings.Repeat(string(e.Contents[:side]), side) {
				continue
			}
			if write := q.last(before(change), writesTo(grid)); write != none {
				return q.around(write, found(protocol.SharedRows, []int{q.birth(grid)}, q.GridName(write), q.line(write)))
			}
		}
	}
	return nil
}

// wrongKey finds a try with a key that is no turn of the real one.
func (q *inquiry) wrongKey() *protocol.Suspect {
	for _, lay := range q.Lays {
		if protocol.Turns(q.Puzzle.Key, lay.Key) != nil || q.takesOff(lay) {
			continue
		}
		finding := protocol.Garbles
		if protocol.Turns(q.Puzzle.Key.Mirror(), lay.Key) != nil {
			finding = protocol.Mirrors
		}
		s := during(lay, found(finding, q.makersOfKey(lay), q.line(keyUse(lay)), q.GridName(keyUse(lay))))
		s.Keys = []string{lay.Key.String()}
		return s
	}
	return nil
}

// takesOff reports whether a lay writes to a board that its try has laid the key on already.
func (q *inquiry) takesOff(lay *replay.Lay) bool {
	first := lay.Try.Lays[0]
	return lay != first && lay.Board() == first.Board() && replay.Writes(q.Events[boardUse(lay)])
}

// resizedKey finds that the line which read the key later reads a grid of another size.
func (q *inquiry) resizedKey() *protocol.Suspect {
	if len(q.Lays) == 0 || q.ContentsAt(q.Lays[0].Source(), keyUse(q.Lays[0])).Side() != q.Puzzle.Key.Size() {
		return nil
	}
	site := q.Events[keyUse(q.Lays[0])].Site
	for i, e := range q.Events {
		if e.Kind != runner.Access || e.Site != site || q.RoundAt(i).Pass.Loop != q.RoundAt(keyUse(q.Lays[0])).Pass.Loop {
			continue
		}
		if side := q.ContentsAt(e.Grid, i).Side(); side != q.Puzzle.Key.Size() && side > 0 && e.Grid != runner.GivenLock {
			lines := []int{q.lastAssignment(e.Grid, i), q.birth(e.Grid)}
			return q.around(i, found(protocol.Resizes, lines, site.Line, q.GridName(i), side))
		}
	}
	return nil
}

// makersOfKey returns the lines that made the key of a lay.
func (q *inquiry) makersOfKey(lay *replay.Lay) []int {
	if lay.ByIndex {
		return slices.Concat([]int{q.line(keyUse(lay))}, q.source.feeders(q.line(keyUse(lay))))
	}
	source := lay.Source()
	write := q.last(before(lay.Laying.From), writesTo(source))
	if write == none {
		return q.fillers(source, keyUse(lay))
	}
	rows := q.RoundAt(write).Pass
	if rows.In != nil && rows.In.Outer() != nil && !slices.Contains(q.Nest, rows.In.Pass.Loop) {
		rows = rows.In.Pass
	}
	lines := q.linesOf(rows.Span, writesTo(source))
	written := map[solver.Cell]bool{}
	for _, e := range q.Events[rows.From:rows.To] {
		if writesTo(source)(e) {
			written[e.Cell] = true
		}
	}
	if m := q.Puzzle.Key.Size(); len(written) < m*m {
		return slices.Concat(lines[:1], q.headers(write), lines)
	}
	// Every cell is written, so the formula is wrong, or the grid shares its cells with the one that is read.
	alias := q.last(before(rows.From), func(e runner.Event) bool {
		return did(runner.Set)(e) && e.Value.Type == runner.GridValue
	})
	if alias != none && q.Events[alias].Value.Number == source && !q.source.has(q.line(alias), "0") {
		lines = append(lines, q.line(alias))
	}
	return slices.Concat(lines, q.source.feeders(lines...))
}

// fillers returns the lines that gave a grid what it holds at an event, without writing its cells: the one at
// which that was first seen, and the loops of the same function that ran just before, which build it row by row.
func (q *inquiry) fillers(grid, event int) []int {
	appears := q.last(before(event+1), func(e runner.Event) bool { return e.Kind == runner.Contents && e.Grid == grid })
	lines := []int{q.line(appears)}
	read := q.last(before(appears), func(e runner.Event) bool { return e.Kind == runner.Access || e.Kind == runner.Round })
	if read == none || q.TryAt(read) != q.TryAt(appears) ||
		q.source.functionOn(q.line(read)) != q.source.functionOn(lines[0]) {
		return lines
	}
	return slices.Concat(lines, []int{q.line(read)}, q.headers(read))
}

// fitsOf returns the offsets at which the key of a lay, as it is turned, opens the lock.
func fitsOf(lay *replay.Lay) (fits []solver.Cell) {
	for at, score := range lay.Puzzle().Scores() {
		if at.Turns == 0 && score == (solver.Score{}) {
			fits = append(fits, solver.Cell{Row: at.Row, Col: at.Col})
		}
	}
	return fits
}

// turnings returns a lay for each way in which the key is turned against the lock.
func (q *inquiry) turnings() (lays []*replay.Lay) {
	for _, lay := range q.Lays {
		if !slices.ContainsFunc(lays, func(earlier *replay.Lay) bool { return earlier.Puzzle() == lay.Puzzle() }) {
			lays = append(lays, lay)
		}
	}
	return lays
}

// isFollowed reports whether the log has the whole search, and shows the key in every part of it.
func (q *inquiry) isFollowed() bool {
	shows := map[*replay.Pass]bool{}
	for _, try := range q.Tries {
		part := try.Pass
		if part.In.Outer() != nil {
			part = part.In.Pass
		}
		shows[part] = shows[part] || len(try.Lays) > 0
	}
	for _, shown := range shows {
		if !shown {
			return false
		}
	}
	return !q.Cut && len(q.Lays) > 0
}

// missesTurn finds that no try has the key in a turn that fits.
func (q *inquiry) missesTurn() *protocol.Suspect {
	turnings := q.turnings()
	fit, hasFit := q.Puzzle.FirstFit()
	if !hasFit || !q.isFollowed() || slices.ContainsFunc(turnings, func(lay *replay.Lay) bool { return fitsOf(lay) != nil }) {
		return nil
	}
	s := found(protocol.MissesTurn, q.turningLines(q.Puzzle.Key.Turn(fit.Turns)), len(q.Tries), 90*fit.Turns)
	if !slices.ContainsFunc(turnings, func(lay *replay.Lay) bool { return lay.Lock != q.Puzzle.Lock }) {
		for _, lay := range turnings {
			s.Keys = append(s.Keys, lay.Key.String())
		}
	}
	return s
}

// turningLines returns the lines that should have brought a turn of the key to a try.
func (q *inquiry) turningLines(needed solver.Grid) []int {
	f, loop, lay := q.source, q.turnLoop(), q.Lays[0]
	var calls, makers []int
	made := false
	for grid, g := range q.Grids {
		for _, change := range g.Changes {
			contents := replay.Bumps(q.Events[change].Contents)
			made = made || contents == needed && grid != runner.GivenLock
			if contents != q.Puzzle.Key && protocol.Turns(q.Puzzle.Key, contents) != nil && grid != runner.GivenLock {
				makers = append(makers, q.line(q.last(before(change), writesTo(grid))), q.birth(grid))
				if loops := q.RoundAt(change).Loops(); len(loops) > 0 && !slices.Contains(q.Nest, loops[len(loops)-1]) {
					calls = append(calls, loops[len(loops)-1].Site.Line)
					calls = append(calls, f.simpleLines(loops[len(loops)-1].Site.Line)...)
				}
			}
		}
	}
	if loop != nil {
		calls = append(calls, f.simpleLines(loop.Site.Line)...)
		if s := f.on(loop.Site.Line); calls == nil && s != nil && s.Sibling(1) != nil && s.Sibling(1).Keyword != "return" {
			calls = []int{f.lineOf(s.Sibling(1))} // The turn may have slipped out of its loop.
		}
	}
	handovers := f.handovers(q.line(keyUse(lay)), q.GridName(keyUse(lay)))
	switch {
	case loop != nil && loop.MostRounds() < 4:
		return slices.Concat([]int{loop.Site.Line}, f.feeders(loop.Site.Line), q.exits(loop), calls[:min(len(calls), 1)])
	case loop != nil && loop == q.Nest[0] && len(q.Nest) > 1 && len(q.moveLoops()[0].Passes) == 1 && loop.MostRounds() > 1:
		moving := q.moveLoops()[0].Site // It has rounds in one turn only.
		return append(f.handovers(moving.Line, moving.Name), moving.Line)
	case lay.ByIndex || slices.ContainsFunc(q.Lays, func(l *replay.Lay) bool { return l.ByIndex }):
		return q.linesOf(q.all(), func(e runner.Event) bool { return e.Kind == runner.Access && e.Grid == lay.Source() })
	case made:
		return slices.Concat(calls, handovers, []int{q.line(keyUse(lay))})
	default:
		return slices.Concat(calls, q.helperEnds(calls), makers, handovers)
	}
}

// helperEnds returns the lines that write and return in the functions which some lines call.
func (q *inquiry) helperEnds(calls []int) (lines []int) {
	f := q.source
	for _, i := range f.tokensOn(calls...) {
		helper := f.Named(i)
		if helper == nil {
			continue
		}
		isInside := func(e runner.Event) bool {
			return f.At(helper.From).Line <= e.Site.Line && e.Site.Line <= f.At(helper.To-1).Line
		}
		lines = append(lines, q.linesOf(q.all(), func(e runner.Event) bool {
			return (replay.Writes(e) || did(runner.Return)(e)) && isInside(e)
		})...)
	}
	return lines
}

// exits returns the line of a break that ends a loop's last pass.
func (q *inquiry) exits(loop *replay.Loop) []int {
	pass := loop.Passes[len(loop.Passes)-1]
	if jump := q.last(pass.Span, did(runner.Break)); jump != none && q.RoundAt(jump).Pass == pass {
		return []int{q.line(jump), q.source.test(q.line(jump))}
	}
	return nil
}
