package locate

import (
	"slices"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/replay"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
)

// rejectsFit explains a try that has the key where it fits.
func (q *inquiry) rejectsFit() *protocol.Suspect {
	for _, lay := range q.Lays {
		if collisions, gaps := lay.Faults(); len(collisions)+len(gaps) > 0 || q.Cut && lay.Try.To == len(q.Events) {
			continue
		}
		return during(lay, firstOf(q.wrapsAround(lay), q.overwrites(lay), q.carriesOver(lay.Try), q.ignoresTrue(lay.Try),
			q.looksAstray(lay), q.rejection(lay.Try, lay)))
	}
	return nil
}

// ignoresTrue finds a try that ends with a true being returned, after which the search goes on.
func (q *inquiry) ignoresTrue(try *replay.Try) *protocol.Suspect {
	result := q.last(try.Span, did(runner.Return))
	if result == none || !returnsTrue(q.Events[result]) || q.RoundAt(result) != try.Round {
		return nil
	}
	var lines []int
	for _, loop := range try.Loops() {
		if loop.Site.Kind == runner.Callback {
			lines = append(lines, loop.Site.Line)
		}
	}
	lines = append(lines, q.source.calls(q.source.functionOn(q.line(result)))...)
	return found(protocol.IgnoresTrue, slices.Concat(lines, q.deciders(try), []int{q.line(result)}),
		try.Number, q.line(result))
}

func firstOf(suspects ...*protocol.Suspect) *protocol.Suspect {
	return suspects[slices.IndexFunc(suspects, func(s *protocol.Suspect) bool { return s != nil })]
}

// looksAstray finds that a try judges a cell which is not the lock's.
func (q *inquiry) looksAstray(lay *replay.Lay) *protocol.Suspect {
	looks, n := q.looks(lay), lay.Lock.Size()
	box := q.looked(lay, looks)
	stray := slices.IndexFunc(looks, func(look int) bool {
		return !replay.Within(replay.Minus(q.Events[look].Cell, lay.Corner), n)
	})
	if stray < 0 || box.First.Row < 0 && box.Last.Row >= n {
		return nil // Some code reads the whole board.
	}
	look := looks[stray]
	s := found(protocol.LooksAstray, q.windowLines(lay, looks), q.line(look), q.accessed(look), q.cell(look, lay.Corner),
		q.cell(look, farCorner(lay)))
	s.Looked = box
	return s
}

func farCorner(lay *replay.Lay) solver.Cell {
	return replay.Plus(lay.Corner, solver.Cell{Row: lay.Lock.Size() - 1, Col: lay.Lock.Size() - 1})
}

// rejection names the lines that end a try which has the key where it fits. The lay is nil if the try never touched the key.
func (q *inquiry) rejection(try *replay.Try, lay *replay.Lay) *protocol.Suspect {
	f := q.source
	var unseen []int
	if lay != nil {
		unseen = q.skippedBump(lay)
	} else {
		unseen = q.layingLines(q.Lays[0])
	}
	s := found(protocol.RejectsFit, slices.Concat(unseen, q.ownDeciders(try), q.counting(try),
		f.feeders(q.ownDeciders(try)...), q.deciders(try)), try.Number)
	if veto := q.last(try.Span, q.isVeto); veto != none && q.RoundAt(veto).Pass.Loop != try.Pass.Loop {
		line := q.line(veto)
		lines := slices.Concat(f.tests(line), unseen)
		if lay != nil {
			lines = slices.Concat(lines, q.padding(lay, veto), q.linesOf(lay.Laying.Span, writesTo(lay.Board())))
		}
		lines = slices.Concat(lines, []int{line}, f.feeders(f.test(line)))
		s = found(protocol.RejectsAtLine, lines, try.Number, line, f.valueOn(line))
	}
	s.Try = try.Number
	return s
}

// isVeto reports whether an event returns or assigns a false under some condition.
func (q *inquiry) isVeto(e runner.Event) bool {
	f := q.source
	return did(runner.Return, runner.Set)(e) && e.Value.IsScalar() && e.Value.Number <= 0 &&
		isConstant(f.valueOn(e.Site.Line)) && f.test(e.Site.Line) > 0
}

// padding returns the line that made the board, if the cell that was read last before an event has the value that it gave.
func (q *inquiry) padding(lay *replay.Lay, event int) []int {
	look := q.last(before(event), func(e runner.Event) bool { return e.Kind == runner.Access && e.Grid == lay.Board() })
	if look == none {
		return nil
	}
	c := q.Events[look].Cell
	if replay.Within(replay.Minus(c, lay.Corner), lay.Lock.Size()) && q.ContentsAt(lay.Board(), look).At(c) != '?' {
		return nil
	}
	return []int{q.birth(lay.Board())}
}

// counting returns the lines at which a try changes a counter.
func (q *inquiry) counting(try *replay.Try) (lines []int) {
	for _, line := range q.linesOf(try.Span, did(runner.Update)) {
		lines = append(lines, q.source.test(line))
	}
	return lines
}

// skippedBump returns the lines that keep a bump of the key from the groove under it, if there is one that never meets it.
func (q *inquiry) skippedBump(lay *replay.Lay) []int {
	if q.last(lay.Laying.Span, did(runner.Return)) != none {
		return nil
	}
	for _, c := range cellsOf(lay.Lock) {
		if !lay.Lock.Bump(c.Row, c.Col) && !q.meets(lay, c) {
			return q.layingLines(lay)
		}
	}
	return nil
}

// meets reports whether a cell of the key meets a cell of the lock in a lay.
func (q *inquiry) meets(lay *replay.Lay, c solver.Cell) bool {
	return slices.ContainsFunc(lay.Laying.Pairs, func(pair [2]int) bool {
		return q.Events[pair[1]].Cell == replay.Plus(c, lay.Corner)
	})
}

// layingLines returns the lines that choose which cells of the key are laid.
func (q *inquiry) layingLines(lay *replay.Lay) []int {
	f, headers := q.source, q.headers(boardUse(lay))
	jumps := q.linesOf(lay.Laying.Span, did(runner.Continue, runner.Break))
	lines := f.guards(q.line(boardUse(lay)))
	for _, jump := range jumps {
		lines = append(lines, f.test(jump))
	}
	return slices.Concat(lines, q.linesOf(lay.Laying.Span, did(runner.Break)), headers, f.feeders(headers...))
}
