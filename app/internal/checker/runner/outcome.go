package runner

import (
	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// Work counts rounds: a round is one pass through a loop, or one call. Every limit
// is in rounds, so that no verdict depends on the machine or on a pause.
type Work int64

// Pace returns about how much work a laptop does in a second.
func Pace(l diagnose.Language) Work { return Work(language.Of(l).Pace) }

// Limit returns how much work a call may do on a puzzle. The usual solutions' work grows with the
// fourth power of the side. On the contest's largest, the limit is about a minute of a laptop's.
func Limit(l diagnose.Language, p solver.Puzzle) Work {
	const least, largestSide = 5e6, 20
	side := Work(min(max(p.Lock.Size(), p.Key.Size()), largestSide))
	return least + Pace(l)*side*side*side*side/2500
}

// An Outcome is how a source did on a case.
type Outcome int

// The outcomes.
const (
	Right Outcome = iota
	Wrong
	NotBoolean
	Threw   // also a syntax error, or no solution at all
	TooDeep // it ran out of the browser's stack
	TooSlow // it reached its limit of work
	OutOfMemory
	BrokeDown // the worker hung, or crashed for an unknown reason
)

// isOurs reports whether an outcome is a limit of ours that right code may reach on a puzzle.
// On the smallest locks, only code that runs away reaches any.
func (o Outcome) isOurs(p solver.Puzzle) bool {
	const smallestSides = 4
	return o == BrokeDown || o >= TooDeep && max(p.Lock.Size(), p.Key.Size()) > smallestSides
}

// answer returns what a report says of the outcome. A limit of ours is never held against the code.
func (o Outcome) answer(p solver.Puzzle) diagnose.Answer {
	if o.isOurs(p) {
		return diagnose.NotRun
	}
	right, wrong := diagnose.ReturnedFalse, diagnose.ReturnedTrue
	if p.Opens() {
		right, wrong = wrong, right
	}
	return [...]diagnose.Answer{
		Right: right, Wrong: wrong, NotBoolean: diagnose.ReturnedOther,
		Threw: diagnose.Threw, TooDeep: diagnose.Threw, TooSlow: diagnose.TooSlow, OutOfMemory: diagnose.Died,
	}[o]
}
