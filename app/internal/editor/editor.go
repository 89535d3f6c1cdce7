// Package editor holds the puzzle that someone is working on: its history, the
// stroke in progress and the placement that is shown. It knows nothing of browsers.
package editor

import (
	"slices"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/study"
	"example.com/lockkey/solver"
)

// maxSteps bounds the history, at about a kilobyte a step.
const maxSteps = 1000

// An Editor is a list of puzzles and an index into it, so undo only moves the
// index. A stroke in progress and the key's place in the fit are not history.
type Editor struct {
	steps  []solver.Puzzle
	now    int
	stroke *stroke

	answer study.Answer // always about the puzzle on screen
	way    int
	shown  solver.Placement
	byHand bool
}

// New returns an editor that starts from p.
func New(p solver.Puzzle) *Editor {
	e := &Editor{steps: []solver.Puzzle{p}}
	e.show(p)
	return e
}

// Puzzle returns the puzzle on screen, with any stroke in progress.
func (e *Editor) Puzzle() solver.Puzzle { return e.answer.Puzzle }

// Committed returns the puzzle without the stroke in progress.
func (e *Editor) Committed() solver.Puzzle { return e.steps[e.now] }

// Grid returns one side of the puzzle on screen.
func (e *Editor) Grid(side puzzle.Side) solver.Grid { return side.Of(e.Puzzle()) }

// Load replaces the whole puzzle, as one step.
func (e *Editor) Load(p solver.Puzzle) {
	e.EndStroke()
	e.commit(p)
}

// Apply changes one grid, as one step.
func (e *Editor) Apply(side puzzle.Side, change Change) {
	e.Load(side.Set(e.Puzzle(), change(side, e.Grid(side))))
}

// CanUndo reports whether Undo would change the puzzle.
func (e *Editor) CanUndo() bool { return e.now > 0 || e.Puzzle() != e.Committed() }

// CanRedo reports whether Redo would change the puzzle.
func (e *Editor) CanRedo() bool { return e.now < len(e.steps)-1 && e.Puzzle() == e.Committed() }

// Undo goes back one step, if there is one.
func (e *Editor) Undo() { e.moveInHistory(-1) }

// Redo goes forward one step, if there is one.
func (e *Editor) Redo() { e.moveInHistory(+1) }

func (e *Editor) moveInHistory(by int) {
	e.EndStroke()
	e.now = min(max(e.now+by, 0), len(e.steps)-1)
	e.show(e.Committed())
}

func (e *Editor) commit(p solver.Puzzle) {
	if p != e.Committed() {
		e.steps = append(e.steps[:e.now+1], p)
		if len(e.steps) > maxSteps {
			// The first step stays, so undoing everything always leads back to it.
			e.steps = slices.Compact(slices.Delete(e.steps, 1, 2))
		}
		e.now = len(e.steps) - 1
	}
	e.show(p)
}
