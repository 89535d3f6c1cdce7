package diagnose

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose/internal/wrong"
	"example.com/lockkey/solver/internal/solvertest"
)

// These tests check each statement of a diagnosis against the report's outcomes,
// with fits that are worked out here and not by the code under test.

// A ran is a case with its outcome.
type ran struct {
	*Case
	number  int
	outcome byte
	*bruteForce
}

type bruteForce struct {
	m, n         int
	fits         []solver.Placement // none for a lock without grooves
	fillsGrooves bool
}

var bruteForced sync.Map

func casesRun(r Report) (all []*ran) {
	for i, outcome := range []byte(r.outcomes) {
		c := &r.set().cases[i]
		known, ok := bruteForced.Load(c)
		if !ok {
			b := &bruteForce{m: c.Puzzle.Key.Size(), n: c.Puzzle.Lock.Size()}
			for at, score := range c.Puzzle.Scores() {
				b.fillsGrooves = b.fillsGrooves || score.Gaps == 0
				if score == (solver.Score{}) && c.Puzzle.Lock.Grooves() > 0 {
					b.fits = append(b.fits, at)
				}
			}
			known, _ = bruteForced.LoadOrStore(c, b)
		}
		if outcome != unknown {
			all = append(all, &ran{c, i + 1, outcome, known.(*bruteForce)})
		}
	}
	return all
}

