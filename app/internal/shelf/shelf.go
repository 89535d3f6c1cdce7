// Package shelf keeps drawings in the browser's storage.
//
// Each drawing is an entry of its own, named after its code, and a page only
// ever replaces an entry that it wrote itself. So tabs need no locks, a link
// cannot overwrite a drawing, and a corrupt entry spoils no other.
package shelf

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

// An entry's name is prefix and the puzzle's code, and its value the time of
// the last edit in Unix milliseconds. Other formats take other prefixes.
const prefix = "lockkey.drawing.v1."

// capacity is how many drawings are kept. The oldest go first.
const capacity = 40

// A Drawing is a saved puzzle.
type Drawing struct {
	Puzzle solver.Puzzle
	Edited time.Time // zero if unknown
}

// A Shelf is one page's access to the drawings.
type Shelf struct {
	storage storage.Storage
	draft   string // the entry that this page's next save replaces, if any
}

// New returns a shelf on which the first save starts a new drawing.
func New(local storage.Storage) *Shelf { return &Shelf{storage: local} }

// Save makes p the latest drawing, in place of this page's previous save.
// If it fails, that save is still there.
func (s *Shelf) Save(p solver.Puzzle, now time.Time) error {
	name, entries := prefix+notation.Encode(p), s.entries()
	millis := now.UnixMilli()
	_, existed := s.storage.Get(name)
	if err := s.storage.Set(name, strconv.FormatInt(millis, 10)); err != nil {
		return err
	}
	kept := 1
	for _, e := range entries {
		switch {
		case e.name == name:
		case e.name == s.draft || kept == capacity:
			s.storage.Remove(e.name)
		default:
			kept++
			if e.millis >= millis {
				// The clock has been set back. This keeps the order, if storage lets it.
				millis--
				_ = s.storage.Set(e.name, strconv.FormatInt(millis, 10))
			}
		}
	}
	another := existed && name != s.draft
	if s.draft = name; another {
		// An edit that happens to pass through another drawing must not take it along.
		s.Keep()
	}
	return nil
}

// Keep leaves the last save on the shelf: the next one starts a new drawing.
func (s *Shelf) Keep() { s.draft = "" }

// Drawings returns those that this release can read, the latest first.
func (s *Shelf) Drawings() []Drawing {
	var drawings []Drawing
	for _, e := range s.entries() {
		p, err := notation.Decode(strings.TrimPrefix(e.name, prefix))
		if err != nil {
			continue
		}
		drawing := Drawing{Puzzle: p}
		if e.millis > 0 {
			drawing.Edited = time.UnixMilli(e.millis)
		}
		drawings = append(drawings, drawing)
	}
	return drawings
}

type entry struct {
	name   string
	millis int64
}

// lastMillis is the end of the year 9999; a later time is taken for corrupt.
const lastMillis = 253402300799999

func (s *Shelf) entries() []entry {
	var entries []entry
	for _, name := range s.storage.Names() {
		if !strings.HasPrefix(name, prefix) {
			continue
		}
		// The name holds the drawing, so a corrupt value loses only its time.
		value, _ := s.storage.Get(name)
		millis, err := strconv.ParseInt(value, 10, 64)
		if err != nil || millis > lastMillis {
			millis = 0
		}
		entries = append(entries, entry{name, millis})
	}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(b.millis, a.millis), strings.Compare(a.name, b.name))
	})
	return entries
}
