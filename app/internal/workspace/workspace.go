// Package workspace joins the editor to the saved drawings. It knows nothing of browsers.
package workspace

import (
	"time"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/paste"
	"example.com/lockkey/app/internal/shelf"
	"example.com/lockkey/solver"
)

// A Workspace is the puzzle that Draw and Explain share.
type Workspace struct {
	Editor *editor.Editor
	Shelf  *shelf.Shelf
	Cases  []paste.Case // of the last paste, if it had several

	saved      solver.Puzzle // the puzzle at the last Save
	lastRandom solver.Puzzle
}

// New returns a workspace that shows p. Nothing is saved until p changes.
func New(p solver.Puzzle, drawings *shelf.Shelf) *Workspace {
	return &Workspace{Editor: editor.New(p), Shelf: drawings, saved: p}
}

// Load replaces the puzzle, and leaves the drawing so far under Recent.
func (w *Workspace) Load(p solver.Puzzle) {
	w.Shelf.Keep()
	w.Editor.Load(p)
}

// LoadRandom is Load for a generated puzzle. It takes the place of the previous
// one under Recent, where random puzzles would otherwise crowd out drawings.
func (w *Workspace) LoadRandom(p solver.Puzzle) {
	if w.Editor.Committed() != w.lastRandom {
		w.Shelf.Keep()
	}
	w.lastRandom = p
	w.Editor.Load(p)
}

// Save writes the puzzle to the shelf if it has changed, and reports whether it had.
func (w *Workspace) Save(now time.Time) (changed bool, err error) {
	p := w.Editor.Committed()
	if p == w.saved {
		return false, nil
	}
	w.saved = p
	return true, w.Shelf.Save(p, now)
}
