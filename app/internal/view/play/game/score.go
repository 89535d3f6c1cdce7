package game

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
