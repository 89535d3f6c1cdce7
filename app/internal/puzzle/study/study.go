// Package study scores every placement of a puzzle, to find its ways, its
// nearest miss and the reason for its verdict.
package study

import (
	"slices"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// An Answer is what is known about a puzzle so far.
type Answer struct {
	Puzzle solver.Puzzle
	Opens  bool
	Study  *Study // nil until a large puzzle has been studied in the background
}

// A Study holds the facts that need the score of every placement.
type Study struct {
	Puzzle     solver.Puzzle
	Wrong      []uint16 // collisions plus gaps of each placement, in order
	Ways       []solver.Placement
	NearMisses []solver.Placement // those that are off by one cell first
	Nearest    solver.Placement   // the nearest miss, or the first fit if there is one
	Miss       solver.Score       // the score of Nearest
	Reason     Reason
}

// NearMiss is the most collisions and gaps that a near miss has.
const NearMiss = 2

// A Reason explains a verdict.
type Reason int

// The reasons. If several explain why a lock stays shut, the first is given.
const (
	Fits           Reason = iota
	NoGrooves             // open already, and the key can lie somewhere too
	Disputed              // open already, but the key collides everywhere
	TooFewBumps           // fewer bumps than the lock has grooves
	OutOfReach            // grooves further apart than the key is wide
	OnlyMirrorFits        // the key's mirror image would fit
	SpareBump             // every placement without a gap has a collision
	WrongShape            // every placement has a gap
)

// Of studies p without a pause.
func Of(p solver.Puzzle) *Study { return Paced(p, func() bool { return true }) }

// Paced studies p and calls proceed before each row of placements. Proceed may
// pause; if it returns false, Paced gives up and returns nil.
func Paced(p solver.Puzzle, proceed func() bool) *Study {
	s := &Study{Puzzle: p, Wrong: make([]uint16, 0, puzzle.PlacementCount(p))}
	fillable := false
	var offBy [NearMiss + 1][]solver.Placement
	first, _ := p.Offsets()
	s.Nearest, s.Miss = solver.Nearest(func(yield func(solver.Placement, solver.Score) bool) {
		for at, score := range p.Scores() {
			if at.Col == first && !proceed() || !yield(at, score) {
				return
			}
			s.Wrong = append(s.Wrong, uint16(score.Wrong()))
			if wrong := score.Wrong(); wrong > 0 && wrong <= NearMiss {
				offBy[wrong] = append(offBy[wrong], at)
			}
			fillable = fillable || score.Gaps == 0
		}
	})
	if len(s.Wrong) < puzzle.PlacementCount(p) {
		return nil
	}
	s.NearMisses = slices.Concat(offBy[:]...)
	fits := s.Miss.Wrong() == 0
	if fits {
		s.Ways = p.Ways()
	}
	s.Reason = reason(p, fits, fillable)
	return s
}

// FittingTurns returns each number of quarter turns at which the key fits. Unlike Ways, it keeps
// the turns of a symmetric key apart.
func (s *Study) FittingTurns() (turns []int) {
	perTurn := len(s.Wrong) / 4
	for turn := range 4 {
		if slices.Contains(s.Wrong[turn*perTurn:(turn+1)*perTurn], 0) {
			turns = append(turns, turn)
		}
	}
	return turns
}

func reason(p solver.Puzzle, fits, fillable bool) Reason {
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
	case puzzle.GrooveSpan(p.Lock) > p.Key.Size():
		return OutOfReach
	case puzzle.Key.Set(p, p.Key.Mirror()).Opens():
		return OnlyMirrorFits
	case fillable:
		return SpareBump
	default:
		return WrongShape
	}
}
