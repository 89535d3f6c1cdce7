package diagnose

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose/internal/facts"
	"example.com/lockkey/solver/diagnose/internal/wrong"
)

// reportOf is what a kit would report on a solution that fails some puzzles.
func reportOf(fails func(solver.Puzzle) bool) Report {
	cases := loadSet(currentVersion, false).cases
	outcomes := make([]byte, len(cases))
	for i := range cases {
		if fails(cases[i].Puzzle) {
			outcomes[i] = wrongAnswer
		}
	}
	return Report{currentVersion, fromKit, string(outcomes)}
}

// searching models a solution that tries only some placements: it fails the
// puzzles that open at none of those.
func searching(tries func(solver.Placement) bool) Report {
	return reportOf(func(p solver.Puzzle) bool {
		f := facts.Of(p)
		return len(f.Fits) > 0 && !slices.ContainsFunc(f.Fits, tries)
	})
}

func TestReleasedSetsNeverChange(t *testing.T) {
	for path, want := range map[string]string{
		"sets/1/cases.txt": "5d2aee83b85c83a73892d9a210de993b6aca55cb91de8e10db9205727b7392bd",
		"sets/2/cases.txt": "0928ff80e7afc5dcc36949a6d10787818f3159945149192f1ecfd3aa8b797018",
		"sets/1/quick.txt": "49a6b1ab7e75dcd806a5780cdaf7ea6f38bab8a65d326c232d890426487a8df7",
	} {
		if got := fmt.Sprintf("%x", sha256.Sum256([]byte(embedded(path)))); got != want {
			t.Errorf("%s has changed; new cases need a new version", path)
		}
	}
}

func TestCasesAreFairAndSmallestFirst(t *testing.T) {
	for _, cases := range [][]Case{Cases(), QuickCases()} {
		previous := 0
		for i, c := range cases {
			m, n := c.Puzzle.Key.Size(), c.Puzzle.Lock.Size()
			if _, fits := c.Puzzle.FirstFit(); m < 3 || m > n || n > 20 || n < previous || fits != c.Opens {
				t.Errorf("case %d: %v", i+1, c)
			}
			previous = n
		}
	}
}

func TestEveryPlacementIsTested(t *testing.T) {
	passed := reportOf(func(solver.Puzzle) bool { return false })
	for _, size := range facts.MappedSizes() {
		const corners = 4 * 4
		if c := coverageAt(passed, size[0], size[1]); len(c.Found) != c.Placements()-corners {
			t.Errorf("sizes %v: %d placements", size, len(c.Found))
		}
	}
}

func TestTraits(t *testing.T) {
	for _, test := range []struct {
		report Report
		want   []Trait
	}{
		{searching(func(at solver.Placement) bool { return at.Row != 0 }), []Trait{{AtRow, 0}}},
		{searching(func(at solver.Placement) bool { return at.Turns != 2 }), []Trait{{Turn, 2}}},
		{searching(func(at solver.Placement) bool { return at.Col >= 0 }), []Trait{{OverLeft, 0}}},
		{searching(func(at solver.Placement) bool { return at.Row == at.Col }), []Trait{{RowNotCol, 0}}},
		{searching(func(at solver.Placement) bool { return at != solver.Placement{Turns: 1, Row: 3, Col: 2} }), nil},
		{reportOf(func(p solver.Puzzle) bool { return !p.Opens() && facts.Of(p).FillsGrooves }), []Trait{{CollisionsIgnored, 0}}},
		{reportOf(func(p solver.Puzzle) bool { return p.Lock.Grooves() == 0 }), []Trait{{NoGrooves, 0}}},
		{reportOf(func(p solver.Puzzle) bool { return p.Key.Bumps() == 0 && !p.Opens() }), []Trait{{NoBumps, 0}}},
	} {
		if d := Diagnose(test.report); len(d.Groups) != 1 || !slices.Equal(d.Groups[0].Traits, test.want) {
			t.Errorf("groups %v, want the traits %v", d.Groups, test.want)
		}
	}
}

func TestCoverageShowsWhatIsMissed(t *testing.T) {
	c := Diagnose(searching(func(at solver.Placement) bool { return at.Row != 0 })).Coverage
	if c.LockSize != 3 || len(c.Missed) != 20 || slices.ContainsFunc(c.Missed, func(at solver.Placement) bool { return at.Row != 0 }) {
		t.Errorf("%+v", c)
	}
}

func TestCornersAreNotTicked(t *testing.T) {
	c := Diagnose(searching(func(at solver.Placement) bool { return at.Turns != 3 })).Coverage
	if len(c.Missed) != 21 || slices.ContainsFunc(c.Found, func(at solver.Placement) bool { return at.Turns == 3 }) {
		t.Errorf("%+v", c)
	}
}

