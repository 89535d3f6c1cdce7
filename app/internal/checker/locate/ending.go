package locate

import (
	"fmt"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/code"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/replay"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver/diagnose"
)

// noAnswer explains a call that threw, or had to be stopped.
func (q *inquiry) noAnswer() *protocol.Suspect {
	p := q.trace.Problem
	if p.Kind == "" {
		return nil
	}
	lines := []int{p.Line}
	if p.Kind == protocol.Exception {
		if s := q.outOfRange(p.Line); s != nil {
			return s
		}
		lines = slices.Concat(lines, q.emptyHanded(p), q.source.feeders(p.Line))
	}
	s := found(protocol.NoAnswer, lines)
	if q.Cut {
		return s
	}
	return q.around(len(q.Events)-1, s)
}

func isAboutNoValue(message string) bool {
	return slices.ContainsFunc([]string{"NoneType", "undefined", "null"},
		func(word string) bool { return strings.Contains(message, word) })
}

// emptyHanded follows an error about a missing value to the lines that give a variable of its line a value.
// If that is a call of a function which returns nothing, it goes on to the end of that function.
func (q *inquiry) emptyHanded(p protocol.Problem) (lines []int) {
	f := q.source
	for _, i := range f.tokensOn(p.Line) {
		v := f.Lookup(i)
		if v == nil || !f.Is(i+1, "[", ".") && !f.Is(i-2, "len") {
			continue
		}
		for _, value := range v.Values {
			if helper := f.Named(value.From); helper != nil && len(helper.Returns) == 0 && isAboutNoValue(p.Detail) {
				return []int{f.At(value.From).Line, f.At(helper.To - 1).Line}
			}
			lines = append(lines, f.At(value.From).Line)
		}
	}
	return lines
}

// outOfRange explains an exception at an index beyond a grid.
func (q *inquiry) outOfRange(line int) *protocol.Suspect {
	miss := q.last(q.all(), func(e runner.Event) bool { return e.Kind != runner.Leave && e.Kind != runner.Contents })
	if q.Cut || miss == none || q.line(miss) != line {
		return nil
	}
	e := q.Events[miss]
	if e.Kind != runner.NoRow && e.Kind != runner.Access {
		return nil
	}
	side := q.ContentsAt(e.Grid, miss).Side()
	asked := fmt.Sprintf("%s[%d]", q.GridName(miss), e.Cell.Row)
	if e.Kind == runner.Access {
		if asked = q.accessed(miss); q.toleratesMisses ||
			e.Cell.Col < side && (e.Cell.Col >= 0 || q.wraps && e.Cell.Col >= -side) {
			return nil
		}
	}
	lines := slices.Concat(q.source.guards(line), q.overreach(miss, side))
	return q.around(miss, found(protocol.OutOfRange, lines, line, asked, q.GridName(miss), side))
}

// overreach returns the lines that may have let an index leave its grid.
func (q *inquiry) overreach(miss, side int) []int {
	grid, line, cells := q.Events[miss].Grid, q.line(miss), q.headers(miss)
	m, n := q.Puzzle.Key.Size(), q.Puzzle.Lock.Size()
	try := q.TryAt(miss)
	switch isBoard := side > n; {
	case isBoard && try != nil && try.Number > 1:
		moves := q.moveLines()
		return slices.Concat(moves, []int{q.birth(grid)}, q.source.feeders(append(moves, q.birth(grid))...), []int{line})
	case isBoard || side != m && side != n || side != m && grid > runner.GivenLock && try == nil:
		return slices.Concat([]int{q.birth(grid), line}, q.source.feeders(q.birth(grid), line), cells)
	case m != n && side == m && q.isLock(miss):
		return slices.Concat([]int{q.lastAssignment(grid, miss), q.birth(grid), line}, q.source.feeders(q.birth(grid)))
	default:
		return slices.Concat([]int{line}, cells, []int{q.birth(grid)}, q.source.feeders(append(cells, line)...))
	}
}

