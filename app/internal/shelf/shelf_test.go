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
	full   bool
}

func newMemory() *memory { return &memory{values: map[string]string{}} }

func (m *memory) Names() []string    { return slices.Collect(maps.Keys(m.values)) }
func (m *memory) Remove(name string) { delete(m.values, name) }

func (m *memory) Get(name string) (string, bool) {
	value, ok := m.values[name]
	return value, ok
}

func (m *memory) Set(name, value string) error {
	if m.full {
		return errors.New("quota exceeded")
	}
	m.values[name] = value
	return nil
}

// numbered returns a puzzle that is told from others by the size of its key.
func numbered(n int) solver.Puzzle {
	blank := func(_, _ int) bool { return false }
	return solver.Puzzle{Key: solver.NewGrid(n, blank), Lock: solver.NewGrid(1, blank)}
}

func save(t *testing.T, s *Shelf, numbers ...int) {
	t.Helper()
	for _, n := range numbers {
		// The clock stands still, so order cannot rest on it.
		if err := s.Save(numbered(n), time.UnixMilli(1000)); err != nil {
			t.Fatal(err)
		}
	}
}

func want(t *testing.T, s *Shelf, numbers ...int) {
	t.Helper()
	var got []int
	for _, d := range s.Drawings() {
		got = append(got, d.Puzzle.Key.Size())
	}
	if !slices.Equal(got, numbers) {
		t.Errorf("the shelf holds %v; want %v", got, numbers)
	}
}

func TestEditsReplaceEachOtherUntilKept(t *testing.T) {
	s := New(newMemory())
	save(t, s, 1, 2, 3, 3)
	want(t, s, 3)
	s.Keep()
	save(t, s, 4, 5)
	want(t, s, 5, 3)
}

func TestTwoTabsKeepBothDrawings(t *testing.T) {
	storage := newMemory()
	a, b := New(storage), New(storage)
	save(t, a, 1)
	save(t, b, 11)
	save(t, a, 2)
	save(t, b, 12)
	want(t, a, 12, 2)
}

func TestPassingThroughAnotherDrawingLeavesIt(t *testing.T) {
	storage := newMemory()
	save(t, New(storage), 2)
	s := New(storage)
	save(t, s, 1, 2, 3)
	want(t, s, 3, 2)
}

func TestTheOldestDrawingsGoFirst(t *testing.T) {
	s := New(newMemory())
	var latest []int
	for n := 1; n <= capacity+5; n++ {
		save(t, s, n)
		s.Keep()
		latest = slices.Insert(latest, 0, n)
	}
	want(t, s, latest[:capacity]...)
}

func TestFullStorageKeepsTheLastSave(t *testing.T) {
	storage := newMemory()
	s := New(storage)
	save(t, s, 1)
	storage.full = true
	if s.Save(numbered(2), time.Now()) == nil {
		t.Error("no error")
	}
	want(t, s, 1)
	storage.full = false
	save(t, s, 3)
	want(t, s, 3)
}

func TestCorruptAndForeignEntriesSpoilNothing(t *testing.T) {
	storage := newMemory()
	storage.values[prefix+"junk"] = "5"
	storage.values[prefix+notation.Encode(numbered(7))] = "{"
	storage.values[prefix+notation.Encode(numbered(8))] = "9223372036854775807"
	storage.values["lockkey.drawing.v2.later"] = "x"
	s := New(storage)
	save(t, s, 1, 2)
	want(t, s, 2, 7, 8)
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
			Storage  map[string]string
			Drawings [][2]string
		}
		if err := json.Unmarshal(line, &example); err != nil {
			t.Fatal(err)
		}
		var got [][2]string
		for _, d := range New(&memory{values: example.Storage}).Drawings() {
			got = append(got, [2]string{d.Puzzle.Key.String(), d.Puzzle.Lock.String()})
		}
		if !slices.Equal(got, example.Drawings) {
			t.Errorf("got %v; want %v", got, example.Drawings)
		}
	}
}

func FuzzForeignEntry(f *testing.F) {
	f.Add("10260KQUxcT0", "253402300799999")
	f.Add("<junk>", "-1")
	f.Fuzz(func(t *testing.T, code, value string) {
		storage := newMemory()
		storage.values[prefix+code] = value
		s := New(storage)
		save(t, s, 1)
		s.Keep()
		save(t, s, 2)
		if drawings := s.Drawings(); len(drawings) < 2 || drawings[0].Puzzle != numbered(2) {
			t.Errorf("the last save is not the first of %v", drawings)
		}
	})
}
