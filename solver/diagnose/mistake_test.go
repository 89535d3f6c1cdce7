package diagnose

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose/internal/wrong"
	"example.com/lockkey/solver/internal/solvertest"
)

func mistakeNamed(name string) wrong.Mistake {
	all := wrong.Mistakes()
	return all[slices.IndexFunc(all, func(m wrong.Mistake) bool { return m.Name == name })]
}

// modelReport is what a kit of some set would report on one variant of a mistake.
func modelReport(version int, m wrong.Mistake, variant int) Report {
	key := fmt.Sprint(version, m.Name, variant)
	report, _ := modelReports.LoadOrStore(key, sync.OnceValue(func() Report { return runModel(version, m.Variants[variant]) }))
	return report.(func() Report)()
}

var modelReports sync.Map

func runModel(version int, v wrong.Variant) Report {
	asOutcome := map[wrong.Outcome]byte{wrong.WrongAnswer: wrongAnswer, wrong.NoAnswer: notBoolean, wrong.AnyFailure: threw}
	var outcomes []byte
	for _, c := range loadSet(version, false).cases {
		outcomes = append(outcomes, asOutcome[v.Outcome(c.Puzzle)])
	}
	return Report{version, fromKit, string(outcomes)}
}

func modelTicks(m wrong.Mistake, v wrong.Variant) Report {
	var ticks []bool
	for _, c := range QuickCases() {
		ticks = append(ticks, m.Outcome(v, c.Puzzle).Failed())
	}
	return QuickReport(ticks)
}

func suspects(d Diagnosis) (names []string) {
	if d.Mistake != nil && d.Candidates == nil {
		return []string{d.Mistake.Name}
	}
	for _, m := range d.Candidates {
		names = append(names, m.Name)
	}
	return names
}

func TestEveryVariantIsNamed(t *testing.T) {
	t.Parallel()
	for _, m := range wrong.Mistakes() {
		for i, v := range m.Variants {
			if solvertest.LeftOut(i) {
				continue
			}
			if got := suspects(Diagnose(modelReport(currentVersion, m, i))); !slices.Equal(got, []string{m.Name}) {
				t.Errorf("%s %d is taken for %v", m.Name, i, got)
			}
			if d := Diagnose(modelTicks(m, v)); d.Result == Failed && !slices.Contains(suspects(d), m.Name) {
				t.Errorf("the ticks of %s %d suggest %v", m.Name, i, suspects(d))
			}
		}
	}
}

func TestEveryCounterexampleShowsItsMistake(t *testing.T) {
	for i, m := range wrong.Mistakes() {
		p := Mistakes()[i].Counterexample.Puzzle
		if !m.Outcome(m.Variants[0], p).Failed() || p.Key.Bumps() == 0 && m.Name != "no-bumps-fails" {
			t.Errorf("%s has %v; run go generate", m.Name, p)
		}
	}
}

func TestThePredictionsAreThoseOfTheModels(t *testing.T) {
	t.Parallel()
	for _, set := range []*caseSet{loadSet(1, true), loadSet(1, false), loadSet(2, false)} {
		for _, m := range wrong.Mistakes() {
			for j, v := range m.Variants {
				for i, c := range set.cases {
					if !solvertest.LeftOut(i+j) && set.predictions[m.Name][j].On(i) != m.Outcome(v, c.Puzzle) {
						t.Fatalf("%s %d differs on case %d of %d; run go generate", m.Name, j, i+1, len(set.cases))
					}
				}
			}
		}
	}
}

func TestANearMatchHasNoName(t *testing.T) {
	r := modelReport(currentVersion, wrong.Mistakes()[0], 0)
	outcomes := []byte(r.outcomes)
	outcomes[slices.Index(outcomes, wrongAnswer)] = right
	r.outcomes = string(outcomes)
	if d := Diagnose(r); d.Result != Failed || suspects(d) != nil {
		t.Errorf("%s, with the mistakes %v", d.Result, suspects(d))
	}
}

func TestLocksWithoutGroovesDoNotHideAMistake(t *testing.T) {
	m := wrong.Mistakes()[0]
	d := Diagnose(reportOf(func(p solver.Puzzle) bool { return p.Lock.Grooves() == 0 || m.Variants[0].Outcome(p).Failed() }))
	if !slices.Equal(suspects(d), []string{m.Name}) || d.Explained >= len(d.Failures) {
		t.Errorf("%v explains %d of %d failures", suspects(d), d.Explained, len(d.Failures))
	}
}

// opensByCodes is a solution that keeps cells in sets, under codes that may be ambiguous.
func opensByCodes(p solver.Puzzle, code func(r, c int) string) bool {
	n, grooves := p.Lock.Size(), map[string]bool{}
	for i := range n * n {
		if !p.Lock.Bump(i/n, i%n) {
			grooves[code(i/n, i%n)] = true
		}
	}
	for at := range p.Scores() {
		key, filled, collides := p.Key.Turn(at.Turns), map[string]bool{}, false
		for i := 0; i < n*n && !collides; i++ {
			if key.Bump(i/n-at.Row, i%n-at.Col) {
				cell := code(i/n, i%n)
				filled[cell], collides = true, !grooves[cell]
			}
		}
		if !collides && len(filled) == len(grooves) {
			return true
		}
	}
	return false
}

func TestEveryAmbiguousCellCodeIsCaught(t *testing.T) {
	t.Parallel()
	caught := func(code func(r, c int) string) bool {
		return slices.ContainsFunc(Cases(), func(c Case) bool { return !c.Opens && opensByCodes(c.Puzzle, code) })
	}
	if !caught(func(r, c int) string { return fmt.Sprintf("%d%d", r, c) }) {
		t.Error("a row and a column written together pass")
	}
	for base := 1; base <= 20; base++ {
		byRows := caught(func(r, c int) string { return fmt.Sprint(r*base + c) })
		byColumns := caught(func(r, c int) string { return fmt.Sprint(c*base + r) })
		if ambiguous := base < 20; byRows != ambiguous || byColumns != ambiguous {
			t.Errorf("base %d: caught by rows %t, by columns %t", base, byRows, byColumns)
		}
	}
}

func TestTicksOnEveryFalseCaseNameNoMistake(t *testing.T) {
	if d := Diagnose(ticking(1, 3, 5, 7, 11)); d.Mistake != nil || !slices.Contains(suspects(d), "no-return-false") {
		t.Errorf("the mistake is %v, among %v", d.Mistake, suspects(d))
	}
}
