package locate

import (
	"cmp"
	"slices"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/replay"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// The log cannot see cells in sets, strings or bit masks. The rules for such code take the
// broken duty from the answers to all the cases, and its lines from the nest of loops.

// missesBlindly explains a wrong false.
func (q *inquiry) missesBlindly() *protocol.Suspect {
	if len(q.Tries) == 0 {
		return nil
	}
	const enough = 100
	for _, try := range q.Tries[:min(enough, len(q.Tries))] {
		if s := q.carriesOver(try); s != nil {
			return q.around(try.From, s)
		}
	}
	try, overhangs := q.Tries[len(q.Tries)-1], q.missesOnly(overhangsLock)
	switch short := q.shortLoop(); {
	case q.shows(diagnose.AlwaysFalse, diagnose.NoFitFound):
		return found("", slices.Concat(q.ownDeciders(try), q.vetoes(), q.source.feeders(q.ownDeciders(try)...)))
	case q.shows(diagnose.OnlyTurns), !overhangs && q.someTurnWorks():
		return q.blindTurn()
	case short != nil:
		return short
	case overhangs:
		return found("", slices.Concat(q.edgeTests(), q.ownDeciders(try),
			q.source.feeders(q.ownDeciders(try)...), q.moveLines()))
	case q.missesOnly(touchesEdge):
		return found("", slices.Concat(q.edgeTests(), q.moveLines()))
	default:
		return nil
	}
}

// touchesEdge reports whether the lock has a groove on its rim, or beyond the key's size.
func touchesEdge(p solver.Puzzle, _ solver.Placement) bool {
	last := min(p.Lock.Size()-1, p.Key.Size())
	return slices.ContainsFunc(cellsOf(p.Lock), func(c solver.Cell) bool {
		return !p.Lock.Bump(c.Row, c.Col) && (min(c.Row, c.Col) == 0 || max(c.Row, c.Col) >= last)
	})
}

// missesOnly reports whether every fit of every case that wrongly gets false is of some kind. A lock without grooves does not count.
func (q *inquiry) missesOnly(kind func(solver.Puzzle, solver.Placement) bool) bool {
	const enough = 40
	seen := 0
	for _, f := range q.diagnosis.Failures {
		if f.Kind != diagnose.WrongFalse || f.Puzzle.Lock.Grooves() == 0 || seen == enough {
			continue
		}
		seen++
		if !everyFit(f.Puzzle, kind) {
			return false
		}
	}
	return seen > 0
}

func everyFit(p solver.Puzzle, kind func(solver.Puzzle, solver.Placement) bool) bool {
	for at, score := range p.Scores() {
		if score == (solver.Score{}) && !kind(p, at) {
			return false
		}
	}
	return true
}

func overhangsLock(p solver.Puzzle, at solver.Placement) bool {
	return min(at.Row, at.Col) < 0 || max(at.Row, at.Col) > p.Lock.Size()-p.Key.Size()
}

// someTurnWorks reports whether there is a turn at which no fit is missed.
func (q *inquiry) someTurnWorks() bool {
	return len(q.diagnosis.Failures) >= diagnose.FewestForTrait &&
		slices.ContainsFunc([]int{0, 1, 2, 3}, func(turns int) bool {
			return q.missesOnly(func(_ solver.Puzzle, at solver.Placement) bool { return at.Turns != turns })
		})
}

// shows reports whether the diagnosis has one of some patterns.
func (q *inquiry) shows(kinds ...diagnose.PatternKind) bool {
	return slices.ContainsFunc(q.diagnosis.Patterns, func(p diagnose.Pattern) bool { return slices.Contains(kinds, p.Kind) })
}

// blindTurn names a turn loop that is short, or else the lines that depend on its rounds.
func (q *inquiry) blindTurn() *protocol.Suspect {
	f, loop := q.source, q.turnLoop()
	if loop == nil {
		return nil
	}
	line := loop.Site.Line
	if rounds := loop.MostRounds(); rounds < 4 && !q.Cut && len(loop.Passes) == 1 {
		return found(protocol.FewTurns, append([]int{line}, f.feeders(line)...), line, rounds)
	}
	calls := f.simpleLines(line)
	return found("", slices.Concat(q.helperEnds(calls), calls, f.formulas(), []int{line}))
}

// shortLoop finds a loop that moves the key, and never has a round for each offset.
func (q *inquiry) shortLoop() *protocol.Suspect {
	if !everyFit(q.Puzzle, overhangsLock) {
		return nil
	}
	first, last := q.Puzzle.Offsets()
	var short []*replay.Loop
	for _, loop := range q.moveLoops() {
		if loop.MostRounds() <= last-first && loop.Passes[0].Rounds[0].Counter.Type == runner.NumberValue && !q.Cut {
			short = append(short, loop)
		}
	}
	if short == nil {
		return nil
	}
	lines := slices.Concat([]int{short[0].Site.Line}, q.moveLines(), q.source.feeders(q.moveLines()...))
	return found(protocol.FewOffsets, lines, short[0].Site.Line, short[0].MostRounds(), last-first+1)
}

// vetoes returns the lines of the tests under which any try was given up.
func (q *inquiry) vetoes() (lines []int) {
	span := replay.Span{From: q.Tries[0].From, To: q.Tries[len(q.Tries)-1].To}
	for _, line := range q.linesOf(span, func(e runner.Event) bool { return did(runner.Break)(e) || q.isVeto(e) }) {
		lines = append(lines, q.source.test(line))
	}
	return lines
}

// edgeTests returns the lines that compare sizes in a try: the vetoes, each with the line under it, and then the guards.
func (q *inquiry) edgeTests() (lines []int) {
	for _, line := range q.vetoes() {
		if s := q.source.on(line); s != nil && q.source.has(line, "<", "<=", ">", ">=") {
			lines = append(lines, line, q.source.At(s.Head.To+1).Line)
		}
	}
	return append(lines, q.source.guardsIn(q.Tries[0].Pass.Loop.Site.Line)...)
}

// acceptsBlindly explains a wrong true.
func (q *inquiry) acceptsBlindly() *protocol.Suspect {
	accepting := q.accepting()
	try := q.TryAt(accepting)
	if accepting == none {
		return nil
	} else if try == nil {
		test := q.source.test(q.line(accepting))
		return found("", append([]int{cmp.Or(test, q.line(accepting))}, q.source.feeders(test)...))
	}
	if s := q.carriesOver(try); s != nil {
		return q.around(accepting, s)
	}
	if q.hasTrait(diagnose.MirrorOpens) {
		return q.blindTurn()
	}
	var jumps []int
	if jump := q.first(try.Span, did(runner.Break)); jump != none && q.RoundAt(jump) != try.Round {
		jumps = []int{q.line(jump)}
	}
	if jump := q.last(try.Span, did(runner.Continue)); jump != none &&
		q.RoundAt(jump) != try.Round && len(q.ownDeciders(try)) == 0 {
		jumps = append(jumps, q.line(jump), q.source.test(q.line(jump)))
	}
	reads := q.linesOf(try.Span, func(e runner.Event) bool { return e.Kind == runner.Access && e.Site.Kind == runner.Read })
	lines := slices.Concat(jumps, q.ownDeciders(try), q.counting(try), reads, q.source.feeders(q.ownDeciders(try)...))
	return q.around(accepting, found(protocol.Accepts, lines, q.line(accepting), try.Number))
}

// hasTrait reports whether all the cases that wrongly get true have a trait.
func (q *inquiry) hasTrait(kind diagnose.TraitKind) bool {
	return slices.ContainsFunc(q.diagnosis.Groups, func(g diagnose.Group) bool {
		return g.Kind == diagnose.WrongTrue &&
			slices.ContainsFunc(g.Traits, func(t diagnose.Trait) bool { return t.Kind == kind })
	})
}
