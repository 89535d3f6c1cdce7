package editor

import (
	"slices"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/solver"
)

// Answer returns what is known about the puzzle on screen. The verdict is always
// there, and the study too where that takes no more than about a millisecond.
func (e *Editor) Answer() study.Answer {
	if p := e.onScreen; e.answer.Puzzle != p {
		e.answer = study.Answer{Puzzle: p, Opens: p.Opens()}
		if p.Key.Size()+p.Lock.Size() <= 2*puzzle.ContestMax {
			e.answer.Study = study.Of(p)
		}
		e.settleKey()
	}
	return e.answer
}

// Learn stores the result of a background study, unless the puzzle has changed since it began.
func (e *Editor) Learn(result *study.Study) {
	if result.Puzzle == e.Answer().Puzzle {
		e.answer.Study = result
		e.settleKey()
	}
}

// settleKey follows a new answer. The key goes to the solution unless the user has placed it.
// A parked key waits for as long as the lock has no grooves.
func (e *Editor) settleKey() {
	parked := e.parked
	if e.placed && (!parked || e.onScreen.Lock.Grooves() == 0) {
		e.Place(e.shown)
		e.parked = parked
	} else {
		e.ShowAnswer()
	}
}

// Shown returns the placement on show.
func (e *Editor) Shown() solver.Placement {
	e.Answer()
	return e.shown
}

// ByHand reports whether the user has put the key somewhere other than the solution.
func (e *Editor) ByHand() bool {
	solution, known := e.Solution()
	return e.placed && (!known || e.shown != solution)
}

// Way returns the index of the chosen way.
func (e *Editor) Way() int {
	e.Answer()
	return e.way
}

// Solution returns the chosen way or the nearest miss, if that is known yet. A
// lock that is open without any fit misses nothing, so the key lies beside it.
func (e *Editor) Solution() (solver.Placement, bool) {
	switch studied := e.Answer().Study; {
	case studied == nil:
		return e.Puzzle().FirstFit()
	case len(studied.Ways) > 0:
		return studied.Ways[e.way], true
	case studied.Reason == study.Disputed:
		return solver.Placement{Col: -e.Puzzle().Key.Size()}, true
	default:
		return studied.Nearest, true
	}
}

// ShowAnswer moves the key to the Solution. While that is not known,
// the key stays as near as it can to where it was.
func (e *Editor) ShowAnswer() {
	e.placed = false
	if at, ok := e.Solution(); ok {
		e.shown = at
	} else {
		e.shown = puzzle.Clamp(e.Puzzle(), e.shown)
	}
}

// StepWay shows a later or an earlier way, wrapping around at the ends.
func (e *Editor) StepWay(by int) {
	if studied := e.Answer().Study; studied != nil && len(studied.Ways) > 0 {
		count := len(studied.Ways)
		e.way = ((e.way+by)%count + count) % count
	}
	e.ShowAnswer()
}

// Place moves the key by hand, as far as it still overlaps the lock. If that is
// one of the ways, it becomes the chosen one.
func (e *Editor) Place(at solver.Placement) {
	studied := e.Answer().Study
	e.shown, e.placed, e.parked = puzzle.Clamp(e.Puzzle(), at), true, false
	if studied != nil {
		if way := slices.Index(studied.Ways, e.shown); way >= 0 {
			e.way = way
		}
	}
}

// ShowsDefault reports whether the key lies where a link without a placement would put it.
func (e *Editor) ShowsDefault() bool { return !e.ByHand() && e.Way() == 0 }

// CutLock makes the placement on show a fit, as one step: the lock gets a groove
// under each bump of the key, and nowhere else.
func (e *Editor) CutLock() {
	at := e.Shown()
	key := e.Grid(puzzle.Key).Turn(at.Turns)
	e.Apply(puzzle.Lock, func(_ puzzle.Side, lock solver.Grid) solver.Grid {
		return solver.NewGrid(lock.Size(), func(r, c int) bool { return !key.Bump(r-at.Row, c-at.Col) })
	})
	e.Place(at)
}

// show puts a puzzle on screen. It solves nothing, so that a stroke can be painted first.
func (e *Editor) show(p solver.Puzzle) {
	if p != e.onScreen {
		e.onScreen, e.answer, e.way = p, study.Answer{}, 0
	}
}

// startAfresh forgets where the key was put on the last puzzle. On a blank
// one the key starts in the middle of the lock, ready for the first cut.
func (e *Editor) startAfresh() {
	p := e.onScreen
	e.ShowAnswer()
	if puzzle.Marks(p) == 0 {
		middle := (p.Lock.Size() - p.Key.Size()) / 2
		e.Place(solver.Placement{Row: middle, Col: middle})
		e.parked = true
	}
}
