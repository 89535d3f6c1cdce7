package diagnose

// An Answer is what a solution did on one case.
type Answer int

// The answers.
const (
	NotRun Answer = iota
	ReturnedTrue
	ReturnedFalse
	ReturnedOther // None, undefined or anything else that is no boolean
	Threw
	TooSlow
	Died // it took its process down, for example by running out of memory
)

// NewReport returns the report that a kit would print for a solution that gave
// these answers to [Cases], in order. Cases without an answer were not run.
func NewReport(answers []Answer) Report {
	cases := loadSet(currentVersion, false).cases
	answers = answers[:min(len(answers), len(cases))]
	for len(answers) > 0 && answers[len(answers)-1] == NotRun {
		answers = answers[:len(answers)-1]
	}
	outcomes := make([]byte, len(answers))
	for i, a := range answers {
		outcomes[i] = a.outcome(cases[i].Opens)
	}
	return Report{currentVersion, fromKit, string(outcomes)}
}

func (a Answer) outcome(opens bool) byte {
	switch a {
	case ReturnedTrue, ReturnedFalse:
		if (a == ReturnedTrue) == opens {
			return right
		}
		return wrongAnswer
	case ReturnedOther:
		return notBoolean
	case Threw:
		return threw
	case TooSlow:
		return timedOut
	case Died:
		return crashed
	default:
		return unknown
	}
}
