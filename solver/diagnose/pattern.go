package diagnose

import (
	"slices"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose/internal/facts"
)

// A Pattern is something that holds for all the cases that were run.
type Pattern struct {
	Kind        PatternKind
	Turns       []int // for OnlyTurns
	First, Last int   // for the kinds that mention them
	Count       int   // for Throws and Crashes
}

// A PatternKind is a statement about a run.
type PatternKind string

// The patterns of code that aborts: Count cases end this way, which is over half of the failures.
const (
	Throws  PatternKind = "throws"
	Crashes PatternKind = "crashes"
)

// The patterns of the answers.
const (
	FailsEverything PatternKind = "fails-everything"
	AlwaysTrue      PatternKind = "always-true"
	AlwaysFalse     PatternKind = "always-false"
	FailsEveryFalse PatternKind = "fails-every-false" // every case whose answer is false
	FailsEveryTrue  PatternKind = "fails-every-true"
)

// The patterns of the passed cases that have grooves and open. Those about
// offsets hold at the sizes of the diagnosis's [Coverage].
const (
	NoFitFound  PatternKind = "no-fit-found" // there are no such cases
	OnlyTurns   PatternKind = "only-turns"   // each has a fit at one of Turns
	OnlyRows    PatternKind = "only-rows"    // each has a fit with its row from First to Last
	OnlyCols    PatternKind = "only-cols"    // the same for its column
	OnlyOffsets PatternKind = "only-offsets" // the same for both at once
)

func abortPattern(failures []Failure) []Pattern {
	counts := map[Kind]int{}
	for i := range failures {
		counts[failures[i].Kind]++
	}
	switch {
	case 2*counts[Exception] > len(failures):
		return []Pattern{{Kind: Throws, Count: counts[Exception]}}
	case 2*counts[Crashed] > len(failures):
		return []Pattern{{Kind: Crashes, Count: counts[Crashed]}}
	}
	return nil
}

func fitPatterns(r Report, c Coverage) []Pattern {
	var found []*facts.Facts
	all := r.set().facts()
	for i, outcome := range []byte(r.outcomes) {
		if outcome == right && len(all[i].Fits) > 0 {
			found = append(found, &all[i])
		}
	}
	if len(found) == 0 {
		return []Pattern{{Kind: NoFitFound}}
	}
	return append(turnPattern(found), offsetPatterns(found, c)...)
}

func answerPattern(r Report) []Pattern {
	// only reports whether every case with this answer has an outcome that passes a test.
	only := func(opens bool, passes func(outcome byte) bool) bool {
		for i, outcome := range []byte(r.outcomes) {
			if outcome != unknown && r.set().cases[i].Opens == opens && !passes(outcome) {
				return false
			}
		}
		return true
	}
	isRight := func(outcome byte) bool { return outcome == right }
	isFailure := func(outcome byte) bool { return outcome != right }
	isOpposite := func(outcome byte) bool { return outcome == wrongAnswer && r.origin != fromTicks }
	switch {
	case only(true, isFailure) && only(false, isFailure):
		return []Pattern{{Kind: FailsEverything}}
	case only(true, isRight) && only(false, isOpposite):
		return []Pattern{{Kind: AlwaysTrue}}
	case only(false, isRight) && only(true, isOpposite):
		return []Pattern{{Kind: AlwaysFalse}}
	case only(false, isFailure):
		return []Pattern{{Kind: FailsEveryFalse}}
	case only(true, isFailure):
		return []Pattern{{Kind: FailsEveryTrue}}
	}
	return nil
}

// turnPattern lists the turns that the found fits need, if some turn is never needed.
func turnPattern(found []*facts.Facts) []Pattern {
	var turns []int
	for turn := range 4 {
		needs := func(f *facts.Facts) bool {
			return f.EveryFit(func(at solver.Placement) bool { return at.Turns == turn })
		}
		if slices.ContainsFunc(found, needs) {
			turns = append(turns, turn)
		}
	}
	if len(turns) == 4 || !eachHasFit(found, func(at solver.Placement) bool { return slices.Contains(turns, at.Turns) }) {
		return nil
	}
	return []Pattern{{Kind: OnlyTurns, Turns: turns}}
}

// offsetPatterns gives the rows and columns that the found fits span on the
// map, where that is less than the whole range.
func offsetPatterns(found []*facts.Facts, c Coverage) []Pattern {
	found = slices.DeleteFunc(slices.Clone(found), func(f *facts.Facts) bool { return f.M != c.KeySize || f.N != c.LockSize })
	first, last := 1-c.KeySize, c.LockSize-1
	rows, cols := Pattern{Kind: OnlyRows, First: last, Last: first}, Pattern{Kind: OnlyCols, First: last, Last: first}
	for _, f := range found {
		if at := f.Fits[0]; f.OneOffset() {
			rows.First, rows.Last = min(rows.First, at.Row), max(rows.Last, at.Row)
			cols.First, cols.Last = min(cols.First, at.Col), max(cols.Last, at.Col)
		}
	}
	inside := func(at solver.Placement) bool {
		return rows.First <= at.Row && at.Row <= rows.Last && cols.First <= at.Col && at.Col <= cols.Last
	}
	if len(found) == 0 || !eachHasFit(found, inside) {
		return nil
	}
	spans := []Pattern{rows, cols}
	if rows.First == cols.First && rows.Last == cols.Last {
		spans = []Pattern{{Kind: OnlyOffsets, First: rows.First, Last: rows.Last}}
	}
	return slices.DeleteFunc(spans, func(p Pattern) bool { return p.First == first && p.Last == last })
}

func eachHasFit(cases []*facts.Facts, wanted func(solver.Placement) bool) bool {
	return !slices.ContainsFunc(cases, func(f *facts.Facts) bool { return !slices.ContainsFunc(f.Fits, wanted) })
}
