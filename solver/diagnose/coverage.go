package diagnose

import (
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose/internal/facts"
)

// Coverage is the placement map for one pair of sizes. It is zero for ticks, for a
// run that ended among the small cases, for code that mostly throws or crashes,
// and when no placement is missed.
//
// A placement can be in neither list. At the map's corners every turn fits, so a
// pass there does not tell which turn was found.
type Coverage struct {
	KeySize, LockSize int
	Found             []solver.Placement // the only fit of a passed case, and not in Missed
	Missed            []solver.Placement // a fit of a failed case that fits at one offset only
}

// Placements returns how many squares the map has.
func (c Coverage) Placements() int {
	side := c.KeySize + c.LockSize - 1
	return 4 * side * side
}

// coverage prefers small sizes: a larger map has to show twice the share of misses.
func coverage(r Report) Coverage {
	var best Coverage
	for _, size := range facts.MappedSizes() {
		c := coverageAt(r, size[0], size[1])
		if c.missedShare() > 2*best.missedShare() {
			best = c
		}
	}
	return best
}

func (c Coverage) missedShare() float64 { return float64(len(c.Missed)) / float64(c.Placements()) }

func coverageAt(r Report, m, n int) Coverage {
	all := r.set().facts()
	found, missed := map[solver.Placement]bool{}, map[solver.Placement]bool{}
	for i, outcome := range []byte(r.outcomes) {
		f := &all[i]
		if f.M != m || f.N != n || outcome == unknown || !f.OneOffset() {
			continue
		}
		if outcome != right {
			for _, at := range f.Fits {
				missed[at] = true
			}
		} else if len(f.Fits) == 1 {
			found[f.Fits[0]] = true
		}
	}
	c := Coverage{KeySize: m, LockSize: n}
	side := m + n - 1
	for i := range c.Placements() {
		at := solver.Placement{Turns: i / (side * side), Row: i/side%side - m + 1, Col: i%side - m + 1}
		if missed[at] {
			c.Missed = append(c.Missed, at)
		} else if found[at] {
			c.Found = append(c.Found, at)
		}
	}
	return c
}
