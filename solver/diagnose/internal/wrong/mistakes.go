package wrong

import "example.com/lockkey/solver"

// A Mistake is a named family of variants. The first is its most common form.
type Mistake struct {
	Name     string
	Since    int // the first set of cases that was chosen to catch it
	Variants []Variant
}

const noGroovesFails = "no-grooves-fails"

// Outcome returns what one of the mistake's variants does on a puzzle. Real
// code varies too much on locks without grooves, so those count only for the
// mistake that is about them.
func (m Mistake) Outcome(v Variant, p solver.Puzzle) Outcome {
	if p.Lock.Grooves() == 0 && m.Name != noGroovesFails {
		return Unpredictable
	}
	return v.Outcome(p)
}

// Mistakes returns the common mistakes: in moving the key, in turning it, in
// checking a try, and then the rest.
func Mistakes() []Mistake {
	return []Mistake{
		{"no-negative-offsets", 1, onEitherAxis(func(_, n int) (int, int) { return 0, n - 1 })},
		{"no-overhang", 1, onEitherAxis(func(m, n int) (int, int) { return 0, n - m })},
		{"far-edge-short", 1, onEitherAxis(func(m, n int) (int, int) { return 1 - m, n - 2 })},
		{"near-edge-short", 1, onEitherAxis(func(m, n int) (int, int) { return 2 - m, n - 1 })},
		{"both-edges-short", 2, onEitherAxis(func(m, n int) (int, int) { return 2 - m, n - 2 })},
		{"fixed-padding", 2, append(onEitherAxis(paddedBy(1)), onEitherAxis(paddedBy(2))...)},
		{"range-uses-key-size", 1, onEitherAxis(func(m, _ int) (int, int) { return 1 - m, m - 1 })},
		{"row-for-column", 2, []Variant{{judge: diagonalOnly}}},
		{"negative-index-wraps", 2, []Variant{{judge: wraps(true, true)}, {judge: wraps(true, false)}, {judge: wraps(false, true)}}},

		{"no-turns", 1, []Variant{{keys: turns(0)}}},
		{"one-turn-only", 2, []Variant{{keys: turns(1)}, {keys: turns(3)}, {keys: turns(2)}}},
		{"two-turns-only", 2, []Variant{{keys: turns(0, 1)}, {keys: turns(0, 3)}, {keys: turns(0, 2)}}},
		{"misses-a-turn", 1, []Variant{
			{keys: turns(0, 1, 2)}, {keys: turns(1, 2, 3)}, {keys: turns(0, 2, 3)}, {keys: turns(0, 1, 3)},
		}},
		{"transposes", 1, []Variant{{keys: withMirrors(turns(0), 3)}, {keys: withMirrors(turns(0), 1)}}},
		{"allows-mirror", 1, []Variant{{keys: withMirrors(turns(0, 1, 2, 3), 0, 1, 2, 3)}}},
		{"turns-in-place", 1, inEveryOrder(turnInPlace, nil)},
		{"shared-rows", 1, inEveryOrder(turnIntoSharedRows, nil)},
		{"outer-ring-only", 2, inEveryOrder(turnOuterRing, nil)[:1]},
		{"fixed-size-buffer", 2, fixedSizeBuffers()},

		{"board-not-restored", 1, inEveryOrder(turnRightly, neverRestored)},
		{"key-overwrites-lock", 2, []Variant{{judge: overwritten}}},
		{"window-uses-key-size", 1, []Variant{{judge: keySizedWindow}}},
		{"window-misplaced", 2, misplacedWindows()},
		{"ignores-collisions", 1, []Variant{{judge: gapsOnly}}},
		{"ignores-gaps", 2, []Variant{{judge: collisionsOnly}}},
		{"checks-the-sum", 2, []Variant{{judge: sumOnly}}},
		{"counts-after-collision", 1, countsAfterCollision()},
		{"bounding-box-only", 1, []Variant{{judge: boxAroundGrooves}}},
		{"overlap-only", 1, []Variant{{judge: underKey}}},
		{"outside-collides", 1, []Variant{{judge: nothingOutside}}},
		{"ambiguous-cell-codes", 2, ambiguousCellCodes()},
		{"rows-in-32-bits", 2, rowsIn32Bits()},

		{noGroovesFails, 1, when(func(p solver.Puzzle) bool { return p.Lock.Grooves() == 0 }, AnyFailure)},
		{"no-bumps-fails", 2, when(func(p solver.Puzzle) bool { return p.Key.Bumps() == 0 }, AnyFailure)},
		{"always-true", 2, when(isShut, WrongAnswer)},
		{"always-false", 2, when(solver.Puzzle.Opens, WrongAnswer)},
		{"no-return-false", 2, when(isShut, NoAnswer)},
		{"reads-the-example", 2, readsTheExample()},
	}
}

func onEitherAxis(s span) []Variant {
	return []Variant{{rows: s, cols: s}, {rows: s}, {cols: s}}
}

// paddedBy gives the offsets on a board with a margin that ignores the key's size.
func paddedBy(margin int) span {
	return func(m, n int) (int, int) { return -margin, n - m + margin }
}

// inEveryOrder returns variants that turn clockwise or anticlockwise, and first
// turn before or after the first try.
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

// when models code that has one outcome on some puzzles, and is right on the rest.
func when(applies func(solver.Puzzle) bool, outcome Outcome) []Variant {
	return []Variant{{exception: func(p solver.Puzzle) Outcome {
		if applies(p) {
			return outcome
		}
		return Right
	}}}
}

func isShut(p solver.Puzzle) bool { return !p.Opens() }

// unpredictableIf leaves some puzzles out of a variant's model.
func unpredictableIf(applies func(m, n int) bool) func(solver.Puzzle) Outcome {
	return func(p solver.Puzzle) Outcome {
		if applies(p.Key.Size(), p.Lock.Size()) {
			return Unpredictable
		}
		return Searched
	}
}
