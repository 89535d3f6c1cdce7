package locate

import (
	"fmt"
	"slices"

	"example.com/lockkey/app/internal/checker/replay"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
)

// none stands for an event that was not found.
const none = -1

// A test is a predicate on events.
type test func(runner.Event) bool

func (q *inquiry) all() replay.Span { return replay.Span{To: len(q.Events)} }

func before(event int) replay.Span { return replay.Span{To: event} }

func (q *inquiry) first(s replay.Span, wanted test) int {
	if i := slices.IndexFunc(q.Events[s.From:s.To], wanted); i >= 0 {
		return s.From + i
	}
	return none
}

func (q *inquiry) last(s replay.Span, wanted test) int {
	for i := s.To - 1; i >= s.From; i-- {
		if wanted(q.Events[i]) {
			return i
		}
	}
	return none
}

// line returns an event's source line, and 0 for none.
func (q *inquiry) line(event int) int {
	if event == none {
		return 0
	}
	return q.Events[event].Site.Line
}

// linesOf returns the lines of the wanted events, without repeats.
func (q *inquiry) linesOf(s replay.Span, wanted test) (lines []int) {
	for _, e := range q.Events[s.From:s.To] {
		if wanted(e) && !slices.Contains(lines, e.Site.Line) {
			lines = append(lines, e.Site.Line)
		}
	}
	return lines
}

func did(kinds ...runner.SiteKind) test {
	return func(e runner.Event) bool { return e.Kind == runner.Did && slices.Contains(kinds, e.Site.Kind) }
}

func writesTo(grid int) test {
	return func(e runner.Event) bool { return replay.Writes(e) && e.Grid == grid }
}

func uses(grid int, c solver.Cell) test {
	return func(e runner.Event) bool { return e.Kind == runner.Access && e.Grid == grid && e.Cell == c }
}

// ending returns the return that ended the call, or none.
func (q *inquiry) ending() int {
	end := q.last(q.all(), func(e runner.Event) bool { return e.Kind != runner.Leave })
	if q.Cut || end == none || !did(runner.Return)(q.Events[end]) || q.line(end) != q.lastLine() {
		return none
	}
	return end
}

// lastLine returns the line at which the call ended.
func (q *inquiry) lastLine() int {
	if steps := q.trace.Steps; len(steps) > 0 {
		return steps[len(steps)-1].Line
	}
	return 0
}

// birth returns the line that made a grid, or 0.
func (q *inquiry) birth(grid int) int { return q.line(q.Grids[grid].Born) }

// lastAssignment returns the line that last put a grid into a variable before an event, or 0.
func (q *inquiry) lastAssignment(grid, event int) int {
	return q.line(q.last(before(event), func(e runner.Event) bool {
		return did(runner.Set)(e) && e.Value == gridValue(grid)
	}))
}

// headers returns the lines of the loops over rows and columns around an event.
func (q *inquiry) headers(event int) (lines []int) {
	for _, loop := range q.RoundAt(event).Loops() {
		if len(lines) < 2 && !slices.Contains(q.Nest, loop) {
			lines = append(lines, loop.Site.Line)
		}
	}
	slices.Reverse(lines)
	return lines
}

// cell writes a cell of an event's grid as the code would.
func (q *inquiry) cell(event int, c solver.Cell) string {
	return fmt.Sprintf("%s[%d][%d]", q.GridName(event), c.Row, c.Col)
}

// accessed writes the cell that an event uses.
func (q *inquiry) accessed(event int) string { return q.cell(event, q.Events[event].Cell) }

// keyUse returns an event in which a lay reads the key.
func keyUse(lay *replay.Lay) int { return lay.Laying.Pairs[0][0] }

// boardUse returns an event in which a lay uses the board.
func boardUse(lay *replay.Lay) int { return lay.Laying.Pairs[0][1] }

func gridValue(grid int) runner.Value { return runner.Value{Type: runner.GridValue, Number: grid} }

func returnsTrue(e runner.Event) bool {
	return did(runner.Return)(e) && e.Value == runner.Value{Type: runner.BooleanValue, Number: 1}
}
