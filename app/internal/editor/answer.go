package editor

import (
	"math"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// An Answer is what is known about a puzzle.
type Answer struct {
	Puzzle solver.Puzzle
	Opens  bool
	Study  *Study // nil until a large puzzle has been studied
}

// A Study holds what takes a look at every placement.
type Study struct {
	Puzzle  solver.Puzzle
	Wrong   []uint16 // the number of wrong cells of each placement, in order
	Ways    []solver.Placement
	Nearest solver.Placement // the first fit, if there is one
	Miss    solver.Score     // the score of Nearest
	Reason  Reason
}

// A Reason explains a verdict.
type Reason int

// The reasons. Of those for staying shut, the first that holds is given.
const (
	Fits           Reason = iota
	NoGrooves             // open already, and the key can lie somewhere too
	Disputed              // open already, but the key collides everywhere
	TooFewBumps           // fewer bumps than the lock has grooves
	OutOfReach            // grooves further apart than the key is wide
	OnlyMirrorFits        // the flipped key would fit
	SpareBump             // every placement without a gap has a collision
	WrongShape            // every placement has a gap
)

// NewStudy looks at every placement of p. Now and then it calls proceed, which
// may pause, and gives up with nil if that reports false.
func NewStudy(p solver.Puzzle, proceed func() bool) *Study {
	s := &Study{Puzzle: p, Wrong: make([]uint16, 0, PlacementCount(p)), Miss: solver.Score{Gaps: math.MaxInt32}}
	fillable := false
	first, _ := p.Offsets()
	for at, score := range p.Scores() {
		if at.Col == first && !proceed() {
			return nil
		}
		s.Wrong = append(s.Wrong, uint16(score.Wrong()))
		if score.Nearer(s.Miss) {
			s.Nearest, s.Miss = at, score
		}
		fillable = fillable || score.Gaps == 0
	}
	fits := s.Miss.Wrong() == 0
	if fits {
		s.Ways = p.Ways()
	}
	s.Reason = explain(p, fits, fillable)
	return s
}

// Span returns how many offsets a placement can have in each direction.
func Span(p solver.Puzzle) int {
	first, last := p.Offsets()
	return last - first + 1
}

// PlacementCount returns how many placements p has.
func PlacementCount(p solver.Puzzle) int { return 4 * Span(p) * Span(p) }

// StudyAtOnce is NewStudy without a pause.
func StudyAtOnce(p solver.Puzzle) *Study { return NewStudy(p, func() bool { return true }) }

func explain(p solver.Puzzle, fits, fillable bool) Reason {
	grooves := p.Lock.Grooves()
	switch {
	case grooves == 0 && fits:
		return NoGrooves
	case grooves == 0:
		return Disputed
	case fits:
		return Fits
	case p.Key.Bumps() < grooves:
		return TooFewBumps
	case GrooveSpan(p.Lock) > p.Key.Size():
		return OutOfReach
	case Key.Set(p, Flip(Key, p.Key)).Opens():
		return OnlyMirrorFits
	case fillable:
		return SpareBump
	default:
		return WrongShape
	}
}

// GrooveSpan returns the longer side of the box around a lock's grooves.
func GrooveSpan(lock solver.Grid) int {
	grooves, _ := method.FindGrooves(lock)
	return grooves.Span()
}

// The contest's limits on both sizes.
const (
	ContestMin = 3
	ContestMax = 20
)

// WithinContest reports whether the contest could have set this puzzle.
func WithinContest(p solver.Puzzle) bool {
	m, n := p.Key.Size(), p.Lock.Size()
	return ContestMin <= m && m <= n && n <= ContestMax
}