func every[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

func (c *ran) failedAs(kind Kind) bool {
	return c.outcome == outcomeOfKind[kind] && (c.outcome != wrongAnswer || c.Opens == (kind == WrongFalse))
}

var outcomeOfKind = map[Kind]byte{WrongTrue: wrongAnswer, WrongFalse: wrongAnswer, Exception: threw, NotBoolean: notBoolean, TimedOut: timedOut, Crashed: crashed}

func (c *ran) has(t Trait) bool {
	p := c.Puzzle
	holds, aboutThePuzzle := map[TraitKind]bool{
		CollisionsIgnored: !c.Opens && c.fillsGrooves,
		MirrorOpens:       t.Kind == MirrorOpens && !c.Opens && solver.Puzzle{Key: p.Key.Mirror(), Lock: p.Lock}.Opens(),
		NoGrooves:         p.Lock.Grooves() == 0, NoBumps: p.Key.Bumps() == 0,
		KeySmaller: c.m < c.n, SameSize: c.m == c.n, KeyAbove: c.m > t.Number, LockAbove: c.n > t.Number, KeyEven: c.m%2 == 0,
	}[t.Kind]
	if aboutThePuzzle {
		return holds
	}
	return len(c.fits) > 0 && every(c.fits, func(at solver.Placement) bool {
		top, left, bottom, right := at.Row < 0, at.Col < 0, at.Row+c.m > c.n, at.Col+c.m > c.n
		return map[TraitKind]bool{
			Turn: at.Turns == t.Number, Turned: at.Turns != 0,
			OverTop: top, OverLeft: left, OverBottom: bottom, OverRight: right, OverNearSide: top || left, OverFarSide: bottom || right,
			FirstOffset: at.Row == 1-c.m || at.Col == 1-c.m, LastOffset: at.Row == c.n-1 || at.Col == c.n-1,
			AtRow: at.Row == t.Number, AtCol: at.Col == t.Number, RowNotCol: at.Row != at.Col,
		}[t.Kind]
	})
}

func (c *ran) follows(p Pattern, d *Diagnosis) bool {
	passed := c.outcome == right
	foundOnly := func(wanted func(solver.Placement) bool) bool {
		return !passed || len(c.fits) == 0 || slices.ContainsFunc(c.fits, wanted)
	}
	within := func(offset int) bool { return p.First <= offset && offset <= p.Last }
	offMap := c.m != d.Coverage.KeySize || c.n != d.Coverage.LockSize
	switch p.Kind {
	case FailsEverything:
		return !passed
	case AlwaysTrue:
		return !d.Quick && (passed && c.Opens || c.failedAs(WrongTrue))
	case AlwaysFalse:
		return !d.Quick && (passed && !c.Opens || c.failedAs(WrongFalse))
	case FailsEveryFalse:
		return c.Opens || !passed
	case FailsEveryTrue:
		return !c.Opens || !passed
	case NoFitFound:
		return foundOnly(func(solver.Placement) bool { return false })
	case OnlyTurns:
		return len(p.Turns) > 0 && foundOnly(func(at solver.Placement) bool { return slices.Contains(p.Turns, at.Turns) })
	case OnlyRows:
		return offMap || foundOnly(func(at solver.Placement) bool { return within(at.Row) })
	case OnlyCols:
		return offMap || foundOnly(func(at solver.Placement) bool { return within(at.Col) })
	case OnlyOffsets:
		return offMap || foundOnly(func(at solver.Placement) bool { return within(at.Row) && within(at.Col) })
	}
	return false
}

// checkTruth fails for each statement in a report's diagnosis that does not hold.
func checkTruth(t *testing.T, name string, r Report) {
	t.Helper()
	d, all := Diagnose(r), casesRun(r)
	failed := slices.DeleteFunc(slices.Clone(all), func(c *ran) bool { return c.outcome == right })
	for _, untrue := range slices.Concat(untrueOfFailures(&d, all, failed), untrueOfGroups(&d, failed), untrueOfMap(d.Coverage, all), untrueOfMistake(&d, all)) {
		t.Errorf("%s, report %s: %s", name, r.Code(), untrue)
	}
}

func untrueOfFailures(d *Diagnosis, all, failed []*ran) (untrue []string) {
	if d.Run != len(all) || len(d.Failures) != len(failed) || d.Passed != len(all)-len(failed) {
		return []string{"the counts"}
	}
	if len(failed) > 0 {
		first := d.Failures[0]
		shown := slices.ContainsFunc(failed, func(c *ran) bool {
			return c.number == first.Number && *c.Case == first.Case && (d.Quick && first.Kind == Ticked || !d.Quick && c.failedAs(first.Kind))
		})
		if !shown || !every(failed, func(c *ran) bool { return c.n >= first.Puzzle.Lock.Size() }) {
			untrue = append(untrue, "the smallest failing case")
		}
	}
	for _, p := range d.Patterns {
		holds := every(all, func(c *ran) bool { return c.follows(p, d) })
		if kind, aborts := map[PatternKind]Kind{Throws: Exception, Crashes: Crashed}[p.Kind]; aborts {
			holds = p.Count == len(slices.DeleteFunc(slices.Clone(failed), func(c *ran) bool { return !c.failedAs(kind) }))
		}
		if !holds {
			untrue = append(untrue, fmt.Sprintf("the pattern %+v", p))
		}
	}
	if d.Quick && (d.Groups != nil || d.Evidence != nil || !d.Tentative()) {
		untrue = append(untrue, "more than ticks can tell")
	}
	return untrue
}

func untrueOfGroups(d *Diagnosis, failed []*ran) (untrue []string) {
	counted := 0
	for _, g := range d.Groups {
		split := slices.ContainsFunc(d.Groups, func(other Group) bool { return other.Kind == g.Kind && other.Smallest != g.Smallest })
		members := slices.DeleteFunc(slices.Clone(failed), func(c *ran) bool {
			return !c.failedAs(g.Kind) || split && (c.Puzzle.Lock.Grooves() == 0) != (g.Smallest.Puzzle.Lock.Grooves() == 0)
		})
		if len(members) != g.Count || !slices.ContainsFunc(members, func(c *ran) bool { return *c.Case == g.Smallest.Case }) {
			untrue = append(untrue, fmt.Sprintf("the count or the case of %s", g.Kind))
		}
		for _, trait := range g.Traits {
			if !every(members, func(c *ran) bool { return c.has(trait) }) {
				untrue = append(untrue, fmt.Sprintf("the trait %v of %s", trait, g.Kind))
			}
		}
		counted += g.Count
	}
	if !d.Quick && counted != len(failed) {
		untrue = append(untrue, "the sum of the groups")
	}
	return untrue
}

func untrueOfMap(m Coverage, all []*ran) (untrue []string) {
	onMap := slices.DeleteFunc(slices.Clone(all), func(c *ran) bool { return c.m != m.KeySize || c.n != m.LockSize })
	for _, at := range m.Found {
		if !slices.ContainsFunc(onMap, func(c *ran) bool { return c.outcome == right && slices.Equal(c.fits, []solver.Placement{at}) }) {
			untrue = append(untrue, fmt.Sprintf("the tick at %v", at))
		}
	}
	for _, at := range m.Missed {
		sameOffset := func(fit solver.Placement) bool { return fit.Row == at.Row && fit.Col == at.Col }
		if !slices.ContainsFunc(onMap, func(c *ran) bool {
			return c.outcome != right && slices.Contains(c.fits, at) && every(c.fits, sameOffset)
		}) {
			untrue = append(untrue, fmt.Sprintf("the cross at %v", at))
		}
	}
	return untrue
}

func untrueOfMistake(d *Diagnosis, all []*ran) (untrue []string) {
	if d.Mistake == nil || d.Candidates != nil {
		return nil
	}
	m := mistakeNamed(d.Mistake.Name)
	accounts := func(v wrong.Variant) bool {
		shared := 0
		for _, c := range all {
			predicted := m.Outcome(v, c.Puzzle)
			if c.n <= 10 && (predicted == wrong.Right && c.outcome != right || predicted.Failed() && c.outcome == right) {
				return false
			}
			if predicted.Failed() && c.outcome != right {
				shared++
			}
		}
		return shared >= d.Explained
	}
	if d.Explained == 0 || !slices.ContainsFunc(m.Variants, accounts) {
		untrue = append(untrue, "the mistake "+m.Name)
	}
	if e := d.Evidence; e != nil && !evidenceHolds(e, d.Failures[0]) {
		untrue = append(untrue, fmt.Sprintf("the evidence %+v", *e))
	}
	return untrue
}

func evidenceHolds(e *Evidence, f Failure) bool {
	collisions, gaps := e.Puzzle.Faults(e.At)
	fits := len(collisions)+len(gaps) == 0
	isTurnOf := func(key solver.Grid) bool {
		return slices.Contains([]solver.Grid{key, key.Turn(1), key.Turn(2), key.Turn(3)}, e.Puzzle.Key)
	}
	return e.Puzzle.Lock == f.Puzzle.Lock && map[Slip]bool{
		Missed:   f.Kind == WrongFalse && fits && e.Puzzle == f.Puzzle,
		Accepted: f.Kind == WrongTrue && !fits && e.Puzzle == f.Puzzle,
		Mirrored: f.Kind == WrongTrue && fits && isTurnOf(f.Puzzle.Key.Mirror()),
		Garbled:  f.Kind == WrongTrue && fits && !isTurnOf(f.Puzzle.Key),
	}[e.Slip]
}

func TestEveryStatementIsTrueOfEveryVariant(t *testing.T) {
	t.Parallel()
	var reports []Report
	for _, m := range wrong.Mistakes() {
		for i := range m.Variants {
			if solvertest.LeftOut(i) {
				continue
			}
			name := fmt.Sprint(m.Name, " ", i)
			reports = append(reports, modelReport(currentVersion, m, i))
			checkTruth(t, name, reports[len(reports)-1])
			checkTruth(t, name, modelReport(1, m, i))
		}
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 60 {
		if solvertest.LeftOut(round) {
			continue
		}
		a, b := reports[rng.IntN(len(reports))], reports[rng.IntN(len(reports))]
		both := []byte(a.outcomes)
		for i := range both {
			both[i] = max(both[i], b.outcomes[i])
		}
		checkTruth(t, "two mistakes", Report{currentVersion, fromKit, string(both)})
		checkTruth(t, "a run that was cut short", Report{currentVersion, fromKit, a.outcomes[:rng.IntN(len(both))]})
	}
}

func TestEveryStatementIsTrueOfAnyTicks(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		ticks := make([]bool, len(QuickCases()))
		for i := range ticks {
			ticks[i] = rng.IntN(3) == 0
		}
		checkTruth(t, "random ticks", QuickReport(ticks))
	}
	for _, m := range wrong.Mistakes() {
		for _, v := range m.Variants {
			checkTruth(t, m.Name, modelTicks(m, v))
		}
	}
}
