package app

import (
	"time"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/study"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

const (
	// studyDelay keeps the study of a large puzzle from starting at every move
	// of a stroke, only to be dropped at the next.
	studyDelay = 120 * time.Millisecond

	progressInterval = 200 * time.Millisecond
)

// background is the work that goes on between a user's actions.
type background struct {
	studying *solver.Puzzle
	running  *methodRun
	ticking  bool
}

// A methodRun is a method on its way through a large puzzle.
type methodRun struct {
	method       method.Method
	tries, limit int
}

// study works out the ways and the nearest miss of a large puzzle.
func (s *session) study() {
	p := s.editor.Puzzle()
	if s.editor.Answer().Study != nil {
		s.studying = nil
		return
	}
	if s.studying != nil && *s.studying == p {
		return
	}
	s.studying = &p
	time.AfterFunc(studyDelay, func() {
		if study := study.Paced(p, browser.Paced(func() bool { return s.studying == &p })); study != nil {
			s.editor.Learn(study)
			s.sync()
		}
	})
}

// runMethods runs the next method that Explain has no result for.
func (s *session) runMethods() {
	if s.view != address.Explain || s.running != nil || s.editor.Stroking() {
		return
	}
	m, pending := s.walk.Pending()
	if !pending {
		return
	}
	p, run := s.walk.Puzzle(), &methodRun{method: m}
	s.running = run
	wanted := func() bool {
		next, _ := s.walk.Pending()
		return s.view == address.Explain && s.editor.Puzzle() == p && next == m
	}
	time.AfterFunc(time.Millisecond, func() {
		proceed, shown := browser.Paced(wanted), time.Now()
		run.limit = puzzle.PlacementCount(p)
		result, finished := m.Run(p, func(tries int) bool {
			if tries%32 != 0 {
				return true // looking at the clock takes longer than most tries
			}
			if time.Since(shown) > progressInterval {
				run.tries, shown = tries, time.Now()
				s.sync()
			}
			return proceed()
		})
		if finished {
			s.walk.Learn(p, m, result)
		}
		s.running = nil
		s.sync()
	})
}

// keepPlaying sets the next tick of a walk that is playing.
func (s *session) keepPlaying() {
	if s.ticking || !s.walk.Playing() {
		return
	}
	s.ticking = true
	time.AfterFunc(s.walk.Interval(), func() {
		s.ticking = false
		s.walk.Tick()
		s.sync()
	})
}
