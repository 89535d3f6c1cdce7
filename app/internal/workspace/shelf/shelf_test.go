package shelf

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

type memory struct {
	values map[string]string
	room   int // how many entries fit; 0 for any number
}

func newMemory() *memory { return &memory{values: map[string]string{}} }

func (m *memory) Names() []string    { return slices.Collect(maps.Keys(m.values)) }
func (m *memory) Remove(name string) { delete(m.values, name) }

func (m *memory) Get(name string) (string, bool) {
	value, ok := m.values[name]
	return value, ok
}

func (m *memory) Set(name, value string) error {
	if _, exists := m.values[name]; !exists && m.room > 0 && len(m.values) == m.room {
		return errors.New("quota exceeded")
	}
	m.values[name] = value
	return nil
}

// numbered returns a puzzle whose key has the size n.
func numbered(n int) solver.Puzzle {
	blank := func(_, _ int) bool { return false }
	return solver.Puzzle{Key: solver.NewGrid(n, blank), Lock: solver.NewGrid(1, blank)}
}

func save(t *testing.T, s *Shelf, numbers ...int) {
	t.Helper()
	for _, n := range numbers {
		// The clock stands still, so the order must not depend on it.
		if err := s.Save(numbered(n), time.UnixMilli(1000)); err != nil {
			t.Fatal(err)
		}
	}
}

func sizes(items []Item) (numbers []int) {
	for _, item := range items {
		numbers = append(numbers, item.Puzzle.Key.Size())
	}
	return numbers
}

func want(t *testing.T, s *Shelf, numbers ...int) {
	t.Helper()
	if got := sizes(s.Drawings()); !slices.Equal(got, numbers) {
		t.Errorf("the shelf holds %v; want %v", got, numbers)
	}
}

func TestOnlyAPagesOwnDraftCanBeDiscarded(t *testing.T) {
	storage := newMemory()
	mine, other := New(storage), New(storage)
	save(t, other, 1, 2)
	save(t, mine, 2, 3, 4, 5)
	mine.Keep(numbered(3))
	other.Keep(numbered(4))
	for n := 1; n <= 5; n++ {
		mine.Discard(numbered(n))
	}
	other.Discard(numbered(2)) // it has passed through this page, so it is no draft any more
	want(t, mine, 4, 3, 2, 1)
}

func TestTheLastSaveComesFirstAfterTheClockIsSetBack(t *testing.T) {
	storage := newMemory()
	storage.values[drawingPrefix+notation.Encode(numbered(7))] = "5000"
	s := New(storage)
	save(t, s, 1, 2)
	want(t, s, 2, 1, 7)
}

func TestOpeningAPuzzleChangesNoDate(t *testing.T) {
	s := New(newMemory())
	save(t, s, 1, 2)
	for _, n := range []int{3, 4, 1, 3} {
		s.NoteOpened(numbered(n), time.Now())
	}
	want(t, s, 2, 1)
	if got := sizes(s.Opened()); !slices.Equal(got, []int{4, 3}) {
		t.Errorf("opened: %v", got)
	}
}

func TestOpenedPuzzlesNeverPushOutADrawing(t *testing.T) {
	s := New(newMemory())
	const count = MaxOpened + 20
	distinct := func(keySize, n int) solver.Puzzle {
		return solver.Puzzle{Key: numbered(keySize).Key, Lock: solver.NewGrid(4, func(r, c int) bool { return n>>(4*r+c)&1 == 1 })}
	}
	for n := range count {
		if err := s.Save(distinct(1, n), time.Now()); err != nil {
			t.Fatal(err)
		}
	}
	for n := range count {
		s.NoteOpened(distinct(2, n), time.Now())
	}
	drawings, opened := s.Drawings(), s.Opened()
	if len(drawings) != count || len(opened) != MaxOpened || opened[0].Puzzle != distinct(2, count-1) {
		t.Errorf("%d drawings and %d opened puzzles are listed", len(drawings), len(opened))
	}
}

func TestInFullStorageOpenedPuzzlesMakeRoom(t *testing.T) {
	storage := newMemory()
	storage.room = 3
	s := New(storage)
	save(t, s, 1)
	s.NoteOpened(numbered(11), time.Now())
	s.NoteOpened(numbered(12), time.Now())
	save(t, s, 2)
	if got := sizes(s.Opened()); !slices.Equal(got, []int{12}) {
		t.Errorf("opened: %v", got)
	}
	save(t, s, 3)
	if s.Save(numbered(4), time.Now()) == nil {
		t.Error("no error")
	}
	want(t, s, 3, 2, 1)
}

func TestADeletedDrawingComesBackInItsPlace(t *testing.T) {
	s := New(newMemory())
	s.NoteOpened(numbered(2), time.UnixMilli(1))
	save(t, s, 1, 2, 3)
	item := s.Drawings()[1]
	s.Delete(item)
	want(t, s, 3, 1)
	if opened := s.Opened(); len(opened) > 0 {
		t.Errorf("it is still listed as opened: %v", opened)
	}
	if err := s.Undelete(item); err != nil {
		t.Fatal(err)
	}
	s.Discard(numbered(2))
	want(t, s, 3, 2, 1)
}

func TestCorruptAndForeignEntriesSpoilNothing(t *testing.T) {
	storage := newMemory()
	storage.values[drawingPrefix+"junk"] = "5"
	storage.values[drawingPrefix+notation.Encode(numbered(7))] = "{"
	storage.values[drawingPrefix+notation.Encode(numbered(8))] = "9223372036854775807"
	storage.values["lockkey.drawing.v2.later"] = "x"
	s := New(storage)
	save(t, s, 1, 2)
	want(t, s, 2, 1, 7, 8)
	if storage.values["lockkey.drawing.v2.later"] != "x" {
		t.Error("an entry of a later format was touched")
	}
}

// People keep drawings. Add lines to the file, and never change or remove one.
func TestReleasedStorageStillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/released-storage.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var example struct {
			Storage          map[string]string
			Drawings, Opened [][2]string
		}
		if err := json.Unmarshal(line, &example); err != nil {
			t.Fatal(err)
		}
		rows := func(items []Item) (grids [][2]string) {
			for _, item := range items {
				grids = append(grids, [2]string{item.Puzzle.Key.String(), item.Puzzle.Lock.String()})
			}
			return grids
		}
		s := New(&memory{values: example.Storage})
		if !slices.Equal(rows(s.Drawings()), example.Drawings) || !slices.Equal(rows(s.Opened()), example.Opened) {
			t.Errorf("got %v and %v from %s", rows(s.Drawings()), rows(s.Opened()), line)
		}
	}
}

func FuzzForeignEntry(f *testing.F) {
	f.Add("10260KQUxcT0", "253402300799999")
	f.Add("<junk>", "-1")
	f.Fuzz(func(t *testing.T, code, value string) {
		storage := newMemory()
		storage.values[drawingPrefix+code] = value
		s := New(storage)
		save(t, s, 1)
		save(t, s, 2)
		if listed := sizes(s.Drawings()); !slices.Contains(listed, 1) || !slices.Contains(listed, 2) {
			t.Errorf("the shelf holds %v", listed)
		}
	})
}
