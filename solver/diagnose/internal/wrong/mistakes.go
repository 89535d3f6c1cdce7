package wrong

import "example.com/lockkey/solver"

// A Mistake is a name for variants, of which the first is the textbook form.
type Mistake struct {
	Name     string
	Variants []Variant
}

// NoGroovesFails names the one mistake that is judged on locks without
// grooves. On those, code with any other mistake differs too much.
const NoGroovesFails = "no-grooves-fails"

// ShowsOn reports whether a puzzle may be used as a sign of the mistake.
func (m Mistake) ShowsOn(p solver.Puzzle) bool {
	return m.Name == NoGroovesFails || p.Lock.Grooves() > 0
}

// Mistakes returns the classic mistakes: of range, of turning, then of checking.
func Mistakes() []Mistake {
	return []Mistake{
		{"no-negative-offsets", onEitherAxis(func(_, n int) (int, int) { return 0, n - 1 })},
		{"no-overhang", onEitherAxis(func(m, n int) (int, int) { return 0, n - m })},
		{"far-edge-short", onEitherAxis(func(m, n int) (int, int) { return 1 - m, n - 2 })},
		{"near-edge-short", onEitherAxis(func(m, n int) (int, int) { return 2 - m, n - 1 })},
		{"range-uses-key-size", onEitherAxis(func(m, _ int) (int, int) { return 1 - m, m - 1 })},
		{"window-uses-key-size", []Variant{{judge: keySizedWindow}}},
		{"no-turns", []Variant{{keys: turns(0)}}},
		{"misses-a-turn", []Variant{
			{keys: turns(0, 1, 2)}, {keys: turns(1, 2, 3)}, {keys: turns(0, 2, 3)}, {keys: turns(0, 1, 3)},
		}},
		{"transposes", []Variant{{keys: withMirrors(turns(0), 3)}, {keys: withMirrors(turns(0), 1)}}},
		{"allows-mirror", []Variant{{keys: withMirrors(turns(0, 1, 2, 3), 0, 1, 2, 3)}}},
		{"turns-in-place", inEveryOrder(turnInPlace, nil)},
		{"shared-rows", inEveryOrder(turnIntoSharedRows, nil)},
		{"board-not-restored", inEveryOrder(turnRightly, neverRestored)},
		{"ignores-collisions", []Variant{{judge: gapsOnly}}},
		{"counts-after-collision", []Variant{{judge: countUntilCollision}}},
		{"bounding-box-only", []Variant{{judge: boxAroundGrooves}}},
		{"overlap-only", []Variant{{judge: underKey}}},
		{"outside-collides", []Variant{{judge: nothingOutside}}},
		{NoGroovesFails, []Variant{{judge: needsAGroove}}},
	}
}

func onEitherAxis(s span) []Variant {
	return []Variant{{rows: s, cols: s}, {rows: s}, {cols: s}}
}

// inEveryOrder turns either way round, after the first try or before it.
func inEveryOrder(turn turner, newJudge func(*solver.Grid) judge) []Variant {
	var variants []Variant
	for _, to := range []direction{clockwise, anticlockwise} {
		for skipped := range 2 {
			keys := func(key solver.Grid) []solver.Grid {
				steps := []solver.Grid{key}
				for i := range 3 + skipped {
					steps = append(steps, turn(steps[i], to))
				}
				return steps[skipped:]
			}
			variants = append(variants, Variant{keys: keys, judge: newJudge})
		}
	}
	return variants
}
