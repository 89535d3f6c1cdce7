// Package workspace joins the editor to storage: it decides which puzzles are
// kept under Recent, and carries Undo over a reload. It knows nothing of browsers.
//
// Every edit is saved, and normally takes the place of the edit before it. The
// earlier one is kept instead if the edit destroys much of it, if another puzzle
// is loaded, or if it has been shared.
package workspace

import (
	"slices"
	"time"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/paste"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/app/internal/workspace/shelf"
	"example.com/lockkey/solver"
)

// A Workspace is the puzzle that Draw and Explain share.
type Workspace struct {
	Editor *editor.Editor
	Shelf  *shelf.Shelf
	Sets   *Sets
	Cases  []paste.Case // of the last paste, if it had several

	undo *undoLog

	// The page's drafts on the shelf. Each may be zero.
	lastEdit  solver.Puzzle
	revisited solver.Puzzle // an earlier edit that Undo has led back to
	cropped   bool          // lastEdit came from shrinking a grid of a drawing that is kept

	lastRandom solver.Puzzle
	outcome    Outcome
}

// An Outcome tells what the steps since the last action have done.
type Outcome struct {
	Changed bool  // the puzzle has changed
	Drawn   bool  // a drawing was saved, or should have been
	Err     error // why it was not
}

// New returns a workspace that shows p. If the tab showed p before it was
// reloaded, Undo and Redo go on from there.
func New(p solver.Puzzle, drawings *shelf.Shelf, local, tab storage.Storage) *Workspace {
	w := &Workspace{Shelf: drawings, Sets: NewSets(local, tab), undo: &undoLog{storage: tab}}
	w.Editor = w.undo.resume(p)
	w.Editor.OnStep = w.save
	w.Keep() // another tab may still be editing p
	return w
}

// NoteLink lists the puzzle under Recent if a link has just brought it.
func (w *Workspace) NoteLink() {
	if !w.undo.resumed {
		w.noteLoaded(w.Editor.Committed())
	}
}

// Load replaces the puzzle, and leaves the drawing so far under Recent.
func (w *Workspace) Load(p solver.Puzzle) { w.Editor.Load(p) }

// LoadRandom is Load for a generated puzzle. It takes the place of the previous
// one under Recent, where a run of them would bury everything else.
func (w *Workspace) LoadRandom(p solver.Puzzle) {
	if w.Editor.Committed() == w.lastRandom {
		w.Shelf.ForgetOpened(w.lastRandom)
	}
	w.lastRandom = p
	w.Load(p)
}

// Keep makes the drawing on screen permanent, so that later edits leave it under Recent.
func (w *Workspace) Keep() { w.Shelf.Keep(w.Editor.Committed()) }

// CasePuzzles returns the puzzle of each pasted case.
func (w *Workspace) CasePuzzles() []solver.Puzzle {
	puzzles := make([]solver.Puzzle, len(w.Cases))
	for i := range w.Cases {
		puzzles[i] = w.Cases[i].Puzzle
	}
	return puzzles
}

// SaveAll adds puzzles to the drawings, in their order. This is how links that were copied from Recent get back there.
func (w *Workspace) SaveAll(puzzles []solver.Puzzle) error {
	for _, p := range slices.Backward(puzzles) {
		if _, err := w.Shelf.Revisit(p, time.Now()); err != nil {
			return err
		}
		w.Shelf.Keep(p)
	}
	return nil
}

// TakeOutcome returns what has happened since it was last called.
func (w *Workspace) TakeOutcome() (outcome Outcome) {
	outcome, w.outcome = w.outcome, Outcome{}
	return outcome
}

// save follows every step of the editor.
func (w *Workspace) save(step editor.Step, isNew bool) {
	w.outcome.Changed = true
	w.undo.write(w.Editor)
	switch {
	case step.Loaded && isNew:
		w.noteLoaded(step.Puzzle)
	case step.Loaded:
		w.Shelf.Discard(w.revisited)
		w.noteLoaded(step.Puzzle)
	case isNew:
		w.saveEdit(step.Puzzle)
	default:
		w.saveRevisited(step.Puzzle)
	}
	if !isNew {
		w.Shelf.NoteUndone(step.Puzzle)
	}
}

// noteLoaded ends the drawing so far, whose drafts stay on the shelf.
func (w *Workspace) noteLoaded(p solver.Puzzle) {
	for _, draft := range w.takeDrafts() {
		w.Shelf.Keep(draft)
	}
	if puzzle.Marks(p) > 0 {
		w.Shelf.NoteOpened(p, time.Now())
	}
}

func (w *Workspace) saveEdit(p solver.Puzzle) {
	if puzzle.Marks(p) > 0 {
		w.outcome.Drawn, w.outcome.Err = true, w.Shelf.Save(p, time.Now())
		if w.outcome.Err != nil {
			return // saving failed, so keep the earlier drafts
		}
	}
	// Shrinking a grid a row at a time counts as one step: only the whole grid is kept.
	wasCropped, cropped := w.cropped, false
	for _, draft := range w.takeDrafts() {
		switch {
		case draft == p:
		case wasCropped && shrinks(draft, p):
			w.Shelf.Discard(draft)
			cropped = true
		case destroysMuch(draft, p):
			w.Shelf.Keep(draft)
			cropped = shrinks(draft, p)
		default:
			w.Shelf.Discard(draft)
		}
	}
	w.lastEdit, w.cropped = p, cropped
}

// saveRevisited saves an edit that Undo or Redo led to. The last edit stays on the
// shelf too, until the next one shows whether its work is being thrown away.
func (w *Workspace) saveRevisited(p solver.Puzzle) {
	previous := w.revisited
	w.revisited, w.cropped = solver.Puzzle{}, false
	if puzzle.Marks(p) > 0 {
		drafted, err := w.Shelf.Revisit(p, time.Now())
		w.outcome.Drawn, w.outcome.Err = true, err
		if drafted {
			w.revisited = p
		}
	}
	w.Shelf.Discard(previous)
}

// takeDrafts returns the page's drafts, and forgets them.
func (w *Workspace) takeDrafts() (drafts []solver.Puzzle) {
	for _, draft := range []solver.Puzzle{w.lastEdit, w.revisited} {
		if draft != (solver.Puzzle{}) {
			drafts = append(drafts, draft)
		}
	}
	w.lastEdit, w.revisited, w.cropped = solver.Puzzle{}, solver.Puzzle{}, false
	return drafts
}
