// Package shelf keeps the puzzles of the Recent list in the browser's storage.
//
// There are two lists. Drawings are what the user made, and are never dropped.
// Puzzles that were only opened have a list of their own, so they cannot push a
// drawing out.
//
// Each puzzle is a storage entry of its own, named after its code, so tabs need
// no locks and a corrupt entry spoils no other. A drawing is first saved as a
// draft, which the page that wrote it may discard once a later edit is saved.
// Any page can keep a draft, which makes it permanent.
package shelf

import (
	"strings"
	"time"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/solver"
)

// MaxOpened is how many puzzles that were only opened are listed. The oldest go first.
const MaxOpened = 500

// A Shelf is one page's access to the saved puzzles.
type Shelf struct {
	storage storage.Storage
	drafts  map[solver.Puzzle]entry // those that this page wrote
	latest  int64                   // the latest time that this page has read or written
}

// New returns a page's shelf.
func New(local storage.Storage) *Shelf {
	return &Shelf{storage: local, drafts: map[solver.Puzzle]entry{}}
}

// Save makes p the latest drawing. It becomes a draft of this page, unless it was a drawing already:
// an edit that happens to match an older drawing must not get that one discarded.
func (s *Shelf) Save(p solver.Puzzle, now time.Time) error {
	e := entry{drawingPrefix + puzzle.Code(p), s.timeValue(now)}
	if _, exists := s.storage.Get(e.name); !exists || s.isOwnDraft(p) {
		e.value = draftMark + e.value
	}
	if err := s.write(e); err != nil {
		return err
	}
	s.drafts[p] = e
	s.storage.Remove(undoneEntry)
	return nil
}

// Revisit is Save for a puzzle that Undo or Redo led to. If that is a drawing
// already, its date stays. It reports whether it wrote a draft.
func (s *Shelf) Revisit(p solver.Puzzle, now time.Time) (drafted bool, err error) {
	if s.isOwnDraft(p) || s.Keep(p) {
		return false, nil
	}
	return true, s.Save(p, now)
}

// NoteUndone makes p the puzzle that the next visit starts with, although its date stays.
func (s *Shelf) NoteUndone(p solver.Puzzle) {
	_ = s.storage.Set(undoneEntry, puzzle.Code(p)) // without it, that visit starts with the last edit
}

// Discard removes p if it is still a draft of this page.
func (s *Shelf) Discard(p solver.Puzzle) {
	if s.isOwnDraft(p) {
		s.storage.Remove(s.drafts[p].name)
	}
	delete(s.drafts, p)
}

// Keep makes a draft permanent, whichever page wrote it. It reports whether p is a drawing.
func (s *Shelf) Keep(p solver.Puzzle) (isDrawing bool) {
	delete(s.drafts, p)
	name := drawingPrefix + puzzle.Code(p)
	value, isDrawing := s.storage.Get(name)
	if kept, isDraft := strings.CutPrefix(value, draftMark); isDraft {
		_ = s.storage.Set(name, kept) // shorter than before, so it fits
	}
	return isDrawing
}

func (s *Shelf) isOwnDraft(p solver.Puzzle) bool {
	draft, wrote := s.drafts[p]
	if !wrote || !strings.HasPrefix(draft.value, draftMark) {
		return false
	}
	value, _ := s.storage.Get(draft.name)
	return value == draft.value
}

// NoteOpened lists p as opened, unless it is listed already; dates stay as they
// are. Failure is silent, since the puzzle still exists where it came from.
func (s *Shelf) NoteOpened(p solver.Puzzle, now time.Time) {
	name := openedPrefix + puzzle.Code(p)
	if _, listed := s.storage.Get(name); s.Keep(p) || listed {
		return
	}
	if opened := s.entries(openedPrefix); len(opened) >= MaxOpened {
		s.storage.Remove(opened[len(opened)-1].name)
	}
	_ = s.storage.Set(name, s.timeValue(now))
}

// ForgetOpened takes p off the list of opened puzzles.
func (s *Shelf) ForgetOpened(p solver.Puzzle) { s.storage.Remove(openedPrefix + puzzle.Code(p)) }

// write saves a drawing's entry. In full storage, opened puzzles make room for it.
func (s *Shelf) write(e entry) error {
	err := s.storage.Set(e.name, e.value)
	if err == nil {
		return nil
	}
	opened := s.entries(openedPrefix)
	for i := len(opened) - 1; i >= 0 && err != nil; i-- {
		s.storage.Remove(opened[i].name)
		err = s.storage.Set(e.name, e.value)
	}
	return err
}
