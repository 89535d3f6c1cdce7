package locate

import (
	"slices"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/replay"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
)

// deciders returns the lines that turn what a try has seen into its verdict: a helper's
// return of a condition, and the test under which the search accepts.
func (q *inquiry) deciders(try *replay.Try) []int {
	f := q.source
	var lines []int
	if result := q.last(try.Span, func(e runner.Event) bool { return did(runner.Return)(e) && e.Value.IsScalar() && !q.isOfSearch(e) }); result != none {
		if line := q.line(result); !isConstant(q.Events[result].Site.Name) {
			lines = append(lines, line)
		} else {
			lines = append(lines, f.test(line))
		}
	}
	return append(lines, f.acceptingTests(try.Pass.Loop.Site.Line)...)
}

// isOfSearch reports whether an event is in the function that has the loop of tries.
func (q *inquiry) isOfSearch(e runner.Event) bool {
	return q.source.functionOn(e.Site.Line) == q.source.functionOn(q.Nest[len(q.Nest)-1].Site.Line)
}

// ownDeciders returns the deciders, without a test that only calls a helper.
func (q *inquiry) ownDeciders(try *replay.Try) []int {
	return slices.DeleteFunc(q.deciders(try), func(line int) bool {
		return line == 0 || q.source.callsHelper(line) && !q.source.has(line, "<", ">", "<=", ">=")
	})
}

// looks returns the events in which a try reads the board, after the key has been written on it.
func (q *inquiry) looks(lay *replay.Lay) (events []int) {
	if q.first(lay.Laying.Span, writesTo(lay.Board())) == none {
		return nil
	}
	until := lay.Try.To
	if next := slices.Index(lay.Try.Lays, lay) + 1; next < len(lay.Try.Lays) {
		until = max(lay.Laying.To, lay.Try.Lays[next].Laying.From)
	}
	for i := lay.Laying.To; i < until; i++ {
		if e := q.Events[i]; e.Kind == runner.Access && e.Grid == lay.Board() && e.Site.Kind == runner.Read {
			events = append(events, i)
		}
	}
	return events
}

// looked returns the box around the cells of some looks, counted from the lock's corner.
func (q *inquiry) looked(lay *replay.Lay, looks []int) (box *protocol.Box) {
	for _, look := range looks {
		box = box.With(replay.Minus(q.Events[look].Cell, lay.Corner))
	}
	return box
}

// windowLines returns the lines that choose the cells which are judged. If the first is not the
// lock's corner, the lock may also have been put at the wrong place.
func (q *inquiry) windowLines(lay *replay.Lay, looks []int) []int {
	f, read := q.source, q.line(looks[0])
	lines := q.headers(looks[0])
	if q.Events[looks[0]].Cell == lay.Corner {
		return slices.Concat(lines, f.feeders(lines...), []int{read})
	}
	if f.has(read, "+", "-", ":") || len(lines) == 0 {
		lines = []int{read}
	}
	return slices.Concat(lines, []int{q.line(lay.Copy)}, f.feeders(lines...), f.feeders(q.line(lay.Copy)))
}

