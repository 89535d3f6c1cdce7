package app

import (
	"cmp"
	"math/rand/v2"
	"strconv"
	"time"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/play"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/generate"
)

// freshSeed differs from one call to the next.
func freshSeed() string {
	return strconv.FormatUint(rand.Uint64(), 36)
}

// firstRound returns the round that the page's address asks for. A stored one
// goes on if it is that round, or if the address asks for none in particular.
func (s *session) firstRound() *play.Round {
	var asked solver.Puzzle
	switch {
	case s.asked.View == address.Play && s.asked.HasPuzzle():
		asked = s.asked.Puzzle
	case s.asked.View == address.Play && s.badLink:
		asked = examples[0].puzzle
	case s.asked.Seed != "" || s.asked.Level != "":
		asked = s.level.Puzzle(cmp.Or(s.asked.Seed, freshSeed()))
	case s.stored == nil:
		asked = s.level.Puzzle(freshSeed())
	default:
		return s.stored
	}
	if s.stored != nil && s.stored.Puzzle == asked {
		return s.stored
	}
	return play.New(asked, time.Now())
}

func (s *session) newRound(level generate.Level) {
	s.level, s.round, s.badLink = level, play.New(level.Puzzle(freshSeed()), time.Now()), false
}

func (s *session) moveKey(at solver.Placement) {
	s.round.Hover(at)
	s.releaseKey()
}

func (s *session) releaseKey() { s.round.Release(time.Now()) }
func (s *session) turnKey()    { s.moveKey(turned(s.round.At)) }
func (s *session) hint()       { s.round.Hint(time.Now()) }

// playShortcut handles a key of the Play view, and reports whether it was one.
func (s *session) playShortcut(key browser.Key) bool {
	switch down, right, isArrow := key.Arrow(); {
	case s.round.Over() || s.drag != nil:
		return false
	case isArrow:
		s.moveKey(moved(s.round.At, down, right))
	case key.Name == "r":
		s.turnKey()
	case key.Name == "h":
		s.hint()
	default:
		return false
	}
	s.announcement = locale.Faults(s.round.Puzzle, s.round.At)
	return true
}

// randomize loads a puzzle of the current sizes that opens, or narrowly does not.
func (s *session) randomize() {
	current, generator := s.editor.Committed(), generate.Opening
	if rand.IntN(2) == 0 {
		generator = generate.NearMiss
	}
	// One random puzzle takes the place of the last, or they would crowd drawings out of Recent.
	if current != s.random {
		s.shelf.Keep()
	}
	s.random = generator(current.Key.Size(), current.Lock.Size(), freshSeed())
	s.editor.Load(s.random)
}
