package fix

import (
	"slices"
	"time"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// A sample is the few small cases on which every candidate is screened.
type sample struct {
	side             int             // of its largest lock
	failing, passing []solver.Puzzle // by the original; those that open alternate with those that do not
}

func newSample(failures []diagnose.Failure) sample {
	const (
		quickSide, largestSide = 4, 6
		perAnswer              = 12
	)
	s := sample{side: quickSide}
	fails := map[solver.Puzzle]bool{}
	for _, failure := range failures {
		fails[failure.Puzzle] = true
	}
	if len(failures) > 0 && failures[0].Puzzle.Lock.Size() <= largestSide {
		s.side = max(s.side, failures[0].Puzzle.Lock.Size())
	}
	var failing, passing []diagnose.Case
	for _, c := range diagnose.Cases() {
		switch side := c.Puzzle.Lock.Size(); {
		case fails[c.Puzzle] && side <= s.side:
			failing = append(failing, c)
		case side <= quickSide:
			passing = append(passing, c)
		}
	}
	s.failing, s.passing = spread(failing, perAnswer), spread(passing, perAnswer)
	return s
}

// spread picks up to perAnswer cases that open and as many that do not, in turn, from all over the list.
func spread(cases []diagnose.Case, perAnswer int) []solver.Puzzle {
	const stride = 5 // shares no factor with perAnswer, so even the first few picks lie far apart
	var opening, shut, picked []solver.Puzzle
	for _, c := range cases {
		if c.Opens {
			opening = append(opening, c.Puzzle)
		} else {
			shut = append(shut, c.Puzzle)
		}
	}
	for i := range perAnswer {
		for _, puzzles := range [][]solver.Puzzle{opening, shut} {
			if len(puzzles) > perAnswer {
				picked = append(picked, puzzles[i*stride%perAnswer*len(puzzles)/perAnswer])
			} else if i < len(puzzles) {
				picked = append(picked, puzzles[i])
			}
		}
	}
	return picked
}

// orderFor returns the sample in the order that rules out the edits of a version soonest.
// It starts with probes, a few puzzles that the version fails: most edits change nothing there.
func (s sample) orderFor(failing []solver.Puzzle) (puzzles []solver.Puzzle, probes int) {
	const mostProbes = 4
	for _, p := range failing {
		if len(puzzles) < mostProbes && p.Lock.Size() <= s.side {
			puzzles = append(puzzles, p)
		}
	}
	probes = len(puzzles)
	for _, p := range append(slices.Clone(s.passing), s.failing...) {
		if !slices.Contains(puzzles[:probes], p) {
			puzzles = append(puzzles, p)
		}
	}
	return puzzles, probes
}

// screeningLimit is how long one call may take on a lock of that side before it counts as endless.
func screeningLimit(side int) time.Duration {
	return 2 * time.Millisecond * time.Duration(side*side*side)
}
