package locate

import (
	"slices"
	"strconv"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/replay"
	"example.com/lockkey/app/internal/checker/runner"
)

// leftOver finds a try whose board, where the lock lies, does not start as the first try's did.
func (q *inquiry) leftOver() *protocol.Suspect {
	firsts := map[replay.Seat]*replay.Lay{}
	for _, try := range q.Tries {
		if len(try.Lays) == 0 {
			continue
		}
		lay := try.Lays[0]
		seat := replay.Seat{Lock: lay.Lock, Corner: lay.Corner}
		if firsts[seat] == nil {
			firsts[seat] = lay
		}
		first := firsts[seat]
		clean, now := q.ContentsAt(first.Board(), boardUse(first)), q.ContentsAt(lay.Board(), boardUse(lay))
		for _, c := range cellsOf(lay.Lock) {
			c = replay.Plus(c, lay.Corner)
			if clean.At(c) == now.At(c) {
				continue
			}
			write := q.last(before(try.From), func(e runner.Event) bool { return replay.Writes(e) && e.Cell == c })
			if write != none && q.TryAt(write) != nil &&
				(lay.Copy < try.From || lay.Copy > lay.Laying.From || q.Grids[lay.Board()].Born < try.From) {
				return during(lay, pointing(lay, c,
					found(protocol.LeftOver, q.cleaningLines(lay, write), q.cell(boardUse(lay), c), q.line(write))))
			}
		}
	}
	return nil
}

// cleaningLines returns the lines that should have given a lay a clean board, after a write in an earlier try.
func (q *inquiry) cleaningLines(lay *replay.Lay, write int) []int {
	f, earlier := q.source, q.TryAt(write)
	isBoard := func(e runner.Event) bool { return did(runner.Set)(e) && e.Value == gridValue(lay.Board()) }
	if copied := q.first(replay.Span{From: lay.Try.From, To: lay.Laying.From}, isBoard); copied != none {
		return []int{q.line(copied), q.birth(lay.Board())}
	}
	writers := q.linesOf(earlier.Span, writesTo(q.Events[write].Grid))
	undo := q.last(earlier.Span, writesTo(q.Events[write].Grid))
	if len(writers) > 1 || len(earlier.Lays) > 1 {
		return slices.Concat([]int{q.line(undo)}, f.feeders(q.line(undo)), f.guards(q.line(undo)), q.headers(undo))
	}
	jump := q.last(earlier.Span, did(runner.Continue, runner.Break, runner.Return))
	if jump != none && slices.ContainsFunc(q.Tries, func(t *replay.Try) bool { return len(t.Lays) > 1 }) {
		return []int{q.line(jump), f.test(q.line(jump))} // Other tries take the key off.
	}
	// Nothing takes the key off: the end of the try's body should, or the board should be made in it.
	lines := []int{q.line(q.last(before(lay.Laying.From), isBoard))}
	if jump := q.last(earlier.Span, did(runner.Continue, runner.Break)); jump != none && q.RoundAt(jump) == earlier.Round {
		lines = append(lines, q.line(jump))
	}
	if body := f.body(earlier.Pass.Loop.Site.Line); len(body) > 0 {
		last := body[len(body)-1]
		lines = append(lines, f.At(last.To-1).Line, f.lineOf(body[0]))
	}
	return append(lines, q.line(write))
}

// carriesOver finds a counter or a flag that decides a try, and enters it with the value from an earlier one.
func (q *inquiry) carriesOver(try *replay.Try) *protocol.Suspect {
	f := q.source
	for _, i := range f.tokensOn(q.deciders(try)...) {
		site := &runner.Site{Line: f.At(i).Line, Name: f.At(i).Text}
		if f.Lookup(i) == nil || slices.ContainsFunc(q.Nest,
			func(loop *replay.Loop) bool { return loop.Site.Name == site.Name }) {
			continue
		}
		sets := q.setsOf(site)
		latest, own := q.last(before(try.From), sets), q.first(try.Span, sets)
		isReset := own != none && q.Events[own].Site.Kind == runner.Set && f.test(q.line(own)) == 0
		if latest == none || q.TryAt(latest) == nil || isReset || q.isParameter(site) {
			continue
		}
		start := latest
		for start != none && q.TryAt(start) != nil {
			start = q.last(before(start), sets)
		}
		if start != none && q.Events[start].Value != q.Events[latest].Value {
			return found(protocol.CarriesOver, []int{q.line(start)}, site.Name, q.written(q.Events[latest].Value), q.line(start))
		}
	}
	return nil
}

// isParameter reports whether a site's variable gets a new value with every call.
func (q *inquiry) isParameter(site *runner.Site) bool {
	function := q.source.functionOn(site.Line)
	return function != nil && slices.Contains(function.Parameters, q.source.variable(site.Line, site.Name))
}

func (q *inquiry) written(v runner.Value) string {
	if v.Type == runner.BooleanValue {
		return strconv.FormatBool(v.Number == 1)
	}
	return strconv.Itoa(v.Number)
}
