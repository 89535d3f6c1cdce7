package shelf

import (
	"strings"
	"time"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

// An Item is a saved puzzle.
type Item struct {
	Puzzle solver.Puzzle
	Time   time.Time // of the last edit, or of the first opening; zero if unknown

	entry entry
}

// item reads an entry. It fails on a code that is corrupt or from a later release.
func (e entry) item(prefix string) (Item, bool) {
	p, err := notation.Decode(strings.TrimPrefix(e.name, prefix))
	item := Item{Puzzle: p, entry: e}
	if e.millis() > 0 {
		item.Time = time.UnixMilli(e.millis())
	}
	return item, err == nil
}

// LastDrawing returns the puzzle that the last edit, Undo or Redo left, if there is any.
func (s *Shelf) LastDrawing() (solver.Puzzle, bool) {
	undone, _ := s.storage.Get(undoneEntry)
	if p, err := notation.Decode(undone); err == nil {
		return p, true
	}
	for _, e := range s.entries(drawingPrefix) {
		if item, ok := e.item(drawingPrefix); ok {
			return item.Puzzle, true
		}
	}
	return solver.Puzzle{}, false
}

// Drawings returns what the user has made, the latest first.
func (s *Shelf) Drawings() []Item {
	var items []Item
	for _, e := range s.entries(drawingPrefix) {
		if item, ok := e.item(drawingPrefix); ok {
			items = append(items, item)
		}
	}
	return items
}

// Opened returns the puzzles that were only opened, the latest first.
func (s *Shelf) Opened() []Item {
	var items []Item
	for _, e := range s.entries(openedPrefix) {
		_, isDrawing := s.storage.Get(drawingPrefix + strings.TrimPrefix(e.name, openedPrefix))
		if item, ok := e.item(openedPrefix); ok && !isDrawing {
			items = append(items, item)
		}
	}
	return items
}

// Delete takes an item's puzzle off both lists.
func (s *Shelf) Delete(item Item) {
	s.storage.Remove(item.entry.name)
	s.storage.Remove(undoneEntry)
	s.ForgetOpened(item.Puzzle)
}

// Undelete puts a deleted item back, with its date.
func (s *Shelf) Undelete(item Item) error {
	return s.write(entry{item.entry.name, strings.TrimPrefix(item.entry.value, draftMark)})
}