// rejectsFit explains a try that has the key where it fits.
func (q *inquiry) rejectsFit() *protocol.Suspect {
	for _, lay := range q.Lays {
		if collisions, gaps := lay.Faults(); len(collisions)+len(gaps) > 0 || q.Cut && lay.Try.To == len(q.Events) {
			continue
		}
		return during(lay, firstOf(q.wrapsAround(lay), q.overwrites(lay), q.carriesOver(lay.Try), q.ignoresTrue(lay.Try), q.looksAstray(lay), q.rejection(lay.Try, lay)))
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
	return found(protocol.IgnoresTrue, slices.Concat(lines, q.deciders(try), []int{q.line(result)}), try.Number, q.line(result))
}

func firstOf(suspects ...*protocol.Suspect) *protocol.Suspect {
	return suspects[slices.IndexFunc(suspects, func(s *protocol.Suspect) bool { return s != nil })]
}

// looksAstray finds that a try judges a cell which is not the lock's.
func (q *inquiry) looksAstray(lay *replay.Lay) *protocol.Suspect {
	looks, n := q.looks(lay), lay.Lock.Size()
	box := q.looked(lay, looks)
	stray := slices.IndexFunc(looks, func(look int) bool { return !replay.Within(replay.Minus(q.Events[look].Cell, lay.Corner), n) })
	if stray < 0 || box.First.Row < 0 && box.Last.Row >= n {
		return nil // Some code reads the whole board.
	}
	look := looks[stray]
	s := found(protocol.LooksAstray, q.windowLines(lay, looks), q.line(look), q.accessed(look), q.cell(look, lay.Corner), q.cell(look, farCorner(lay)))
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
	s := found(protocol.RejectsFit, slices.Concat(unseen, q.ownDeciders(try), q.counting(try), f.feeders(q.ownDeciders(try)...), q.deciders(try)), try.Number)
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
	return did(runner.Return, runner.Set)(e) && e.Value.IsScalar() && e.Value.Number <= 0 && isConstant(f.valueOn(e.Site.Line)) && f.test(e.Site.Line) > 0
}

// padding returns the line that made the board, if the cell that was read last before an event has the value that it gave.
func (q *inquiry) padding(lay *replay.Lay, event int) []int {
	look := q.last(before(event), func(e runner.Event) bool { return e.Kind == runner.Access && e.Grid == lay.Board() })
	if look == none {
		return nil
	}
	if c := q.Events[look].Cell; replay.Within(replay.Minus(c, lay.Corner), lay.Lock.Size()) && q.ContentsAt(lay.Board(), look).At(c) != '?' {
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
	return slices.ContainsFunc(lay.Laying.Pairs, func(pair [2]int) bool { return q.Events[pair[1]].Cell == replay.Plus(c, lay.Corner) })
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

// accepting returns the event that makes the answer true, or none.
func (q *inquiry) accepting() int {
	end := q.ending()
	if end == none || q.TryAt(end) != nil {
		return end
	}
	sets := q.setsOf(q.Events[end].Site)
	isFalse := func(e runner.Event) bool { return sets(e) && e.Value.Number == 0 }
	if set := q.first(replay.Span{From: q.last(q.all(), isFalse) + 1, To: end}, sets); set != none && (q.TryAt(set) != nil || isConstant(q.source.valueOn(q.line(set)))) {
		return set
	}
	// A helper has the search, or a part of it, and its callers pass the answer on.
	if len(q.Tries) > 0 {
		try := q.Tries[len(q.Tries)-1]
		if result := q.last(try.Span, did(runner.Return)); result != none && q.Events[result].Value.Number == 1 && q.first(replay.Span{From: try.To, To: end}, isRound) == none {
			return result
		}
	}
	return end
}

func isRound(e runner.Event) bool { return e.Kind == runner.Round }

// acceptsMisfit explains the try that is accepted.
func (q *inquiry) acceptsMisfit() *protocol.Suspect {
	try := q.TryAt(q.accepting())
	if try == nil || len(try.Lays) == 0 {
		return nil
	}
	lay := try.Lays[0]
	if last := try.Lays[len(try.Lays)-1]; last.Puzzle() != lay.Puzzle() || last.At != lay.At {
		lay = last
	}
	collisions, gaps := lay.Faults()
	if len(collisions)+len(gaps) == 0 {
		return nil
	}
	var overwritten *protocol.Suspect
	if len(collisions) > 0 {
		overwritten = q.overwrites(lay)
	}
	return during(lay, firstOf(q.wrapsAround(lay), q.carriesOver(try), q.forgetsVeto(try), q.acceptsEarly(lay), q.looksAtPart(lay, append(collisions, gaps...)), overwritten, q.overlooks(lay, collisions, gaps)))
}

// forgetsVeto finds a flag that a try clears, and then sets again.
func (q *inquiry) forgetsVeto(try *replay.Try) *protocol.Suspect {
	veto := q.first(try.Span, func(e runner.Event) bool {
		return e.Site.Kind == runner.Set && e.Value.Type == runner.BooleanValue && q.isVeto(e)
	})
	if veto == none {
		return nil
	}
	site := q.Events[veto].Site
	sets := q.setsOf(site)
	again := q.first(replay.Span{From: veto, To: try.To}, func(e runner.Event) bool { return sets(e) && e.Value.Number == 1 })
	if again == none || q.RoundAt(again) == try.Round {
		return nil
	}
	return found(protocol.Forgets, []int{q.line(again)}, site.Name, false, site.Line, q.line(again))
}

// acceptsEarly finds a true that is returned from inside the loops over cells.
func (q *inquiry) acceptsEarly(lay *replay.Lay) *protocol.Suspect {
	result := q.first(lay.Try.Span, returnsTrue)
	if result == none || q.RoundAt(result) == lay.Try.Round || !isConstant(q.Events[result].Site.Name) {
		return nil
	}
	f, line, loop := q.source, q.line(result), q.RoundAt(result).Pass.Loop.Site
	if loop.Kind == runner.Callback || f.functionOn(line) != f.functionOn(loop.Line) {
		return nil
	}
	return found(protocol.AcceptsEarly, []int{line, f.test(line)}, line, loop.Line)
}

// looksAtPart finds that the loops which judge the board leave a fault out.
func (q *inquiry) looksAtPart(lay *replay.Lay, faults []solver.Cell) *protocol.Suspect {
	looks := q.looks(lay)
	box := q.looked(lay, looks)
	if box == nil || !slices.ContainsFunc(faults, func(c solver.Cell) bool { return distance(box, c) > 0 }) {
		return nil
	}
	cell := func(c solver.Cell) string { return q.cell(looks[0], replay.Plus(c, lay.Corner)) }
	lines := q.windowLines(lay, looks)
	if jump := q.last(replay.Span{From: looks[0], To: lay.Try.To}, did(runner.Break)); jump != none && q.RoundAt(jump) != lay.Try.Round {
		lines = slices.Concat([]int{q.line(jump)}, q.ownDeciders(lay.Try), lines)
	}
	s := found(protocol.LooksAtPart, lines, q.line(looks[0]), cell(box.First), cell(box.Last), cell(solver.Cell{}), q.cell(looks[0], farCorner(lay)))
	s.Looked = box
	return s
}

// overlooks tells what a try did at the first of its faults.
func (q *inquiry) overlooks(lay *replay.Lay, collisions, gaps []solver.Cell) *protocol.Suspect {
	f, try := q.source, lay.Try
	fault, misses, passes := append(collisions, gaps...)[0], protocol.MissesClash, protocol.PassesClash
	if len(collisions) == 0 {
		misses, passes = protocol.MissesGap, protocol.PassesGap
	}
	on := replay.Plus(fault, lay.Corner)
	deciders := q.ownDeciders(try)
	reads := func(e runner.Event) bool { return e.Site.Kind == runner.Read && uses(lay.Board(), on)(e) }
	look := q.last(replay.Span{From: lay.Laying.From, To: try.To}, reads)
	if looks := q.looks(lay); len(collisions) > 0 && looks != nil && !q.meets(lay, fault) {
		return found(misses, q.layingLines(lay), q.cell(boardUse(lay), on))
	}
	if look == none {
		lines := slices.Concat(deciders, q.layingLines(lay))
		if jump := q.last(lay.Laying.Span, did(runner.Break)); jump != none {
			lines = append([]int{q.line(jump)}, lines...)
		}
		if result := q.last(try.Span, func(e runner.Event) bool { return did(runner.Return)(e) && !q.isOfSearch(e) }); result != none {
			lines = append([]int{q.line(result)}, lines...)
		}
		return found(misses, slices.Concat(lines, q.deciders(try)), q.cell(boardUse(lay), on))
	}
	round := q.RoundAt(look).Span
	if jump := q.first(replay.Span{From: look, To: round.To}, did(runner.Break, runner.Continue)); jump != none && len(collisions) > 0 {
		return found(protocol.JumpsAtClash, slices.Concat([]int{q.line(jump)}, deciders, []int{f.test(q.line(jump))}), q.line(jump), q.Events[jump].Site.Kind, q.accessed(look))
	}
	lines := q.linesOf(round, reads)
	lines = slices.Concat(lines, q.linesOf(round, did(runner.Set, runner.Update, runner.Return)), deciders, f.nextUse(lines[0]), q.linesOf(lay.Laying.Span, func(e runner.Event) bool {
		return writesTo(lay.Board())(e) && e.Cell == on && !f.has(e.Site.Line, "+=")
	}))
	return found(passes, lines, q.line(look), q.accessed(look))
}
