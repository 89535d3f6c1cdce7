// Package game holds the rules of opening a lock by hand: a round, its hints and
// score, a day's set, and how they are saved. It knows nothing of browsers.
package game

import (
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/solver"
)

// An Ending is how a round ended. Its value is the name in storage.
type Ending string

// The endings.
const (
	Ongoing     Ending = "ongoing"
	Opened      Ending = "opened"
	AlreadyOpen Ending = "already-open" // the lock has no grooves
	RightlyShut Ending = "rightly-shut" // the player said that it cannot open, and was right
	Revealed    Ending = "revealed"     // the player asked for the answer
)

// Rules are what differs between an easy round and a hard one.
type Rules struct {
	// Blind hides collisions and gaps until the player commits to a try.
	// Otherwise they show while the key moves, and letting go on a fit opens the lock.
	Blind bool
	Par   int
}

// Progress is how far a round has come, wherever its key lies.
type Progress struct {
	Score   Score
	Refuted bool // the player said that it cannot open, and was wrong
	Ending  Ending
}

// Over reports whether the round has ended.
func (p Progress) Over() bool { return p.Ending != Ongoing }

// Won reports whether the player has found the answer.
func (p Progress) Won() bool { return p.Ending == Opened || p.Ending == RightlyShut }

// A Round is the play on one puzzle.
type Round struct {
	Puzzle solver.Puzzle
	Rules  Rules
	Progress
	At solver.Placement // where the key is, also in the middle of a drag

	below bool             // the key starts below the lock, and not to its left
	rest  solver.Placement // where the key was last let go
	tried bool             // a try has failed at the placement rest

	study *study.Study       // nil until it is needed
	best  []solver.Placement // every fit, or else the nearest miss; nil until it is needed
}

// New starts a round with the key beside the lock.
func New(p solver.Puzzle, rules Rules) *Round {
	r := &Round{Puzzle: p, Rules: rules}
	r.Restart()
	return r
}

// Restart puts the key back beside the lock. The score stays, because the
// player still knows what the hints or the answer showed.
func (r *Round) Restart() {
	r.Ending = Ongoing
	if r.Puzzle.Lock.Grooves() == 0 {
		r.Ending = AlreadyOpen
	}
	r.put(r.Start())
}

// Start returns where the key begins: left of the lock or below it, with room between them.
func (r *Round) Start() solver.Placement {
	m, n := r.Puzzle.Key.Size(), r.Puzzle.Lock.Size()
	if r.below {
		return solver.Placement{Row: n + 2 + m/8, Col: (n - m) / 2} // the key's bow lies between them
	}
	return solver.Placement{Row: (n - m) / 2, Col: -m - 1}
}

// Park chooses where the key begins, to suit the screen. A key that is off the lock goes there.
func (r *Round) Park(below bool) {
	if below == r.below {
		return
	}
	r.below = below
	if start := r.Start(); !r.OnLock() {
		start.Turns = r.At.Turns
		r.put(start)
	}
}

// clamp keeps the key on the lock, or between the lock and its start.
func (r *Round) clamp(at solver.Placement) solver.Placement {
	first, last := r.Puzzle.Offsets()
	start := r.Start()
	return solver.Placement{
		Turns: at.Turns & 3,
		Row:   min(max(at.Row, first), max(last, start.Row)),
		Col:   min(max(at.Col, min(first, start.Col)), last),
	}
}

func (r *Round) put(at solver.Placement) { r.At, r.rest, r.tried = at, at, false }

// OnLock reports whether the key covers any cell of the lock.
func (r *Round) OnLock() bool { return r.At == puzzle.Clamp(r.Puzzle, r.At) }

func (r *Round) fits() bool {
	collisions, gaps := r.Puzzle.Faults(r.At)
	return len(collisions)+len(gaps) == 0
}

// Hover takes the key to a placement without letting go of it.
func (r *Round) Hover(at solver.Placement) {
	if !r.Over() {
		r.At = r.clamp(at)
	}
}

// Release lets go of the key. Unless the round is blind, a fit then opens the
// lock. Sweeping the key across the fit does not.
func (r *Round) Release() {
	if r.Over() || r.At == r.rest {
		return
	}
	r.put(r.At)
	if !r.Rules.Blind && r.fits() {
		r.Ending = Opened
	}
}

// Move takes the key to a placement and lets go of it.
func (r *Round) Move(to solver.Placement) {
	r.Hover(to)
	r.Release()
}

// Missed reports whether the key lies where a try has just failed.
func (r *Round) Missed() bool { return r.tried && r.At == r.rest }

// CanTry reports whether Try would do anything. A second press in the same place is free.
func (r *Round) CanTry() bool { return r.Rules.Blind && !r.Over() && r.OnLock() && !r.Missed() }

// Try commits to the placement: it opens the lock or counts as a wrong try.
func (r *Round) Try() {
	if !r.CanTry() {
		return
	}
	r.put(r.At)
	if r.fits() {
		r.Ending = Opened
		return
	}
	r.tried = true
	r.Score.Wrong++
}

// Marked reports whether the player may see the collisions and gaps where the key is.
func (r *Round) Marked() bool { return r.OnLock() && (!r.Rules.Blind || r.Over() || r.Missed()) }

// CanClaim reports whether ClaimShut would do anything.
func (r *Round) CanClaim() bool { return !r.Over() && !r.Refuted }

// ClaimShut judges the answer "It cannot open". A wrong claim counts as a wrong
// try, and the round goes on.
func (r *Round) ClaimShut() {
	switch {
	case !r.CanClaim():
	case r.Puzzle.Opens():
		r.Refuted = true
		r.Score.Wrong++
	default:
		r.end(RightlyShut)
	}
}

// Reveal gives up, and shows the answer.
func (r *Round) Reveal() {
	if !r.Over() {
		r.Score.SawAnswer = true
		r.end(Revealed)
	}
}

// end finishes the round with the key on the answer.
func (r *Round) end(ending Ending) {
	r.Ending = ending
	r.put(r.Goal())
}
