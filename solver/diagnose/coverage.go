package diagnose

import (
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose/internal/facts"
)

// Coverage is the placement map for one pair of sizes. It lists, in order, the
// placements that were tested as the only fit or the only offset. It is zero
// for a quick report, and when no such case was run.
type Coverage struct {
	KeySize, LockSize int
	Found, Missed     []solver.Placement
}

// coverage prefers small sizes: a larger map has to show twice the share of misses.
func coverage(r Report) Coverage {
	var best Coverage
	for _, size := range facts.MappedSizes() {
		c := coverageAt(r, size[0], size[1])
		if len(c.Found)+len(c.Missed) > 0 && (best.KeySize == 0 || c.missedShare() > 2*best.missedShare()) {
			best = c
		}
	}
	return best
}

func (c Coverage) missedShare() float64 {
	return float64(len(c.Missed)) / float64(len(c.Found)+len(c.Missed))
}

func coverageAt(r Report, m, n int) Coverage {
	all := r.set().facts()
	missed := map[solver.Placement]bool{}
	for i, outcome := range []byte(r.outcomes) {
		if f := &all[i]; f.M == m && f.N == n && outcome != unknown && f.OneOffset() {
			for _, at := range f.Fits {
				missed[at] = missed[at] || outcome != right
			}
		}
	}
	c := Coverage{KeySize: m, LockSize: n}
	side := m + n - 1
	for i := range 4 * side * side {
		at := solver.Placement{Turns: i / (side * side), Row: i/side%side - m + 1, Col: i%side - m + 1}
		if miss, tested := missed[at]; miss {
			c.Missed = append(c.Missed, at)
		} else if tested {
			c.Found = append(c.Found, at)
		}
	}
	return c
}
