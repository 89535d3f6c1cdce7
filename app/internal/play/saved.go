package play

import (
	"fmt"
	"slices"
	"time"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver/notation"
)

// Entry names the stored round. Another format takes another name.
const Entry = "lockkey.round.v1"

// String returns the round as it is stored. A drag in progress is left out.
func (r *Round) String() string {
	return fmt.Sprintf("%s %d %d %d %d %d %s %d %d", notation.Encode(r.Puzzle), r.rest.Turns, r.rest.Row, r.rest.Col,
		r.Moves, r.Hints, r.Ending, r.Started.UnixMilli(), r.Took().Milliseconds())
}

// Parse reads a stored round, or returns nil if the text is none.
func Parse(text string) *Round {
	var r Round
	var code string
	var started, took int64
	_, err := fmt.Sscan(text, &code, &r.At.Turns, &r.At.Row, &r.At.Col, &r.Moves, &r.Hints, &r.Ending, &started, &took)
	if err != nil {
		return nil
	}
	r.Puzzle, err = notation.Decode(code)
	endings := []Ending{Ongoing, Opened, AlreadyOpen, RightlyShut, WronglyShut, Revealed}
	if err != nil || !slices.Contains(endings, r.Ending) || r.Moves < 0 || r.Hints < 0 || r.Hints > AnswerHint ||
		r.At != puzzle.Clamp(r.Puzzle, r.At) && r.At != start(r.Puzzle) {
		return nil
	}
	r.rest, r.Started = r.At, time.UnixMilli(started)
	if r.Over() {
		r.Ended = time.UnixMilli(started + took)
	}
	return &r
}