func TestPatterns(t *testing.T) {
	type placement = solver.Placement
	for _, test := range []struct {
		report Report
		want   Pattern
	}{
		{searching(func(at placement) bool { return at.Turns == 1 }), Pattern{Kind: OnlyTurns, Turns: []int{1}}},
		{searching(func(at placement) bool { return at.Turns != 3 }), Pattern{Kind: OnlyTurns, Turns: []int{0, 1, 2}}},
		{searching(func(at placement) bool { return at.Col >= 0 }), Pattern{Kind: OnlyCols, First: 0, Last: 2}},
		{searching(func(at placement) bool { return max(at.Row, -at.Row, at.Col, -at.Col) < 2 }), Pattern{Kind: OnlyOffsets, First: -1, Last: 1}},
		{searching(func(placement) bool { return false }), Pattern{Kind: NoFitFound}},
		{reportOf(solver.Puzzle.Opens), Pattern{Kind: AlwaysFalse}},
		{reportOf(func(p solver.Puzzle) bool { return !p.Opens() }), Pattern{Kind: AlwaysTrue}},
		{reportOf(func(solver.Puzzle) bool { return true }), Pattern{Kind: FailsEverything}},
		{ticking(1, 3, 5, 7, 11), Pattern{Kind: FailsEveryFalse}},
	} {
		if got := Diagnose(test.report).Patterns; !reflect.DeepEqual(got, []Pattern{test.want}) {
			t.Errorf("got %+v, want %+v", got, test.want)
		}
	}
}

func TestCodeThatAbortsIsNotSaidToMissFits(t *testing.T) {
	for outcome, kind := range map[byte]PatternKind{threw: Throws, crashed: Crashes} {
		r := searching(func(at solver.Placement) bool { return at.Row < 2 })
		r.outcomes = strings.ReplaceAll(r.outcomes, string([]byte{wrongAnswer}), string([]byte{outcome}))
		d := Diagnose(r)
		if !reflect.DeepEqual(d.Patterns, []Pattern{{Kind: kind, Count: len(d.Failures)}}) || d.Coverage.KeySize != 0 {
			t.Errorf("the patterns are %+v, and the map is %+v", d.Patterns, d.Coverage)
		}
		checkTruth(t, string(kind), r)
		r.outcomes = r.outcomes[:50]
		if got := Diagnose(r).Patterns; len(got) != 1 || got[0].Kind != kind {
			t.Errorf("a run that was cut short has the patterns %+v", got)
		}
	}
}

func TestLoopsAreNotBlamedForAMisjudgedTry(t *testing.T) {
	for _, name := range []string{"board-not-restored", "outside-collides"} {
		m := mistakeNamed(name)
		for i := range m.Variants {
			if d := Diagnose(modelReport(currentVersion, m, i)); d.Mistake == nil || d.Patterns != nil {
				t.Errorf("%s %d: %v, with the patterns %+v", name, i, d.Mistake, d.Patterns)
			}
		}
	}
}

func ticking(numbers ...int) Report {
	ticks := make([]bool, len(QuickCases()))
	for _, number := range numbers {
		ticks[number-1] = true
	}
	return QuickReport(ticks)
}

func TestLocksWithoutGroovesGetTheirOwnGroup(t *testing.T) {
	d := Diagnose(reportOf(func(p solver.Puzzle) bool {
		f := facts.Of(p)
		return f.NoGrooves || f.EveryFit(func(at solver.Placement) bool { return at.Turns > 0 })
	}))
	if len(d.Groups) != 2 || !slices.Equal(d.Groups[0].Traits, []Trait{{Turned, 0}}) || !slices.Equal(d.Groups[1].Traits, []Trait{{NoGrooves, 0}}) {
		t.Errorf("the groups are %+v", d.Groups)
	}
}

func TestASmallMinorityGetsNoTraits(t *testing.T) {
	d := Diagnose(reportOf(func(p solver.Puzzle) bool {
		f := facts.Of(p)
		return !p.Opens() || f.N == 3 && f.EveryFit(func(at solver.Placement) bool { return at.Row == 0 && at.Col != 0 })
	}))
	g := d.Groups[slices.IndexFunc(d.Groups, func(g Group) bool { return g.Kind == WrongFalse })]
	if g.Count < FewestForTrait || g.Traits != nil {
		t.Errorf("%d of %d failures have the traits %v", g.Count, len(d.Failures), g.Traits)
	}
}

func TestTheSmallestFailureHasBumpsIfItCan(t *testing.T) {
	for version := 1; version <= currentVersion; version++ {
		shown := Diagnose(modelReport(version, mistakeNamed("overlap-only"), 0)).Failures[0].Puzzle
		if shown.Key.Bumps() == 0 || shown.Lock.Size() != 3 {
			t.Errorf("set %d shows %v", version, shown)
		}
	}
}

func BenchmarkDiagnose(b *testing.B) {
	r := modelReport(currentVersion, wrong.Mistakes()[0], 0)
	for b.Loop() {
		Diagnose(r)
	}
}

func BenchmarkFirstUse(b *testing.B) {
	for b.Loop() {
		readSet("sets/2/cases").traits()
	}
}

func TestARunThatEndsEarlyHasNoMap(t *testing.T) {
	if d := Diagnose(NewReport([]Answer{TooSlow})); d.Result != Failed || d.Coverage.KeySize != 0 {
		t.Errorf("the result is %s, and the map %+v", d.Result, d.Coverage)
	}
}
