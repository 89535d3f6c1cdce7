package watch

import (
	"slices"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/replay"
)

// findTries gives each try its steps. The line of its loop belongs to no try.
func (w *Watch) findTries() {
	events, steps := w.run.Events, w.trace.Steps
	last := len(steps) - 1
	if w.trace.Cut {
		last-- // The end belongs to no recorded try.
	}
	for _, try := range w.run.Tries {
		t := protocol.Try{First: max(0, events[try.From].Step) + 1, Last: last}
		if try.To < len(events) {
			t.Last = min(events[try.To].Step, last)
		}
		if t.First > last {
			return
		}
		if t.Last > t.First && steps[t.Last].Line == try.Pass.Loop.Site.Line {
			t.Last--
		}
		t.First = max(0, min(t.First, t.Last))
		t.Shown = t.Last
		if lay := w.laid(try); lay != nil {
			t.Shown = max(t.First, min(w.stepAfter(lay), t.Last))
		}
		w.tries = append(w.tries, t)
	}
}

// laid returns the lay by which a try writes the key on a board, or nil.
func (w *Watch) laid(try *replay.Try) *replay.Lay {
	if len(try.Lays) == 0 || !slices.ContainsFunc(try.Lays[0].Laying.Pairs,
		func(pair [2]int) bool { return replay.Writes(w.run.Events[pair[1]]) }) {
		return nil
	}
	return try.Lays[0]
}

// stepAfter returns the first step at which a lay is complete.
func (w *Watch) stepAfter(lay *replay.Lay) int {
	if lay.Laying.To >= len(w.run.Events) {
		return len(w.trace.Steps) - 1
	}
	return min(w.run.Events[lay.Laying.To].Step+1, len(w.trace.Steps)-1)
}
