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
	record *storage.Record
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
	return &Sets{local: local, tab: tab, id: id, record: storage.NewRecord(local, setPrefix+id)}
}

// Open returns the set on screen, with any change that another tab has made. It has no puzzles if there is none.
func (s *Sets) Open() set.Set {
	s.record.Read(s.takeIn)
	return s.open
}

func (s *Sets) takeIn(stored string) {
	if saved, ok := parseSet(s.id, stored); ok {
		s.open = saved.Set
	}
}

// Change edits the open set as it is stored now, and starts one if none is open. Edit may refuse a part of its change.
func (s *Sets) Change(edit func(set.Set) (set.Set, error)) (refusal error) {
	if s.id == "" {
		s.Show(puzzle.RandomSeed())
	}
	err := s.record.Update(s.takeIn, func() string {
		s.open, refusal = edit(s.open)
		return SavedSet{Set: s.open, Time: time.Now()}.encode()
	})
	return cmp.Or(refusal, err)
}

// Show opens a saved set, or none for an empty id.
func (s *Sets) Show(id string) {
	s.id, s.open, s.record = id, set.Set{}, storage.NewRecord(s.local, setPrefix+id)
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
	return s.Change(func(set.Set) (set.Set, error) { return linked, nil })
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

// Restore writes a deleted set again, with its date.
func (s *Sets) Restore(saved SavedSet) error { return s.local.Set(setPrefix+saved.ID, saved.encode()) }

func (s SavedSet) encode() string { return strconv.FormatInt(s.Time.UnixMilli(), 10) + " " + s.Code() }

func parseSet(id, value string) (SavedSet, bool) {
	date, code, _ := strings.Cut(value, " ")
	millis, _ := strconv.ParseInt(date, 10, 64)
	decoded, err := set.Decode(code)
	return SavedSet{decoded, id, time.UnixMilli(millis)}, err == nil
}

// AddToSet adds puzzles to the open set, as far as they go in. Of several, it skips those that are there already.
func (w *Workspace) AddToSet(puzzles ...solver.Puzzle) error {
	w.Keep()
	return w.Sets.Change(func(s set.Set) (_ set.Set, err error) {
		for _, p := range puzzles {
			if s, err = s.With(p); err != nil && (len(puzzles) == 1 || !errors.Is(err, set.ErrTwice)) {
				return s, err
			}
		}
		return s, nil
	})
}

// ReplaceInSet puts a puzzle in the place of another of the open set, which stays under Recent.
func (w *Workspace) ReplaceInSet(old, p solver.Puzzle) error {
	w.Shelf.NoteOpened(old, time.Now())
	return w.Sets.Change(func(s set.Set) (set.Set, error) { return s.Replacing(old, p) })
}

// RemoveFromSet takes a puzzle out of the open set. It stays under Recent.
func (w *Workspace) RemoveFromSet(p solver.Puzzle) error {
	w.Shelf.NoteOpened(p, time.Now())
	return w.Sets.Change(func(s set.Set) (set.Set, error) { return s.Without(p), nil })
}
