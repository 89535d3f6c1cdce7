package diagnose

import "slices"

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
	StateKept    Reason = "state-kept"    // cases were not isolated, and a repeated known case went wrong
	StoppedEarly Reason = "stopped-early" // nothing failed, but not every case was run
)

// A Kind is a way to fail a case.
type Kind string

// The kinds. A tick in a quick report counts as a wrong answer.
const (
	WrongTrue  Kind = "wrong-true"
	WrongFalse Kind = "wrong-false"
	Exception  Kind = "exception"
	NotBoolean Kind = "not-boolean" // returned None, undefined or the like
	TimedOut   Kind = "timed-out"
	Crashed    Kind = "crashed" // the process died or was stopped in this case
)

// A Diagnosis is what a report shows. If it is not Failed, it has no failures,
// groups or mistake.
type Diagnosis struct {
	Result Result
	Reason Reason // only when Inconclusive
	Quick  bool   // from ticks, not from a kit

	Passed, Run, Total int

	Failures []Failure // smallest first
	Groups   []Group   // one for each kind of failure, in the order of their first failures
	Coverage Coverage

	Mistake    *Mistake  // the one mistake that fails exactly the same cases
	Evidence   *Evidence // what Mistake does on Failures[0], if that case is a sign of it
	Candidates []Mistake // the mistakes that match, when there are several
}

// A Failure is a case that a solution did not get right.
type Failure struct {
	Case
	Number int // from 1, as the kit prints it
	Kind   Kind
}

// A Group sums up the failures of one kind.
type Group struct {
	Kind   Kind
	Count  int
	Traits []Trait // what they all share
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
			d.Failures = append(d.Failures, Failure{set.cases[i], i + 1, kindOf(outcome, set.cases[i].Opens)})
		}
	}
	d.Run = d.Passed + len(d.Failures)

	switch {
	case r.origin == fromKitWithState:
		d.Result, d.Reason, d.Failures = Inconclusive, StateKept, nil
		return d
	case len(d.Failures) > 0:
		d.Result, d.Groups = Failed, groups(r, d.Failures)
		d.nameMistake(r)
	case d.Run < d.Total:
		d.Result, d.Reason = Inconclusive, StoppedEarly
	}
	if !d.Quick {
		d.Coverage = coverage(r)
	}
	return d
}

func kindOf(outcome byte, opens bool) Kind {
	if outcome == wrongAnswer && opens {
		return WrongFalse
	}
	return [...]Kind{wrongAnswer: WrongTrue, threw: Exception, notBoolean: NotBoolean, timedOut: TimedOut, crashed: Crashed}[outcome]
}

func groups(r Report, failures []Failure) []Group {
	var kinds []Kind
	members := map[Kind][]int{}
	for i := range failures {
		kind := failures[i].Kind
		if !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
		members[kind] = append(members[kind], failures[i].Number-1)
	}
	all := make([]Group, len(kinds))
	for i, kind := range kinds {
		all[i] = Group{kind, len(members[kind]), sharedTraits(r, kind, members[kind])}
	}
	return all
}
