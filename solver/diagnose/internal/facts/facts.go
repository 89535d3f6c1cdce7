// Package facts says what a puzzle tests. The generator chooses cases by these
// facts, and the diagnosis reads failures by them.
package facts

import (
	"cmp"
	"slices"

	"example.com/lockkey/solver"
)

// Facts describe a puzzle.
type Facts struct {
	M, N          int
	NoGrooves     bool
	NoBumps       bool               // the key has none
	Fits          []solver.Placement // none are listed for a lock without grooves
	FillsGrooves  bool               // some placement leaves no gap
	MirroredOpens bool
}

// Of works out the facts of a puzzle.
func Of(p solver.Puzzle) Facts {
	f := Facts{M: p.Key.Size(), N: p.Lock.Size(), NoGrooves: p.Lock.Grooves() == 0, NoBumps: p.Key.Bumps() == 0}
	for at, score := range p.Scores() {
		f.FillsGrooves = f.FillsGrooves || score.Gaps == 0
		if score.Wrong() == 0 && !f.NoGrooves {
			f.Fits = append(f.Fits, at)
		}
	}
	f.MirroredOpens = solver.Puzzle{Key: p.Key.Mirror(), Lock: p.Lock}.Opens()
	return f
}

// EveryFit reports whether there are fits and all have a property.
func (f *Facts) EveryFit(has func(solver.Placement) bool) bool {
	return len(f.Fits) > 0 && !slices.ContainsFunc(f.Fits, func(at solver.Placement) bool { return !has(at) })
}

// OneOffset reports whether there are fits and they differ only in their turns.
func (f *Facts) OneOffset() bool {
	return f.EveryFit(func(at solver.Placement) bool { return at.Row == f.Fits[0].Row && at.Col == f.Fits[0].Col })
}

// MappedSizes returns the sizes M and N at which every placement has a case.
func MappedSizes() [][2]int { return [][2]int{{3, 3}, {3, 4}, {4, 4}, {3, 5}} }

// Large reports whether a plain solution can take seconds on a puzzle.
func Large(p solver.Puzzle) bool { return p.Lock.Size() > 10 }

// Compare orders puzzles as counterexamples: by size, and then by how well they
// teach. A lock without grooves or a key without bumps teaches least.
func Compare(a, b solver.Puzzle) int {
	return cmp.Or(
		a.Lock.Size()-b.Lock.Size(),
		a.Key.Size()-b.Key.Size(),
		min(b.Lock.Grooves(), 1)-min(a.Lock.Grooves(), 1),
		min(b.Key.Bumps(), 1)-min(a.Key.Bumps(), 1),
		a.Key.Bumps()+a.Lock.Grooves()-b.Key.Bumps()-b.Lock.Grooves(),
	)
}
