package diagnose

import (
	"slices"

	"example.com/lockkey/solver/diagnose/internal/facts"
)

// A Result is the verdict on a report.
type Result string

// The results.
const (
	Passed       Result = "passed"
	Failed       Result = "failed"
	Inconclusive Result = "inconclusive"
)

// A Reason tells why a report is inconclusive.
type Reason string

// The reasons.
const (
	StateKept    Reason = "state-kept"    // a case failed, but globals may have carried over from earlier ones
	StoppedEarly Reason = "stopped-early" // nothing failed, but not every case was run
)

// A Kind is a way to fail a case.
type Kind string

// The kinds.
const (
	WrongTrue  Kind = "wrong-true"
	WrongFalse Kind = "wrong-false"
	Exception  Kind = "exception"
	NotBoolean Kind = "not-boolean" // returned None, undefined or the like
	TimedOut   Kind = "timed-out"
	Crashed    Kind = "crashed" // the process died or was stopped in this case
	Ticked     Kind = "ticked"  // a quick case failed, in a way that its tick does not tell
)

// A Diagnosis is what a report shows. If it is not Failed, it has no failures,
// groups or mistake.
type Diagnosis struct {
	Result Result
	Reason Reason // only when Inconclusive
	Quick  bool   // from ticks, not from a kit

	Passed, Run, Total int

	Failures []Failure // smallest first
	Patterns []Pattern // what holds for the run as a whole
	Groups   []Group   // every failure is in one; none for ticks
	Coverage Coverage

	Mistake    *Mistake  // the only mistake that matches; for ticks, it may be one of Candidates
	Explained  int       // how many of Failures the model of Mistake predicts
	Evidence   *Evidence // what that model does on Failures[0], if it fails there too
	Candidates []Mistake // the mistakes that match, when there are several
}

// Tentative reports whether the match with Mistake rests on so little that it
// is only a possibility.
func (d *Diagnosis) Tentative() bool {
	return d.Quick || d.Explained < FewestForTrait || 2*d.Explained < len(d.Failures)
}

// OnlySlow reports whether the only failures are large cases that ran out of
// time, which a right solution can do too.
func (d *Diagnosis) OnlySlow() bool {
	return len(d.Failures) > 0 && !slices.ContainsFunc(d.Failures, func(f Failure) bool { return f.Kind != TimedOut || !facts.Large(f.Puzzle) })
}

// A Failure is a case that a solution did not get right.
type Failure struct {
	Case
	Number int // from 1, as the kit prints it
	Kind   Kind
}

// Diagnose reads a report.
func Diagnose(r Report) Diagnosis {
	set := r.set()
	d := Diagnosis{
		Result: Passed,
		Quick:  r.origin == fromTicks,
		Total:  len(set.cases),
	}
	for i, outcome := range []byte(r.outcomes) {
		if outcome == right {
			d.Passed++
		} else if outcome != unknown {
			d.Failures = append(d.Failures, Failure{set.cases[i], i + 1, r.kindOf(i)})
		}
	}
	d.Run = d.Passed + len(d.Failures)
	slices.SortStableFunc(d.Failures, func(a, b Failure) int { return facts.Compare(a.Puzzle, b.Puzzle) })

	switch {
	case r.origin == fromKitWithState:
		d.Result, d.Reason, d.Failures = Inconclusive, StateKept, nil
	case len(d.Failures) > 0:
		d.Result = Failed
		if !d.Quick {
			d.Groups = groups(r, d.Failures)
		}
		d.explain(r)
	case d.Run < d.Total:
		d.Result, d.Reason = Inconclusive, StoppedEarly
	}
	return d
}

// explain adds the patterns, the map and the mistake.
func (d *Diagnosis) explain(r Report) {
	aborts := abortPattern(d.Failures)
	if !r.coversSmallCases() {
		d.Patterns = aborts
		return
	}
	d.Patterns = slices.Concat(aborts, answerPattern(r))
	misjudges := d.nameMistake(r)
	// Ticks are too few for a map, and code that aborts does not show which fits it would find.
	if d.Quick || aborts != nil {
		return
	}
	d.Coverage = coverage(r)
	// Code that judges its tries wrongly also seems to miss turns and offsets. Those
	// patterns would blame its loops.
	if d.Patterns == nil && !misjudges {
		d.Patterns = fitPatterns(r, d.Coverage)
	}
}

// kindOf tells how the report's case with this index failed.
func (r Report) kindOf(i int) Kind {
	switch outcome := r.outcomes[i]; {
	case r.origin == fromTicks:
		return Ticked
	case outcome == wrongAnswer && r.set().cases[i].Opens:
		return WrongFalse
	default:
		return [...]Kind{wrongAnswer: WrongTrue, threw: Exception, notBoolean: NotBoolean, timedOut: TimedOut, crashed: Crashed}[outcome]
	}
}

// isSmallMinority reports whether a part of the failures is too small to say
// anything about their cause.
func isSmallMinority(part, failures int) bool { return 10*part < failures }
