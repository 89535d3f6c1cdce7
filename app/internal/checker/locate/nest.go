package locate

import (
	"slices"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/replay"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
)

// An axis is that of the rows, or that of the columns.
type axis int

const (
	rows axis = iota
	columns
)

func (a axis) of(c solver.Cell) int { return [...]int{c.Row, c.Col}[a] }

// A mover is a loop whose counter gives the key's offset on one axis: sign * counter + shift.
type mover struct {
	*replay.Loop
	sign, shift int
}

// offset returns where a try has the key on the mover's axis.
func (m *mover) offset(try *replay.Try) (offset int, ok bool) {
	round := try.Of(m.Loop)
	if round == nil || round.Counter.Type != runner.NumberValue {
		return 0, false
	}
	return m.sign*round.Counter.Number + m.shift, true
}

// mover returns the loop whose counter agrees with every lay on an axis, or nil.
func (q *inquiry) mover(a axis) *mover {
	if !slices.ContainsFunc(q.Lays, func(lay *replay.Lay) bool { return a.of(lay.At) != a.of(q.Lays[0].At) }) {
		return nil
	}
	for _, loop := range q.Nest {
		for _, sign := range []int{1, -1} {
			m := &mover{Loop: loop, sign: sign}
			first, _ := m.offset(q.Lays[0].Try)
			m.shift = a.of(q.Lays[0].At) - first
			if !slices.ContainsFunc(q.Lays, func(lay *replay.Lay) bool {
				offset, ok := m.offset(lay.Try)
				return !ok || offset != a.of(lay.At)
			}) {
				return m
			}
		}
	}
	return nil
}

// turnLoop returns the loop of the search that does not move the key, or nil. Without
// lays to go by, that is the outermost, unless only the innermost has up to four rounds.
func (q *inquiry) turnLoop() *replay.Loop {
	others := slices.Clone(q.Nest)
	for _, a := range []axis{rows, columns} {
		if m := q.mover(a); m != nil {
			others = slices.DeleteFunc(others, func(loop *replay.Loop) bool { return loop == m.Loop })
		}
	}
	switch {
	case len(others) == 0:
		return nil
	case others[0].MostRounds() > 4 && others[len(others)-1].MostRounds() <= 4,
		q.source.has(others[len(others)-1].Site.Line, "4"):
		return others[len(others)-1]
	default:
		return others[0]
	}
}

// moveLoops returns the other loops of the search.
func (q *inquiry) moveLoops() []*replay.Loop {
	turning := q.turnLoop()
	return slices.DeleteFunc(slices.Clone(q.Nest), func(loop *replay.Loop) bool { return loop == turning })
}

func (q *inquiry) moveLines() (lines []int) {
	for _, loop := range q.moveLoops() {
		lines = append(lines, loop.Site.Line)
	}
	return lines
}

// A stop is where a try has the key, and how it is turned there.
type stop struct {
	try     *replay.Try
	at      solver.Cell
	turning solver.Puzzle // zero if the log does not tell
}

// stops returns where the tries have the key. A try that ends before it touches the
// key has no lay, and its place follows from the counters. It is false if any is unknown.
func (q *inquiry) stops() (all []stop, complete bool) {
	down, across := q.mover(rows), q.mover(columns)
	complete = q.isFollowed()
	turnLoop, turnings := q.turnLoop(), map[*replay.Round]solver.Puzzle{}
	for _, lay := range q.Lays {
		turnings[lay.Try.Of(turnLoop)] = lay.Puzzle()
	}
	for _, try := range q.Tries {
		for _, lay := range try.Lays {
			all = append(all, stop{try, lay.At, lay.Puzzle()})
		}
		if len(try.Lays) > 0 {
			continue
		}
		if down == nil || across == nil {
			complete = false
			continue
		}
		row, hasRow := down.offset(try)
		col, hasCol := across.offset(try)
		all, complete = append(all, stop{try, solver.Cell{Row: row, Col: col}, turnings[try.Of(turnLoop)]}),
			complete && hasRow && hasCol
	}
	return all, complete
}

func reach(stops []stop) (box *protocol.Box) {
	for _, s := range stops {
		box = box.With(s.at)
	}
	return box
}
