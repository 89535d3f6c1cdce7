package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/solver/method"
)

// entry names the student's progress in localStorage.
const entry = "lockkey.lesson"

// A Kept lesson is one whose progress all tabs share. Each has a place in it of its own.
type Kept struct {
	*Lesson
	record *storage.Record
	synced Lesson // as it was at the last Sync
}

// Load returns the lesson where the student last was, in any tab.
func Load(local storage.Storage) *Kept {
	record := storage.NewRecord(local, entry)
	l := Resume(record.Read(func(string) {}))
	return &Kept{l, record, *l}
}

// Sync takes in the tasks that other tabs have solved or restarted, and saves. It reports whether this tab had anything to save.
func (k *Kept) Sync() (changed bool, err error) {
	changed = k.Saved() != k.synced.Saved()
	err = k.record.Update(k.merge, func() string {
		if !changed {
			return "" // the stored place is the later one
		}
		return k.Saved()
	})
	k.synced = *k.Lesson
	return changed, err
}

// merge keeps what this tab has changed since the last Sync, and takes all else from the stored progress.
func (k *Kept) merge(stored string) {
	theirs := Resume(stored)
	for i := range k.solved {
		own := k.solved[i] ^ k.synced.solved[i]
		k.solved[i] = k.solved[i]&own | theirs.solved[i]&^own
	}
}

// Resume returns the lesson that Saved has described. Text that it cannot read
// gives a new lesson.
func Resume(saved string) *Lesson {
	l, fields := &Lesson{Language: method.Languages[0]}, strings.Fields(saved)
	if len(fields) != 3+len(l.solved) || !slices.Contains(method.Languages, method.Language(fields[2])) {
		l.Go(Rules, 1)
		return l
	}
	number := func(field int) int {
		n, _ := strconv.Atoi(fields[field]) // a damaged number counts as 0
		return n
	}
	l.Language = method.Language(fields[2])
	for i := range l.solved {
		l.solved[i] = uint(max(number(3+i), 0))
	}
	l.Go(Chapter(number(0)), number(1))
	return l
}

// Saved describes the student's place, language and progress, such as "2 3 java 7 3 0 0 0 0".
func (l *Lesson) Saved() string {
	return fmt.Sprint(l.chapter, l.step, " ", l.Language, " ", strings.Trim(fmt.Sprint(l.solved), "[]"))
}
