package locate

import (
	"slices"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/replay"
	"example.com/lockkey/app/internal/checker/runner"
)

// deciders returns the lines that turn what a try has seen into its verdict: a helper's
// return of a condition, and the test under which the search accepts.
func (q *inquiry) deciders(try *replay.Try) []int {
	f := q.source
	var lines []int
	result := q.last(try.Span, func(e runner.Event) bool {
		return did(runner.Return)(e) && e.Value.IsScalar() && !q.isOfSearch(e)
	})
	if result != none {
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
	if f.has(read, "+", "-", ":") {
		lines = nil
	}
	lines = append(lines, read)
	return slices.Concat(lines, []int{q.line(lay.Copy)}, f.feeders(lines...), f.feeders(q.line(lay.Copy)))
}
