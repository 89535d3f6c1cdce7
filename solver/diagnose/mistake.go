package diagnose

import (
	"slices"
	"sync"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose/internal/wrong"
)

// A Mistake is a common way to get the problem wrong.
type Mistake struct {
	Name           string
	Counterexample Case // a smallest one
}

// Evidence is the placement that a wrong search misses or wrongly accepts.
type Evidence struct {
	Slip   Slip
	Puzzle solver.Puzzle // with the key as that search has it
	At     solver.Placement
}

// A Slip is what a wrong search does with a placement.
type Slip int

// The slips.
const (
	Missed   Slip = iota // it is a fit
	Accepted             // it has a collision or a gap
	Mirrored             // it is accepted, with the key's mirror image
	Garbled              // it is accepted, with a key that is no turn of the real one
)

// Mistakes returns the common mistakes: in moving the key, in turning it, in
// checking a try, and then the rest.
func Mistakes() []Mistake { return slices.Clone(mistakes()) }

var mistakes = sync.OnceValue(func() []Mistake {
	counterexamples := unpack(embedded("sets/counterexamples.txt"))
	var all []Mistake
	for i, m := range wrong.Mistakes() {
		all = append(all, Mistake{m.Name, counterexamples[i]})
	}
	return all
})

// nameMistake looks for the mistakes whose models fail the same cases as the report.
// It reports whether they clearly point to a fault in how a try is judged.
func (d *Diagnosis) nameMistake(r Report) (misjudges bool) {
	withGrooves, _ := splitByGrooves(d.Failures)
	var matches []Mistake
	var classic []int // the matches that the quick cases were chosen for
	var explained int
	var evidence *Evidence
	for i, m := range wrong.Mistakes() {
		for j, v := range m.Variants {
			predicted := predictedFailures(r, r.set().predictions[m.Name][j])
			if predicted == 0 || isSmallMinority(predicted, len(withGrooves)) {
				continue
			}
			if m.Since == quickVersion {
				classic = append(classic, len(matches))
			}
			matches, explained = append(matches, mistakes()[i]), predicted
			evidence, misjudges = findEvidence(m, v, d.Failures[0]), v.Misjudges()
			break
		}
	}
	if len(matches) == 1 {
		d.Mistake, d.Explained, d.Evidence = &matches[0], explained, evidence
		return misjudges && !d.Tentative()
	}
	d.Candidates = matches
	// The quick cases were chosen for set 1's mistakes. A released link to ticks must
	// keep its data-mistake, even if newer mistakes match too.
	if d.Quick && len(d.Patterns) == 0 && len(classic) == 1 {
		d.Mistake = &matches[classic[0]]
	}
	return false
}

// predictedFailures counts the report's failures that a variant has too. It
// returns 0 as soon as the two disagree on a case.
func predictedFailures(r Report, prediction wrong.Prediction) int {
	set, count := r.set(), 0
	for i, outcome := range []byte(r.outcomes) {
		// Any code can run out of time or memory on a large case.
		if i >= set.small && (outcome == timedOut || outcome == crashed || outcome == unknown) {
			continue
		}
		predicted := prediction.On(i)
		if r.origin == fromTicks && predicted.Failed() {
			predicted = wrong.AnyFailure
		}
		if !agrees(predicted, outcome) {
			return 0
		}
		if predicted.Failed() {
			count++
		}
	}
	return count
}

func agrees(predicted wrong.Outcome, outcome byte) bool {
	switch predicted {
	case wrong.Right:
		return outcome == right
	case wrong.WrongAnswer:
		return outcome == wrongAnswer
	case wrong.NoAnswer:
		return outcome == notBoolean
	case wrong.AnyFailure:
		return outcome != right
	default:
		return true
	}
}

// findEvidence returns nil unless the variant's search gives the same wrong answer.
func findEvidence(m wrong.Mistake, v wrong.Variant, f Failure) *Evidence {
	p := f.Puzzle
	if f.Kind != WrongTrue && f.Kind != WrongFalse || !v.Searches(p) || m.Outcome(v, p) != wrong.WrongAnswer {
		return nil
	}
	if at, fits := p.FirstFit(); fits {
		return &Evidence{Missed, p, at}
	}
	try, _ := v.Search(p)
	e := Evidence{Garbled, solver.Puzzle{Key: try.Key, Lock: p.Lock}, solver.Placement{Row: try.Row, Col: try.Col}}
	for turns := range 4 {
		if e.At.Turns = turns; p.Key.Turn(turns) == try.Key {
			return &Evidence{Accepted, p, e.At}
		}
		if p.Key.Mirror().Turn(turns) == try.Key {
			e.Slip = Mirrored
		}
	}
	e.At.Turns = 0
	return &e
}
