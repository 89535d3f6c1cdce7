package locate

import (
	"slices"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/replay"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
)

// tangles finds a sweep over the key in which two of its cells meet one cell of a board, or one meets two.
func (q *inquiry) tangles() *protocol.Suspect {
	for _, s := range q.Tangled {
		for i, pair := range s.Pairs {
			for _, other := range s.Pairs[:i] {
				same := func(side int) bool { return q.Events[pair[side]].Cell == q.Events[other[side]].Cell }
				if same(0) == same(1) {
					continue
				}
				shared := 0
				if same(1) {
					shared = 1
				}
				line := q.line(pair[shared])
				lines := slices.Concat([]int{line}, q.source.feeders(line))
				return q.around(pair[0], found(protocol.Tangles, lines, line, q.accessed(other[1-shared]),
					q.accessed(pair[1-shared]), q.accessed(pair[shared])))
			}
		}
	}
	return nil
}

// wrongLock finds a board onto which only a part of the lock is copied.
func (q *inquiry) wrongLock() *protocol.Suspect {
	if len(q.Lays) == 0 {
		return nil
	}
	lay := q.Lays[0]
	if lay.Copy == 0 || lay.Copy > lay.Laying.From || !replay.Writes(q.Events[lay.Copy]) {
		return nil
	}
	copying := q.RoundAt(lay.Copy).Pass
	if copying.In != nil {
		copying = copying.In.Pass
	}
	board, contents := q.Events[lay.Copy].Grid, q.ContentsAt(lay.Board(), boardUse(lay))
	for _, c := range cellsOf(lay.Lock) {
		on := replay.Plus(c, lay.Corner)
		read := func(e runner.Event) bool { return e.Kind == runner.Access && e.Grid != board && e.Cell == c }
		if lay.Lock.Bump(c.Row, c.Col) && contents.At(on) == '0' && q.first(copying.Span, read) == none &&
			q.first(before(lay.Laying.From), uses(board, on)) == none {
			headers := q.headers(lay.Copy)
			lines := slices.Concat(headers, []int{q.line(lay.Copy)}, q.source.feeders(headers...))
			return during(lay, pointing(lay, on, found(protocol.LockIsWrong, lines, q.line(lay.Copy), q.cell(lay.Copy, on))))
		}
	}
	return nil
}

func cellsOf(g solver.Grid) (cells []solver.Cell) {
	for i := range g.Size() * g.Size() {
		cells = append(cells, solver.Cell{Row: i / g.Size(), Col: i % g.Size()})
	}
	return cells
}

// wrapsAround finds a negative index that takes a bump of the key to the far side of the lock.
func (q *inquiry) wrapsAround(lay *replay.Lay) *protocol.Suspect {
	for _, pair := range lay.Laying.Pairs {
		var cells [2]solver.Cell
		wrapped := none
		for i, event := range pair {
			e := q.Events[event]
			side := q.ContentsAt(e.Grid, event).Side()
			if cells[i] = (solver.Cell{Row: (e.Cell.Row + side) % max(1, side),
				Col: (e.Cell.Col + side) % max(1, side)}); cells[i] != e.Cell {
				wrapped = i
			}
		}
		isBump := q.ContentsAt(lay.Source(), pair[0]).At(cells[0]) == '1'
		if q.wraps && wrapped != none && isBump && replay.Within(replay.Minus(cells[1], lay.Corner), lay.Lock.Size()) {
			event := pair[wrapped]
			lines := append(q.source.guards(q.line(event)), q.line(event))
			return pointing(lay, cells[1],
				found(protocol.Wraps, lines, q.line(event), q.accessed(event), q.cell(event, cells[wrapped])))
		}
	}
	return nil
}

// overwrites finds that laying the key puts its cells in place of the lock's.
func (q *inquiry) overwrites(lay *replay.Lay) *protocol.Suspect {
	if lay.Copy > lay.Laying.From {
		return nil // The lock comes later.
	}
	for _, pair := range lay.Laying.Pairs {
		e := q.Events[pair[1]]
		c := replay.Minus(e.Cell, lay.Corner)
		isPlain := e.Site.Kind == runner.Write && q.first(q.RoundAt(pair[1]).Span, func(other runner.Event) bool {
			return other.Site.Kind == runner.Read && uses(e.Grid, e.Cell)(other)
		}) == none
		if isPlain && lay.Lock.Bump(c.Row, c.Col) && q.ContentsAt(e.Grid, pair[1]).At(e.Cell) == '1' {
			return pointing(lay, e.Cell, found(protocol.Overwrites, []int{e.Site.Line}, e.Site.Line, q.accessed(pair[1])))
		}
	}
	return nil
}

// apart finds the key on one board and the lock on another, which the log never sees together.
func (q *inquiry) apart() *protocol.Suspect {
	if q.Unmet == nil {
		return nil
	}
	laying := q.Unmet.Pairs[0][1]
	for _, g := range q.Grids {
		if len(g.Seats) > 0 && g.Seats[0].Copy > 0 && replay.Writes(q.Events[g.Seats[0].Copy]) {
			copying := g.Seats[0].Copy
			lines := slices.Concat(q.source.handovers(q.line(copying), q.GridName(copying)), []int{q.line(copying), q.line(laying)})
			return found(protocol.Apart, lines, q.line(laying), q.line(copying))
		}
	}
	return nil
}
