package workspace

import (
	"slices"
	"strconv"
	"strings"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

// The entries of the undo log. Each step has one of its own, so that a stroke
// writes one puzzle and not the whole history.
const (
	currentEntry = "lockkey.undo.v1.now"   // the current step's ID
	stepPrefix   = "lockkey.undo.v1.step." // then an ID; holds a code, after loadedMark if the step was loaded
	loadedMark   = "loaded "
)

// An undoLog mirrors the editor's history in the tab's storage. Where that is
// blocked or full, Undo only lasts until the next reload.
type undoLog struct {
	storage storage.Storage
	written []int // the IDs of the steps in storage, in order
	resumed bool
}

// resume returns an editor with the stored history if that is at p, and otherwise a new one.
func (l *undoLog) resume(p solver.Puzzle) *editor.Editor {
	steps := l.read()
	current, _ := l.storage.Get(currentEntry)
	now := slices.IndexFunc(steps, func(s editor.Step) bool { return strconv.Itoa(s.ID) == current })
	if l.resumed = now >= 0 && steps[now].Puzzle == p; l.resumed {
		return editor.Resume(steps, now)
	}
	for _, id := range l.written {
		l.storage.Remove(stepEntry(id))
	}
	l.written = nil
	e := editor.New(p)
	l.write(e)
	return e
}

// read returns the stored steps in order, without those that are corrupt.
func (l *undoLog) read() (steps []editor.Step) {
	for _, name := range l.storage.Names() {
		suffix, isStep := strings.CutPrefix(name, stepPrefix)
		if id, err := strconv.Atoi(suffix); isStep && err == nil {
			l.written = append(l.written, id)
		}
	}
	slices.Sort(l.written)
	for _, id := range l.written {
		value, _ := l.storage.Get(stepEntry(id))
		code, loaded := strings.CutPrefix(value, loadedMark)
		if p, err := notation.Decode(code); err == nil {
			steps = append(steps, editor.Step{ID: id, Puzzle: p, Loaded: loaded})
		}
	}
	return steps
}

// write brings the storage up to date with the editor.
func (l *undoLog) write(e *editor.Editor) {
	steps, now := e.History()
	ids := make([]int, len(steps))
	for i := range steps {
		ids[i] = steps[i].ID
		if _, stored := slices.BinarySearch(l.written, ids[i]); !stored {
			_ = l.storage.Set(stepEntry(ids[i]), stepValue(steps[i]))
		}
	}
	for _, id := range l.written {
		if _, needed := slices.BinarySearch(ids, id); !needed {
			l.storage.Remove(stepEntry(id))
		}
	}
	l.written = ids
	_ = l.storage.Set(currentEntry, strconv.Itoa(ids[now]))
}

func stepEntry(id int) string { return stepPrefix + strconv.Itoa(id) }

func stepValue(step editor.Step) string {
	if step.Loaded {
		return loadedMark + puzzle.Code(step.Puzzle)
	}
	return puzzle.Code(step.Puzzle)
}
