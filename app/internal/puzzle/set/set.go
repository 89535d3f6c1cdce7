// Package set holds a list of puzzles that someone has put together, and the code that carries it in a link.
package set

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"example.com/lockkey/solver"
)

// The limits of a set.
const (
	MaxPuzzles = 20
	MaxTitle   = 60 // characters

	// maxPuzzleDigits keeps a link under about 4,000 characters, which servers and chat apps
	// let through. Twenty puzzles of the contest's largest size fit.
	maxPuzzleDigits = 3600
)

// The reasons why a set does not take a puzzle.
var (
	ErrTwice    = errors.New("the puzzle is in the set already")
	ErrFull     = errors.New("the set is full")
	ErrTooLarge = errors.New("the set would be too large for a link")
)

// A Set is puzzles in an order, with a title. No method changes it.
type Set struct {
	Title   string // as CleanTitle leaves it
	Blind   bool   // collisions and gaps show only after a try
	Puzzles []solver.Puzzle
}

// CleanTitle makes text one line of at most MaxTitle characters. It drops the
// controls, among them those that would reverse the text around the title.
func CleanTitle(text string) string {
	visible := strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return -1
		}
		return r
	}, text)
	title := []rune(strings.Join(strings.Fields(visible), " "))
	return strings.TrimSpace(string(title[:min(len(title), MaxTitle)]))
}

// With returns the set with one more puzzle at its end.
func (s Set) With(p solver.Puzzle) (Set, error) { return s.holding(append(slices.Clone(s.Puzzles), p)) }

// Replacing returns the set with a puzzle in the place of another, or at the end if that one is gone.
func (s Set) Replacing(old, p solver.Puzzle) (Set, error) {
	i := slices.Index(s.Puzzles, old)
	if i < 0 {
		return s.With(p)
	}
	return s.holding(slices.Replace(slices.Clone(s.Puzzles), i, i+1, p))
}

// Without returns the set without a puzzle.
func (s Set) Without(p solver.Puzzle) Set {
	s.Puzzles = slices.DeleteFunc(slices.Clone(s.Puzzles), func(other solver.Puzzle) bool { return other == p })
	return s
}

// Moving returns the set with a puzzle one place earlier (-1) or later (+1), if there is such a place.
func (s Set) Moving(p solver.Puzzle, by int) Set {
	if from := slices.Index(s.Puzzles, p); from >= 0 && from+by >= 0 && from+by < len(s.Puzzles) {
		s.Puzzles = slices.Clone(s.Puzzles)
		s.Puzzles[from], s.Puzzles[from+by] = s.Puzzles[from+by], p
	}
	return s
}

// holding returns the set with other puzzles. If they break a limit, it returns the set as it is.
func (s Set) holding(puzzles []solver.Puzzle) (Set, error) {
	digits := 0
	for i, p := range puzzles {
		if slices.Index(puzzles, p) < i {
			return s, ErrTwice
		}
		digits += len(puzzleField(p))
	}
	switch {
	case len(puzzles) > MaxPuzzles:
		return s, ErrFull
	case digits > maxPuzzleDigits:
		return s, ErrTooLarge
	}
	s.Puzzles = puzzles
	return s, nil
}
