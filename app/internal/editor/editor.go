// Package editor holds the puzzle that someone is working on: its history, the
// stroke in progress and the placement that is shown. It knows nothing of browsers.
package editor

import (
	"slices"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/solver"
)

// maxSteps bounds the history, at about a kilobyte a step.
const maxSteps = 1000

// A Step is one puzzle of the history.
type Step struct {
	ID     int // unique within the history, and rising
	Puzzle solver.Puzzle
	Loaded bool // it came from a link, a paste or a list, and not from an edit
}

// An Editor is a list of steps and an index into it, so undo only moves the
// index. A stroke in progress and the key's place in the fit are not history.
type Editor struct {
	// OnStep, if set, is called whenever another step becomes the current one.
	// The step is new unless Undo or Redo led to it.
	OnStep func(step Step, isNew bool)

	steps      []Step
	now        int
	lastID     int
	stroke     *stroke
	lastStroke *stroke // where a straight line starts; nil unless the last step was a stroke

	onScreen solver.Puzzle
	answer   study.Answer // worked out when it is asked for, so it may be about an earlier puzzle
	way      int
	shown    solver.Placement
	placed   bool // the user has put the key there, so edits leave it
	parked   bool // it was placed for a first cut, and not by the user
}

// New returns an editor that starts from p.
func New(p solver.Puzzle) *Editor { return Resume([]Step{{Puzzle: p, Loaded: true}}, 0) }

// Resume returns an editor with the History of an earlier one.
func Resume(steps []Step, now int) *Editor {
	e := &Editor{steps: steps, now: now, lastID: steps[len(steps)-1].ID}
	e.show(e.Committed())
	e.startAfresh()
	return e
}

// History returns the steps, which the caller must not change, and the index of the current one.
func (e *Editor) History() (steps []Step, now int) { return e.steps, e.now }

// Puzzle returns the puzzle on screen, with any stroke in progress.
func (e *Editor) Puzzle() solver.Puzzle { return e.onScreen }

// Committed returns the puzzle without the stroke in progress.
func (e *Editor) Committed() solver.Puzzle { return e.steps[e.now].Puzzle }

// Grid returns one side of the puzzle on screen.
func (e *Editor) Grid(side puzzle.Side) solver.Grid { return side.Of(e.Puzzle()) }

// Load replaces the puzzle with one from elsewhere, as one step.
func (e *Editor) Load(p solver.Puzzle) {
	e.leaveStroke()
	e.commit(Step{Puzzle: p, Loaded: true})
}

// Apply changes one grid, as one step.
func (e *Editor) Apply(side puzzle.Side, change Change) {
	e.Edit(side.Set(e.Puzzle(), change(side, e.Grid(side))))
}

// Edit changes both grids, as one step.
func (e *Editor) Edit(p solver.Puzzle) {
	e.leaveStroke()
	e.commit(Step{Puzzle: p})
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
	e.leaveStroke()
	if to := e.now + by; 0 <= to && to < len(e.steps) {
		e.moveTo(to, false)
	}
}

// commit adds a step after the current one, unless it would change nothing.
func (e *Editor) commit(step Step) {
	if step.Puzzle == e.Committed() {
		return
	}
	e.lastID++
	step.ID = e.lastID
	e.steps = append(e.steps[:e.now+1], step)
	if len(e.steps) > maxSteps {
		// The first step stays, so undoing everything always leads back to it.
		e.steps = slices.CompactFunc(slices.Delete(e.steps, 1, 2), func(a, b Step) bool { return a.Puzzle == b.Puzzle })
	}
	e.moveTo(len(e.steps)-1, true)
}

func (e *Editor) moveTo(index int, isNew bool) {
	isAnotherPuzzle := e.steps[index].Loaded
	if index < e.now && !isNew {
		isAnotherPuzzle = e.steps[e.now].Loaded
	}
	e.now = index
	e.show(e.Committed())
	if isAnotherPuzzle {
		e.startAfresh()
	}
	if e.OnStep != nil {
		e.OnStep(e.steps[index], isNew)
	}
}
