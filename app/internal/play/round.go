// Package play holds a round in which someone opens a lock by hand. It knows
// nothing of browsers.
package play

import (
	"time"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// An Ending is how a round ended, by the name that is stored.
type Ending string

// The endings.
const (
	Ongoing     Ending = "ongoing"
	Opened      Ending = "opened"
	AlreadyOpen Ending = "already-open"
	RightlyShut Ending = "rightly-shut" // "It cannot open", and it cannot
	WronglyShut Ending = "wrongly-shut"
	Revealed    Ending = "revealed" // by the last hint
)

// The hints, in the order in which they come.
const (
	TurnHint = 1 + iota
	GrooveHint
	AnswerHint
)

// A Round is one go at one puzzle.
type Round struct {
	Puzzle         solver.Puzzle
	At             solver.Placement // where the key is, in the middle of a drag too
	Moves, Hints   int
	Ending         Ending
	Started, Ended time.Time

	rest solver.Placement // where the last move left the key
	best *solver.Placement
}

// New starts a round with the key somewhere that it does not fit.
func New(p solver.Puzzle, now time.Time) *Round {
	at := start(p)
	r := &Round{Puzzle: p, At: at, rest: at, Ending: Ongoing, Started: now}
	if p.Lock.Grooves() == 0 {
		r.end(AlreadyOpen, now)
	}
	return r
}

// start is as far to the top left as the key is still in sight, where it hides
// the least of the lock. It moves aside if that is a fit.
func start(p solver.Puzzle) solver.Placement {
	at := puzzle.Clamp(p, solver.Placement{Row: -puzzle.Margin(p), Col: -puzzle.Margin(p)})
	for _, shift := range []int{0, 1, 2} {
		if shifted := puzzle.Clamp(p, solver.Placement{Row: at.Row, Col: at.Col + shift}); !fits(p, shifted) {
			return shifted
		}
	}
	return solver.Placement{Row: at.Row, Col: -p.Key.Size()}
}

func fits(p solver.Puzzle, at solver.Placement) bool {
	collisions, gaps := p.Faults(at)
	return len(collisions)+len(gaps) == 0
}

// Over reports whether the round has ended.
func (r *Round) Over() bool { return r.Ending != Ongoing }

// Hover takes the key to a placement without letting go of it.
func (r *Round) Hover(at solver.Placement) {
	if !r.Over() {
		r.At = puzzle.Clamp(r.Puzzle, at)
	}
}

// Release lets go of the key. Only that can open the lock, so sweeping the key
// across it does not.
func (r *Round) Release(now time.Time) {
	if r.Over() || r.At == r.rest {
		return
	}
	r.rest = r.At
	r.Moves++
	if fits(r.Puzzle, r.At) {
		r.end(Opened, now)
	}
}

// ClaimShut judges the answer "It cannot open".
func (r *Round) ClaimShut(now time.Time) {
	if r.Puzzle.Opens() {
		r.reveal(WronglyShut, now)
	} else {
		r.reveal(RightlyShut, now)
	}
}

// Hint gives the next one.
func (r *Round) Hint(now time.Time) {
	if r.Over() {
		return
	}
	if r.Hints++; r.Hints == AnswerHint {
		r.reveal(Revealed, now)
	}
}

func (r *Round) reveal(ending Ending, now time.Time) {
	if !r.Over() {
		r.At, r.rest = r.Best(), r.Best()
		r.end(ending, now)
	}
}

func (r *Round) end(ending Ending, now time.Time) { r.Ending, r.Ended = ending, now }

// Took returns the time from the start of the round to its end.
func (r *Round) Took() time.Duration { return max(r.Ended.Sub(r.Started), 0) }

// Best returns what the hints lead to: the first fit, or else the nearest miss,
// so that the early hints do not tell whether there is a fit.
func (r *Round) Best() solver.Placement {
	if r.best == nil {
		best, _ := r.Puzzle.NearestMiss()
		r.best = &best
	}
	return *r.best
}

// Match returns a groove, and where the bump that fills it at Best lies now.
// There is none if the key fills no groove even there.
func (r *Round) Match() (groove, bump solver.Cell, ok bool) {
	best, n := r.Best(), r.Puzzle.Lock.Size()
	key := r.Puzzle.Key.Turn(best.Turns)
	for i := range n * n {
		groove = solver.Cell{Row: i / n, Col: i % n}
		bump = solver.Cell{Row: groove.Row - best.Row, Col: groove.Col - best.Col}
		if !r.Puzzle.Lock.Bump(groove.Row, groove.Col) && key.Bump(bump.Row, bump.Col) {
			bump = puzzle.Landing(key, bump, r.At.Turns-best.Turns)
			return groove, solver.Cell{Row: r.At.Row + bump.Row, Col: r.At.Col + bump.Col}, true
		}
	}
	return solver.Cell{}, solver.Cell{}, false
}
