package editor

import (
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/study"
	"example.com/lockkey/solver"
)

// Answer returns what is known about the puzzle on screen.
func (e *Editor) Answer() study.Answer { return e.answer }

// Learn takes the study of a puzzle, unless the puzzle has changed since.
func (e *Editor) Learn(result *study.Study) {
	if result.Puzzle != e.Puzzle() {
		return
	}
	e.answer.Study = result
	if !e.byHand {
		e.ShowAnswer()
	}
}

// Shown returns the placement on show.
func (e *Editor) Shown() solver.Placement { return e.shown }

// ByHand reports whether the user has moved the key away from the solution.
func (e *Editor) ByHand() bool { return e.byHand }

// Way returns the index of the chosen way.
func (e *Editor) Way() int { return e.way }

// Solution returns the chosen way or the nearest miss, if that is known yet.
func (e *Editor) Solution() (solver.Placement, bool) {
	switch study := e.answer.Study; {
	case study == nil:
		return e.Puzzle().FirstFit()
	case len(study.Ways) > 0:
		return study.Ways[e.way], true
	default:
		return study.Nearest, true
	}
}

// ShowAnswer moves the key to the Solution. While that is not known,
// the key stays as near as it can to where it was.
func (e *Editor) ShowAnswer() {
	e.byHand = false
	if at, ok := e.Solution(); ok {
		e.shown = at
	} else {
		e.shown = puzzle.Clamp(e.Puzzle(), e.shown)
	}
}

// StepWay shows a later or an earlier way, wrapping around at the ends.
func (e *Editor) StepWay(by int) {
	if study := e.answer.Study; study != nil && len(study.Ways) > 0 {
		count := len(study.Ways)
		e.way = ((e.way+by)%count + count) % count
	}
	e.ShowAnswer()
}

// Place moves the key by hand, as far as it still overlaps the lock.
func (e *Editor) Place(at solver.Placement) {
	e.shown = puzzle.Clamp(e.Puzzle(), at)
	solution, known := e.Solution()
	e.byHand = !known || e.shown != solution
}

// show puts a puzzle on screen. The verdict is always worked out at once, and
// the study too where that takes no more than about a millisecond.
func (e *Editor) show(p solver.Puzzle) {
	if p == e.Puzzle() {
		return
	}
	e.answer, e.way = study.Answer{Puzzle: p, Opens: p.Opens()}, 0
	if p.Key.Size()+p.Lock.Size() <= 2*puzzle.ContestMax {
		e.answer.Study = study.Of(p)
	}
	e.ShowAnswer()
}
