package replay

import (
	"slices"
	"strings"
)

// searchDepth is how many loops are around one try: the turns, the rows and the columns, in any order.
const searchDepth = 3

// A Try is one round of the loop that goes through the placements.
type Try struct {
	*Round
	Number int    // from 1
	Lays   []*Lay // often one, or two alike if the key is taken off again; none if the log does not tell
}

// TryAt returns the try that an event belongs to, or nil.
func (r *Run) TryAt(event int) *Try {
	if i := slices.IndexFunc(r.Tries, func(t *Try) bool { return t.Has(event) }); i >= 0 {
		return r.Tries[i]
	}
	return nil
}

// findTries takes the rounds of the loops that lay the key, or else those of the third loop in the busiest nest.
func (r *Run) findTries(lines []string) {
	isTryLoop := map[*Loop]bool{}
	for _, lay := range r.Lays {
		isTryLoop[lay.Laying.In.Pass.Loop] = true
	}
	if delete(isTryLoop, r.top); len(isTryLoop) == 0 {
		isTryLoop[r.busiest(lines)] = true
	}
	for i, round := range r.rounds {
		isInTry := len(r.Tries) > 0 && r.Tries[len(r.Tries)-1].Has(i)
		if round.From == i && round.Outer() != nil && isTryLoop[round.Pass.Loop] && !isInTry {
			r.Tries = append(r.Tries, &Try{Round: round, Number: len(r.Tries) + 1})
		}
	}
	for _, lay := range r.Lays {
		if lay.Try = r.TryAt(lay.Laying.From); lay.Try != nil {
			lay.Try.Lays = append(lay.Try.Lays, lay)
		}
	}
	r.Lays = slices.DeleteFunc(r.Lays, func(lay *Lay) bool { return lay.Try == nil })
	if len(r.Tries) > 0 {
		r.Nest = r.Tries[len(r.Tries)-1].Loops()
		slices.Reverse(r.Nest)
	}
}

// busiest goes down the deepest and busiest nest of loops. A loop over a product of ranges stands for two.
// It returns nil if no nest is deep enough for a search.
func (r *Run) busiest(lines []string) *Loop {
	loop := r.top
	for left := searchDepth; left > 0; left-- {
		if len(loop.inner) == 0 {
			return nil
		}
		levels := min(left, loop.height())
		loop = slices.MaxFunc(loop.inner, func(a, b *Loop) int {
			if deeper := min(a.height()+1, levels) - min(b.height()+1, levels); deeper != 0 {
				return deeper
			}
			return a.events() - b.events()
		})
		if line := loop.Site.Line; 0 < line && line <= len(lines) && strings.Contains(lines[line-1], "product(") {
			left--
		}
	}
	return loop
}

// height returns how deeply loops are nested inside l.
func (l *Loop) height() (height int) {
	for _, inner := range l.inner {
		height = max(height, 1+inner.height())
	}
	return height
}

func (l *Loop) events() (count int) {
	for _, pass := range l.Passes {
		count += pass.To - pass.From
	}
	return count
}
