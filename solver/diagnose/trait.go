package diagnose

import (
	"slices"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose/internal/facts"
)

// A Trait is something that all failures of a group share.
type Trait struct {
	Kind   TraitKind
	Number int // only for the kinds that mention it
}

// A TraitKind is a property of a case.
type TraitKind string

// The traits of the puzzle.
const (
	CollisionsIgnored TraitKind = "collisions-ignored" // shut, but opens once collisions are ignored
	MirrorOpens       TraitKind = "mirror-opens"       // shut, but the key's mirror image opens it
	NoGrooves         TraitKind = "no-grooves"
	NoBumps           TraitKind = "no-bumps"    // the key has none
	KeySmaller        TraitKind = "key-smaller" // M < N
	SameSize          TraitKind = "same-size"   // M = N
	KeyAbove          TraitKind = "key-above"   // M > Number
	LockAbove         TraitKind = "lock-above"  // N > Number
	KeyEven           TraitKind = "key-even"    // M is even
)

// The traits of every fit that the puzzle has.
const (
	Turn         TraitKind = "turn"   // Number quarter turns clockwise
	Turned       TraitKind = "turned" // at least one turn
	OverTop      TraitKind = "over-top"
	OverLeft     TraitKind = "over-left"
	OverBottom   TraitKind = "over-bottom"
	OverRight    TraitKind = "over-right"
	OverNearSide TraitKind = "over-near-side" // the top or the left: a negative offset
	OverFarSide  TraitKind = "over-far-side"  // the bottom or the right
	FirstOffset  TraitKind = "first-offset"   // row or col is -(M-1)
	LastOffset   TraitKind = "last-offset"    // row or col is N-1
	AtRow        TraitKind = "row"            // row = Number
	AtCol        TraitKind = "col"            // col = Number
	RowNotCol    TraitKind = "row-not-col"    // row ≠ col
)

// FewestForTrait is how many failures must share a trait before it is reported.
// Fewer can share one by chance.
const FewestForTrait = 8

// commonShare is the largest share of the cases that a reported trait may hold
// for. A commoner trait says nothing about the code.
const commonShare = 0.9

// traitCases tells which cases of a set have a trait.
type traitCases struct {
	Trait
	has []bool
}

func listTraits(all []facts.Facts) []traitCases {
	var traits []traitCases
	puzzle := func(kind TraitKind, number int, holds func(f *facts.Facts) bool) {
		has := make([]bool, len(all))
		for i := range all {
			has[i] = holds(&all[i])
		}
		traits = append(traits, traitCases{Trait{kind, number}, has})
	}
	type placement = solver.Placement
	fit := func(kind TraitKind, number int, holds func(at placement, m, n int) bool) {
		puzzle(kind, number, func(f *facts.Facts) bool {
			return f.EveryFit(func(at placement) bool { return holds(at, f.M, f.N) })
		})
	}
	shut := func(f *facts.Facts) bool { return len(f.Fits) == 0 && !f.NoGrooves }

	puzzle(CollisionsIgnored, 0, func(f *facts.Facts) bool { return shut(f) && f.FillsGrooves })
	puzzle(MirrorOpens, 0, func(f *facts.Facts) bool { return shut(f) && f.MirroredOpens })
	puzzle(NoGrooves, 0, func(f *facts.Facts) bool { return f.NoGrooves })
	puzzle(NoBumps, 0, func(f *facts.Facts) bool { return f.NoBumps })
	for turns := range 4 {
		fit(Turn, turns, func(at placement, _, _ int) bool { return at.Turns == turns })
	}
	fit(Turned, 0, func(at placement, _, _ int) bool { return at.Turns > 0 })
	for offset := -3; offset <= 4; offset++ { // those of the mapped sizes
		fit(AtRow, offset, func(at placement, _, _ int) bool { return at.Row == offset })
		fit(AtCol, offset, func(at placement, _, _ int) bool { return at.Col == offset })
	}
	fit(FirstOffset, 0, func(at placement, m, _ int) bool { return min(at.Row, at.Col) == 1-m })
	fit(LastOffset, 0, func(at placement, _, n int) bool { return max(at.Row, at.Col) == n-1 })
	fit(OverTop, 0, func(at placement, _, _ int) bool { return at.Row < 0 })
	fit(OverLeft, 0, func(at placement, _, _ int) bool { return at.Col < 0 })
	fit(OverBottom, 0, func(at placement, m, n int) bool { return at.Row > n-m })
	fit(OverRight, 0, func(at placement, m, n int) bool { return at.Col > n-m })
	fit(OverNearSide, 0, func(at placement, _, _ int) bool { return min(at.Row, at.Col) < 0 })
	fit(OverFarSide, 0, func(at placement, m, n int) bool { return max(at.Row, at.Col) > n-m })
	fit(RowNotCol, 0, func(at placement, _, _ int) bool { return at.Row != at.Col })
	puzzle(KeySmaller, 0, func(f *facts.Facts) bool { return f.M < f.N })
	puzzle(SameSize, 0, func(f *facts.Facts) bool { return f.M == f.N })
	puzzle(KeyEven, 0, func(f *facts.Facts) bool { return f.M%2 == 0 })
	for _, size := range []int{3, 4, 5, 10} {
		puzzle(KeyAbove, size, func(f *facts.Facts) bool { return f.M > size })
		puzzle(LockAbove, size, func(f *facts.Facts) bool { return f.N > size })
	}
	return traits
}

// sharedTraits returns what sets some failures of one kind apart from the
// other cases that could have failed in that way.
func sharedTraits(r Report, kind Kind, members []Failure) []Trait {
	if len(members) < FewestForTrait {
		return nil
	}
	set, failures := r.set(), make([]int, len(members))
	for i := range members {
		failures[i] = members[i].Number - 1
	}
	var peers []int
	for i, outcome := range []byte(r.outcomes) {
		opens := set.cases[i].Opens
		if outcome != unknown && (kind != WrongTrue || !opens) && (kind != WrongFalse || opens) {
			peers = append(peers, i)
		}
	}
	var shared []traitCases
	for _, t := range set.traits() {
		if t.count(failures) == len(failures) && float64(t.count(peers)) <= commonShare*float64(len(peers)) {
			shared = append(shared, t)
		}
	}
	var traits []Trait
	for _, t := range shared {
		followsFrom := func(other traitCases) bool { return other.implies(t, peers) && !t.implies(other, peers) }
		if !slices.ContainsFunc(shared, followsFrom) {
			traits = append(traits, t.Trait)
		}
	}
	return traits
}

func (t traitCases) count(cases []int) int {
	n := 0
	for _, i := range cases {
		if t.has[i] {
			n++
		}
	}
	return n
}

func (t traitCases) implies(other traitCases, cases []int) bool {
	return !slices.ContainsFunc(cases, func(i int) bool { return t.has[i] && !other.has[i] })
}
