package lesson

import "slices"

// taughtIn lists, for a kind of task, the mistakes that it warns of, by their
// names in package diagnose.
var taughtIn = map[Kind][]string{
	Open:         {"outside-collides", "always-true", "no-grooves-fails"},
	Predict:      {"no-turns", "outer-ring-only", "fixed-size-buffer"},
	MatchMirror:  {"transposes", "allows-mirror"},
	TurnInPlace:  {"turns-in-place", "shared-rows", "one-turn-only", "two-turns-only", "misses-a-turn"},
	Pad:          {"no-negative-offsets", "no-overhang", "near-edge-short", "both-edges-short", "fixed-padding"},
	Renumber:     {"far-edge-short", "range-uses-key-size", "row-for-column", "negative-index-wraps", "window-misplaced"},
	FoolNoZeros:  {"ignores-collisions", "counts-after-collision", "key-overwrites-lock", "bounding-box-only"},
	FoolUnderKey: {"overlap-only", "window-uses-key-size"},
	FoolTotal:    {"checks-the-sum"},
	SumToOne:     {"ignores-gaps", "board-not-restored", "ambiguous-cell-codes", "rows-in-32-bits", "no-bumps-fails"},
	FillBlank:    {"always-false", "no-return-false", "reads-the-example"},
}

// Teaching returns the task to go back to after a mistake, as its chapter and step.
func Teaching(mistake string) (c Chapter, step int, ok bool) {
	for _, c := range Chapters {
		for i, task := range c.Tasks() {
			if slices.Contains(taughtIn[task.Kind], mistake) {
				return c, i + 1, true
			}
		}
	}
	return 0, 0, false
}
