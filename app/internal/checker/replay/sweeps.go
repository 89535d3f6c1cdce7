package replay

import (
	"slices"

	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
)

// A Sweep is a pass over the cells of two grids at once, such as one that adds the key to a board.
type Sweep struct {
	*Pass
	Grids [2]int
	Pairs [][2]int // the events that used a cell of each in the same round
}

// Reversed returns the sweep with its grids in each other's places.
func (s *Sweep) Reversed() *Sweep {
	reversed := &Sweep{Pass: s.Pass, Grids: [2]int{s.Grids[1], s.Grids[0]}}
	for _, pair := range s.Pairs {
		reversed.Pairs = append(reversed.Pairs, [2]int{pair[1], pair[0]})
	}
	return reversed
}

// findSweeps groups the pairs by the loop over rows. That is the second loop around
// them, unless the innermost covers rows and columns alone, as with slices.
func (r *Run) findSweeps() {
	rows := group(r.pairsByRound(), func(s *Sweep) *Pass { return s.Pass })
	coversBoth := map[*Loop]bool{}
	for _, row := range rows {
		coversBoth[row.Loop] = coversBoth[row.Loop] || r.coversRowsAndColumns(row)
	}
	r.Sweeps = group(rows, func(s *Sweep) *Pass {
		if coversBoth[s.Loop] || s.In == nil {
			return s.Pass
		}
		return s.In.Pass
	})
}

// pairsByRound returns a sweep for each round and each two grids of which it uses as many cells.
func (r *Run) pairsByRound() (all []*Sweep) {
	var order []*Round
	used := map[*Round][][]int{} // for each grid, an event for each cell
	for i, e := range r.Events {
		if e.Kind != runner.Access {
			continue
		}
		round := r.rounds[i]
		if used[round] == nil {
			order = append(order, round)
		}
		grid := slices.IndexFunc(used[round], func(events []int) bool { return r.Events[events[0]].Grid == e.Grid })
		if grid < 0 {
			grid, used[round] = len(used[round]), append(used[round], nil)
		}
		events := used[round][grid]
		if same := slices.IndexFunc(events, func(earlier int) bool { return r.Events[earlier].Cell == e.Cell }); same < 0 {
			used[round][grid] = append(events, i)
		} else if Writes(e) {
			events[same] = i
		}
	}
	for _, round := range order {
		for _, first := range used[round] {
			for _, second := range used[round] {
				s := Sweep{Pass: round.Pass, Grids: [2]int{r.Events[first[0]].Grid, r.Events[second[0]].Grid}}
				if s.Grids[0] >= s.Grids[1] || len(first) != len(second) {
					continue
				}
				for i := range first {
					s.Pairs = append(s.Pairs, [2]int{first[i], second[i]})
				}
				all = append(all, &s)
			}
		}
	}
	return all
}

// group joins the sweeps of the same grids that belong to one pass.
func group(parts []*Sweep, passOf func(*Sweep) *Pass) (joined []*Sweep) {
	type id struct {
		pass  *Pass
		grids [2]int
	}
	byID := map[id]*Sweep{}
	for _, part := range parts {
		id := id{passOf(part), part.Grids}
		if byID[id] == nil {
			byID[id] = &Sweep{Pass: id.pass, Grids: id.grids}
			joined = append(joined, byID[id])
		}
		byID[id].Pairs = append(byID[id].Pairs, part.Pairs...)
	}
	return joined
}

func (r *Run) coversRowsAndColumns(s *Sweep) bool {
	var across, down bool
	first := r.Events[s.Pairs[0][0]].Cell
	for _, pair := range s.Pairs {
		c := r.Events[pair[0]].Cell
		across, down = across || c.Row == first.Row && c.Col != first.Col, down || c.Col == first.Col && c.Row != first.Row
	}
	return across && down
}

// A symmetry is one of the four turns of a square, from 0, or one of its mirror image's, from 4.
type symmetry int

const symmetries = 8

func (t symmetry) of(c solver.Cell, side int) solver.Cell {
	if t >= 4 {
		c.Col = side - 1 - c.Col
	}
	for range t % 4 {
		c = solver.Cell{Row: c.Col, Col: side - 1 - c.Row}
	}
	return c
}

// offset returns where the first grid of a sweep lies on the second under a symmetry, if all pairs agree on that.
func (r *Run) offset(s *Sweep, t symmetry, side int) (offset solver.Cell, ok bool) {
	for i, pair := range s.Pairs {
		here := Minus(r.Events[pair[1]].Cell, t.of(r.Events[pair[0]].Cell, side))
		if i > 0 && here != offset {
			return offset, false
		}
		offset = here
	}
	return offset, true
}

// Plus returns the sum of two cells.
func Plus(a, b solver.Cell) solver.Cell { return solver.Cell{Row: a.Row + b.Row, Col: a.Col + b.Col} }

// Minus returns the difference of two cells.
func Minus(a, b solver.Cell) solver.Cell { return solver.Cell{Row: a.Row - b.Row, Col: a.Col - b.Col} }