// isLock reports whether the site of an event has used the given lock before.
func (q *inquiry) isLock(event int) bool {
	line, name := q.line(event), q.GridName(event)
	earlier := q.last(before(event), func(e runner.Event) bool {
		return e.Kind == runner.Access && e.Grid == runner.GivenLock && e.Site.Line == line
	})
	return earlier != none && q.GridName(earlier) == name
}

func (q *inquiry) notBoolean() *protocol.Suspect {
	if q.trace.Answer != diagnose.ReturnedOther {
		return nil
	}
	f, line := q.source, q.lastLine()
	lines := slices.Concat([]int{line}, f.feeders(line))
	if solution := f.Function("solution"); solution != nil && !f.has(line, "return") {
		lines = []int{f.At(solution.To - 1).Line}
	}
	return found(protocol.NotBoolean, lines, line, q.trace.Returned)
}

// returnsEarly finds a constant that is returned before the search.
func (q *inquiry) returnsEarly() *protocol.Suspect {
	end := q.ending()
	if end == none || !isConstant(q.Events[end].Site.Name) || q.RoundAt(end).Outer() != nil {
		return nil
	}
	f, line := q.source, q.line(end)
	returning := f.on(line)
	if returning == nil || f.FunctionAt(returning.From) == nil {
		return nil
	}
	skipped := slices.IndexFunc(f.Statements, func(s *code.Statement) bool {
		return s.IsLoop() && s.From > returning.From && f.FunctionAt(s.From) == f.FunctionAt(returning.From)
	})
	if skipped < 0 || q.first(q.all(),
		func(e runner.Event) bool { return e.Site.Line == f.lineOf(f.Statements[skipped]) }) != none {
		return nil
	}
	lines := slices.Concat([]int{f.test(line), line}, f.feeders(f.test(line)))
	return found(protocol.ReturnsEarly, lines, line, q.trace.Returned, f.lineOf(f.Statements[skipped]))
}

// givesUp finds a false that is returned from inside a loop.
func (q *inquiry) givesUp() *protocol.Suspect {
	end := q.ending()
	if end == none {
		return nil
	}
	f, line := q.source, q.line(end)
	for s := f.on(line); s != nil && s.Keyword != "def" && s.Keyword != "function"; s = s.Parent() {
		if s.IsLoop() && q.RoundAt(end).Outer() != nil {
			return q.around(end, found(protocol.GivesUp, []int{line, f.test(line)}, line, q.trace.Returned, f.lineOf(s)))
		}
	}
	return nil
}

// forgets finds an answer that was true, and is set to false again.
func (q *inquiry) forgets() *protocol.Suspect {
	end := q.ending()
	if end == none {
		return nil
	}
	sets := q.setsOf(q.Events[end].Site)
	set := q.first(q.all(), func(e runner.Event) bool { return sets(e) && e.Value.Number != 0 })
	if set == none || q.TryAt(set) == nil || q.source.test(q.line(set)) == 0 && isConstant(q.source.valueOn(q.line(set))) {
		return nil
	}
	reset := q.first(replay.Span{From: set, To: end}, func(e runner.Event) bool { return sets(e) && e.Value.Number == 0 })
	if reset == none || q.TryAt(reset) == q.TryAt(set) {
		return nil
	}
	return q.around(set, found(protocol.Forgets, []int{q.line(reset), q.line(set)}, q.Events[end].Site.Name, true,
		q.line(set), q.line(reset)))
}

// setsOf picks the events that give a number or a boolean to the variable of a site.
func (q *inquiry) setsOf(site *runner.Site) test {
	variable, isSame := q.source.variable(site.Line, site.Name), map[*runner.Site]bool{}
	return func(e runner.Event) bool {
		if e.Site.Name != site.Name || !e.Value.IsScalar() || !did(runner.Set, runner.Update)(e) {
			return false
		}
		if _, known := isSame[e.Site]; !known {
			isSame[e.Site] = variable != nil && q.source.variable(e.Site.Line, site.Name) == variable
		}
		return isSame[e.Site]
	}
}
