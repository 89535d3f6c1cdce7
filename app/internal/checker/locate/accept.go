package locate

import (
	"slices"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/replay"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
)

// accepting returns the event that makes the answer true, or none. It follows the answer back through the returns that pass it on.
func (q *inquiry) accepting() int {
	end := q.ending()
	for result := end; result != none; {
		if q.TryAt(result) != nil {
			return result
		}
		sets := q.setsOf(q.Events[result].Site)
		isFalse := func(e runner.Event) bool { return sets(e) && e.Value.Number == 0 }
		set := q.first(replay.Span{From: q.last(before(result), isFalse) + 1, To: result}, sets)
		if set != none && (q.TryAt(set) != nil || isConstant(q.source.valueOn(q.line(set)))) {
			return set
		}
		earlier := q.last(before(result), func(e runner.Event) bool { return did(runner.Return)(e) || e.Kind == runner.Round })
		if result = earlier; earlier != none && (q.Events[earlier].Kind == runner.Round || q.Events[earlier].Value.Number != 1) {
			break
		}
	}
	return end
}

// ignoresFalse finds that a helper returns false in the accepted try, to a call that is a statement of its own.
func (q *inquiry) ignoresFalse() *protocol.Suspect {
	f, try := q.source, q.TryAt(q.accepting())
	if try == nil {
		return nil
	}
	for i := try.From; i < try.To; i++ {
		if e := q.Events[i]; !did(runner.Return)(e) || e.Value != (runner.Value{Type: runner.BooleanValue}) {
			continue
		}
		calls := f.calls(f.functionOn(q.line(i)))
		if len(calls) == 1 && f.on(calls[0]) != nil && f.Operand(f.on(calls[0]).From) == f.on(calls[0]).Head {
			return q.around(i, found(protocol.IgnoresFalse, calls, q.line(i), calls[0]))
		}
	}
	return nil
}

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
	return during(lay, firstOf(
		q.wrapsAround(lay), q.carriesOver(try), q.forgetsVeto(try), q.acceptsEarly(lay),
		q.looksAtPart(lay, append(collisions, gaps...)), overwritten, q.overlooks(lay, collisions, gaps),
	))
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
	jump := q.last(replay.Span{From: looks[0], To: lay.Try.To}, did(runner.Break))
	if jump != none && q.RoundAt(jump) != lay.Try.Round {
		lines = slices.Concat([]int{q.line(jump)}, q.ownDeciders(lay.Try), lines)
	}
	s := found(protocol.LooksAtPart, lines, q.line(looks[0]), cell(box.First), cell(box.Last), cell(solver.Cell{}),
		q.cell(looks[0], farCorner(lay)))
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
		result := q.last(try.Span, func(e runner.Event) bool { return did(runner.Return)(e) && !q.isOfSearch(e) })
		if result != none {
			lines = append([]int{q.line(result)}, lines...)
		}
		return found(misses, slices.Concat(lines, q.deciders(try)), q.cell(boardUse(lay), on))
	}
	round := q.RoundAt(look).Span
	jump := q.first(replay.Span{From: look, To: round.To}, did(runner.Break, runner.Continue))
	if jump != none && len(collisions) > 0 {
		lines := slices.Concat([]int{q.line(jump)}, deciders, []int{f.test(q.line(jump))})
		return found(protocol.JumpsAtClash, lines, q.line(jump), q.Events[jump].Site.Kind, q.accessed(look))
	}
	readers := q.linesOf(round, reads)
	effects := q.linesOf(round, did(runner.Set, runner.Update, runner.Return))
	overwriters := q.linesOf(lay.Laying.Span, func(e runner.Event) bool {
		return writesTo(lay.Board())(e) && e.Cell == on && !f.has(e.Site.Line, "+=")
	})
	lines := slices.Concat(readers, effects, deciders, f.nextUse(readers[0]), overwriters)
	return found(passes, lines, q.line(look), q.accessed(look))
}
