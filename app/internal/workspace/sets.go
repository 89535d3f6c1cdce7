package workspace

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/set"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/solver"
)

const (
	setPrefix    = "lockkey.set.v1." // then an id; holds the time of the last change, a space and the set's code
	openSetEntry = "lockkey.set"     // the id of the set on screen: the tab's own, or else the last that any tab chose
)

// Sets keeps the sets that the user has put together, one of which may be on screen.
// Every change starts from what is stored, so two tabs can work on the same set.
type Sets struct {
	local, tab storage.Storage

	id     string  // of the open set; empty if none is
	open   set.Set // lasts even where storage is blocked
	stored string  // the entry that open was last read from or written to
}

// A SavedSet is a set in storage.
type SavedSet struct {
	set.Set
	ID   string
	Time time.Time
}

// NewSets returns the sets in storage, with the one that was last on screen open.
func NewSets(local, tab storage.Storage) *Sets {
	id, chosen := tab.Get(openSetEntry)
	if !chosen {
		id, _ = local.Get(openSetEntry)
		_ = tab.Set(openSetEntry, id)
	}
	return &Sets{local: local, tab: tab, id: id}
}

// Open returns the set on screen, with any change that another tab has made. It has no puzzles if there is none.
func (s *Sets) Open() set.Set {
	if value, _ := s.local.Get(setPrefix + s.id); value != s.stored {
		if saved, ok := parseSet(s.id, value); ok {
			s.open, s.stored = saved.Set, value
		}
	}
	return s.open
}

// Put stores a change of the Open set, and starts a set if none is open.
func (s *Sets) Put(changed set.Set) error {
	if s.id == "" {
		s.Show(puzzle.RandomSeed())
	}
	s.open = changed
	err := s.Restore(SavedSet{changed, s.id, time.Now()})
	s.stored, _ = s.local.Get(setPrefix + s.id)
	return err
}

// Show opens a saved set, or none for an empty id.
func (s *Sets) Show(id string) {
	s.id, s.open, s.stored = id, set.Set{}, ""
	_, _ = s.tab.Set(openSetEntry, id), s.local.Set(openSetEntry, id) // without them, a reload only closes the set
}

// Take opens a set from a link as one of the user's own. If just that set is saved already, it opens that one.
func (s *Sets) Take(linked set.Set) error {
	for _, saved := range s.All() {
		if saved.Code() == linked.Code() {
			s.Show(saved.ID)
			return nil
		}
	}
	s.Show("")
	return s.Put(linked)
}

// All returns the sets that have a puzzle, the latest first.
func (s *Sets) All() (all []SavedSet) {
	for _, name := range s.local.Names() {
		if id, isSet := strings.CutPrefix(name, setPrefix); isSet {
			value, _ := s.local.Get(name)
			if saved, ok := parseSet(id, value); ok && len(saved.Puzzles) > 0 {
				all = append(all, saved)
			}
		}
	}
	slices.SortFunc(all, func(a, b SavedSet) int { return cmp.Or(b.Time.Compare(a.Time), strings.Compare(a.ID, b.ID)) })
	return all
}

// Delete removes a set. Restore brings it back.
func (s *Sets) Delete(saved SavedSet) {
	s.local.Remove(setPrefix + saved.ID)
	if saved.ID == s.id {
		s.Show("")
	}
}

// Restore writes a set with its date.
func (s *Sets) Restore(saved SavedSet) error {
	return s.local.Set(setPrefix+saved.ID, strconv.FormatInt(saved.Time.UnixMilli(), 10)+" "+saved.Code())
}

func parseSet(id, value string) (SavedSet, bool) {
	date, code, _ := strings.Cut(value, " ")
	millis, _ := strconv.ParseInt(date, 10, 64)
	decoded, err := set.Decode(code)
	return SavedSet{decoded, id, time.UnixMilli(millis)}, err == nil
}

// AddToSet adds puzzles to the open set, as far as they go in. Of several, it skips those that are there already.
func (w *Workspace) AddToSet(puzzles ...solver.Puzzle) (refusal error) {
	s := w.Sets.Open()
	for _, p := range puzzles {
		var err error
		if s, err = s.With(p); err != nil && (len(puzzles) == 1 || !errors.Is(err, set.ErrTwice)) {
			refusal = err
			break
		}
	}
	w.Keep()
	return cmp.Or(refusal, w.Sets.Put(s))
}

// ReplaceInSet puts a puzzle in the place of another of the open set, which stays under Recent.
func (w *Workspace) ReplaceInSet(old, p solver.Puzzle) error {
	s, err := w.Sets.Open().Replacing(old, p)
	w.Shelf.NoteOpened(old, time.Now())
	return cmp.Or(err, w.Sets.Put(s))
}

// RemoveFromSet takes a puzzle out of the open set. It stays under Recent.
func (w *Workspace) RemoveFromSet(p solver.Puzzle) error {
	w.Shelf.NoteOpened(p, time.Now())
	return w.Sets.Put(w.Sets.Open().Without(p))
}
