package shelf

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// An entry's name is a prefix and the puzzle's code, and its value a time in Unix
// milliseconds. Other formats take other prefixes.
const (
	drawingPrefix = "lockkey.drawing.v1."
	openedPrefix  = "lockkey.opened.v1."

	// undoneEntry holds the code of the puzzle that Undo or Redo led to, until the next edit.
	undoneEntry = "lockkey.undone.v1"

	// draftMark starts the value of a draft. With it the value still reads as a number.
	draftMark = "+"

	// lastMillis is the end of the year 9999; a later time is taken for corrupt.
	lastMillis = 253402300799999
)

type entry struct{ name, value string }

// millis returns the entry's time, or 0 if that is corrupt. The name holds the
// puzzle, so a corrupt value loses nothing else.
func (e entry) millis() int64 {
	millis, err := strconv.ParseInt(e.value, 10, 64)
	if err != nil || millis > lastMillis {
		return 0
	}
	return millis
}

// entries returns one of the lists, the latest first.
func (s *Shelf) entries(prefix string) []entry {
	var entries []entry
	for _, name := range s.storage.Names() {
		if strings.HasPrefix(name, prefix) {
			value, _ := s.storage.Get(name)
			entries = append(entries, entry{name, value})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(b.millis(), a.millis()), strings.Compare(a.name, b.name))
	})
	if len(entries) > 0 {
		s.latest = max(s.latest, entries[0].millis())
	}
	return entries
}

// timeValue writes now, or a later time if the clock has been set back, so that
// the newest entry always sorts first.
func (s *Shelf) timeValue(now time.Time) string {
	if s.latest == 0 {
		s.entries(drawingPrefix)
	}
	s.latest = min(max(now.UnixMilli(), s.latest+1), lastMillis)
	return strconv.FormatInt(s.latest, 10)
}
