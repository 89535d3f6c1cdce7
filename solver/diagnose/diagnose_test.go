package diagnose

import (
	"crypto/sha256"
	"fmt"
	"slices"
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

// searching fails the puzzles that open, but not at a placement that it tries.
func searching(tries func(solver.Placement) bool) Report {
	return reportOf(func(p solver.Puzzle) bool {
		f := facts.Of(p)
		return len(f.Fits) > 0 && !slices.ContainsFunc(f.Fits, tries)
	})
}

func TestReleasedSetsNeverChange(t *testing.T) {
	for path, want := range map[string]string{
		"sets/1/cases.txt": "5d2aee83b85c83a73892d9a210de993b6aca55cb91de8e10db9205727b7392bd",
		"sets/1/quick.txt": "49a6b1ab7e75dcd806a5780cdaf7ea6f38bab8a65d326c232d890426487a8df7",
	} {
		if got := fmt.Sprintf("%x", sha256.Sum256([]byte(embedded(path)))); got != want {
			t.Errorf("%s has changed; new cases need a new version", path)
		}
	}
}

func TestCasesAreFairAndSmallestFirst(t *testing.T) {
	for _, quick := range []bool{false, true} {
		previous := 0
		for i, c := range loadSet(currentVersion, quick).cases {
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
		side := size[0] + size[1] - 1
		if c := coverageAt(passed, size[0], size[1]); len(c.Found) != 4*side*side {
			t.Errorf("sizes %v: %d placements", size, len(c.Found))
		}
	}
}

func TestEveryVariantIsNamed(t *testing.T) {
	for _, m := range wrong.Mistakes() {
		for i, v := range m.Variants {
			var ticks []bool
			for _, c := range QuickCases() {
				ticks = append(ticks, v.Fails(c.Puzzle))
			}
			for _, r := range []Report{QuickReport(ticks), reportOf(v.Fails)} {
				d := Diagnose(r)
				if d.Mistake == nil || d.Mistake.Name != m.Name {
					t.Errorf("%s %d, quick %v: %v or %d candidates", m.Name, i, d.Quick, d.Mistake, len(d.Candidates))
				} else if e := d.Evidence; e != nil {
					collisions, gaps := e.Puzzle.Faults(e.At)
					fits, trueKey := len(collisions)+len(gaps) == 0, e.Puzzle == d.Failures[0].Puzzle
					if fits != (e.Slip != Accepted) || trueKey != (e.Slip == Missed || e.Slip == Accepted) {
						t.Errorf("%s %d: evidence %+v", m.Name, i, *e)
					}
				}
			}
		}
	}
}

func TestCounterexamplesAreSmallest(t *testing.T) {
	for i, m := range wrong.Mistakes() {
		if got := Mistakes()[i]; got.Name != m.Name || got.Counterexample.Puzzle != m.Counterexample() {
			t.Errorf("%s is stale; run go generate", m.Name)
		}
	}
}

func TestANearMatchHasNoName(t *testing.T) {
	r := reportOf(wrong.Mistakes()[0].Variants[0].Fails)
	outcomes := []byte(r.outcomes)
	outcomes[slices.Index(outcomes, wrongAnswer)] = right
	r.outcomes = string(outcomes)
	if d := Diagnose(r); d.Result != Failed || d.Mistake != nil {
		t.Errorf("%s, with the mistake %v", d.Result, d.Mistake)
	}
}

func TestLocksWithoutGroovesDoNotHideAMistake(t *testing.T) {
	m := wrong.Mistakes()[0]
	d := Diagnose(reportOf(func(p solver.Puzzle) bool { return p.Lock.Grooves() == 0 || m.Variants[0].Fails(p) }))
	if d.Mistake == nil || d.Mistake.Name != m.Name {
		t.Errorf("the mistake is %v", d.Mistake)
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

func BenchmarkDiagnose(b *testing.B) {
	r := reportOf(wrong.Mistakes()[0].Variants[0].Fails)
	for b.Loop() {
		Diagnose(r)
	}
}

func BenchmarkFirstUse(b *testing.B) {
	for b.Loop() {
		readSet("sets/1/cases").traits()
	}
}
