package game

import (
	"strconv"

	"example.com/lockkey/solver/notation"
)

// AnswerCost is what seeing the answer adds to a score.
const AnswerCost = 5

// A Score counts mistakes and help. Moves and time are left out, so it is the
// same by mouse, finger and keyboard.
type Score struct {
	Wrong     int // tries that did not fit, and a wrong "It cannot open"
	Hints     int
	SawAnswer bool
}

// Points returns the score as one number. Lower is better.
func (s Score) Points() int {
	points := s.Wrong + s.Hints
	if s.SawAnswer {
		points += AnswerCost
	}
	return points
}

// A Grade sums up a score in one colour.
type Grade string

// The grades.
const (
	Clean  Grade = "clean"
	Helped Grade = "helped" // by wrong tries or hints
	GaveUp Grade = "gave-up"
)

// Grade returns the score's grade.
func (s Score) Grade() Grade {
	switch {
	case s.SawAnswer:
		return GaveUp
	case s.Points() > 0:
		return Helped
	default:
		return Clean
	}
}

// A Target is a score to beat, as a link carries it. Anyone can write one, so it
// is only the sender's word. The zero Target is none.
type Target struct {
	Points int
	Valid  bool
}

// ParseTarget reads what String writes. Anything else gives no target.
func ParseTarget(code string) Target {
	body, intact := notation.Unseal(notation.LeadingDigits(code))
	points, err := strconv.ParseUint(body, 10, 16)
	if !intact || err != nil {
		return Target{}
	}
	return Target{int(points), true}
}

// String returns the points and a checksum, so that a link that is cut off or
// mistyped does not show another score. It returns "" for no target.
func (t Target) String() string {
	if !t.Valid {
		return ""
	}
	return notation.Seal(strconv.Itoa(t.Points))
}
