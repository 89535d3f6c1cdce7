package diagnose

import (
	"slices"
	"sync"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose/internal/wrong"
)

// A Mistake is a classic way to get the problem wrong.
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
	Garbled              // it is accepted, with a key that a faulty turn has made
)

// Mistakes returns the classic mistakes: of range, of turning, then of checking.
func Mistakes() []Mistake { return slices.Clone(mistakes()) }

var mistakes = sync.OnceValue(func() []Mistake {
	counterexamples := unpack(embedded("sets/counterexamples.txt"))
	var all []Mistake
	for i, m := range wrong.Mistakes() {
		all = append(all, Mistake{m.Name, counterexamples[i]})
	}
	return all
})

func (d *Diagnosis) nameMistake(r Report) {
	set := r.set()
	if len(r.outcomes) < set.small {
		return
	}
	var matches []Mistake
	var evidence *Evidence
	failed := set.failed
	for i, m := range wrong.Mistakes() {
		variant := slices.IndexFunc(failed[:len(m.Variants)], func(marks string) bool { return failsExactly(r, m, marks) })
		if variant >= 0 {
			matches = append(matches, mistakes()[i])
			if first := d.Failures[0]; failed[variant][first.Number-1] == 'x' {
				evidence = findEvidence(m.Variants[variant], first.Puzzle)
			}
		}
		failed = failed[len(m.Variants):]
	}
	if len(matches) == 1 {
		d.Mistake, d.Evidence = &matches[0], evidence
	} else {
		d.Candidates = matches
	}
}

// failsExactly reports whether a report's failures are those marked for a variant.
func failsExactly(r Report, m wrong.Mistake, marks string) bool {
	set := r.set()
	for i, outcome := range []byte(r.outcomes) {
		unanswered := outcome == timedOut || outcome == crashed || outcome == unknown
		if i >= set.small && unanswered || !m.ShowsOn(set.cases[i].Puzzle) {
			continue
		}
		var same bool
		switch {
		case marks[i] != 'x':
			same = outcome == right
		case m.Name == wrong.NoGroovesFails:
			same = outcome != right && outcome != unknown
		default:
			same = outcome == wrongAnswer
		}
		if !same {
			return false
		}
	}
	return true
}

func findEvidence(v wrong.Variant, p solver.Puzzle) *Evidence {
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
