package paste

import (
	"strings"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

// A Case is a puzzle, with the answer that the text expects of it.
type Case struct {
	Puzzle solver.Puzzle
	Opens  bool // kept here, since a list of cases is drawn at every move of a stroke
	Stated Stated
}

// NewCase solves a puzzle and returns it as a case.
func NewCase(p solver.Puzzle, stated Stated) Case {
	return Case{Puzzle: p, Opens: p.Opens(), Stated: stated}
}

// Stated is the answer that a text expects.
type Stated int

// What a text can state.
const (
	Unstated Stated = iota
	StatedTrue
	StatedFalse
)

// Contradicted reports whether the text expects the wrong answer.
func (c Case) Contradicted() bool {
	return c.Stated != Unstated && (c.Stated == StatedTrue) != c.Opens
}

// Swapped returns the cases with each key as the lock, and each lock as the key.
func Swapped(cases []Case) []Case {
	swapped := make([]Case, len(cases))
	for i, c := range cases {
		swapped[i] = NewCase(solver.Puzzle{Key: c.Puzzle.Lock, Lock: c.Puzzle.Key}, c.Stated)
	}
	return swapped
}

// statedMarks follow a code in a saved list, by [Stated].
var statedMarks = [...]string{Unstated: "", StatedTrue: ":true", StatedFalse: ":false"}

// FormatCases writes a list of cases for storage, as docs/links.md describes.
func FormatCases(cases []Case) string {
	saved := make([]string, len(cases))
	for i, c := range cases {
		saved[i] = notation.Encode(c.Puzzle) + statedMarks[c.Stated]
	}
	return strings.Join(saved, " ")
}

// ParseCases reads what FormatCases wrote. It returns nil for anything else.
func ParseCases(text string) (cases []Case) {
	for saved := range strings.FieldsSeq(text) {
		code, answer, _ := strings.Cut(saved, ":")
		p, err := notation.Decode(code)
		if err != nil || len(cases) == MaxCases {
			return nil
		}
		cases = append(cases, NewCase(p, statedBy[answer]))
	}
	return cases
}
