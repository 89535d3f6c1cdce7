package watch

import (
	"slices"

	"example.com/lockkey/app/internal/checker/protocol"
)

// A placedKey is a variable that holds the lock with the key on it.
type placedKey struct {
	name    string
	covered int
	protocol.Meaning
}

// replay goes through the steps once, to follow how the code turns the key and
// where each try puts it. It leaves the watch at the last step.
func (w *Watch) replay() {
	follower := keyFollower{latest: map[string]int{}}
	follows := !w.turnsByIndex()
	w.held = make([]*protocol.Pose, len(w.trace.Steps))
	current := 0
	for i, step := range w.trace.Steps {
		w.seek(i)
		for _, position := range step.Changes {
			if follows && slices.Contains(w.visible, position) {
				follower.see(w.function(), w.variables[position], position)
			}
		}
		w.held[i] = follower.held
		if current < len(w.tries) && i > w.tries[current].last {
			current++
		}
		if current < len(w.tries) && i >= w.tries[current].first {
			w.noteInTry(current)
		}
	}
}

// turnsByIndex reports whether the code makes more tries than one turn has,
// without ever storing a turned key. Its variables then do not tell the turn.
func (w *Watch) turnsByIndex() bool {
	offsets := w.puzzle.Key.Size() + w.puzzle.Lock.Size() + 1
	return len(w.tries) > offsets*offsets && !w.stores(func(pose protocol.Pose) bool { return pose != protocol.Pose{} })
}

// stores reports whether the code ever assigns a variable the key, or its bumps, in a wanted pose.
func (w *Watch) stores(wanted func(protocol.Pose) bool) bool {
	for _, v := range w.variables {
		for _, r := range v.readings {
			isKey := r.kind == protocol.Key || r.kind == protocol.MovedKey && !v.use.matrix
			if isKey && !v.given && slices.ContainsFunc(r.poses, wanted) {
				return true
			}
		}
	}
	return false
}

// A keyFollower knows the pose of the key that was last assigned to a variable.
type keyFollower struct {
	held   *protocol.Pose
	holder string         // that variable
	latest map[string]int // the value of each variable
}

func (k *keyFollower) see(function string, v variable, position int) {
	if len(v.readings) == 0 {
		return
	}
	// A caller's variables appear again after each call, and that is no assignment.
	id := function + " " + v.name
	if latest, seen := k.latest[id]; seen && latest == position {
		return
	}
	k.latest[id] = position
	isListOfKeys := len(v.readings) > 1 && v.readings[len(v.readings)-1].kind == protocol.Key
	if r := v.only(); r.kind == protocol.Key {
		k.held, k.holder = &r.poses[0], id
	} else if isListOfKeys || id == k.holder {
		k.held = nil
	}
}

// noteInTry makes the current step the one that is shown for a try, unless an
// earlier step had more of the key on the board.
func (w *Watch) noteInTry(number int) {
	t, previous := &w.tries[number], &try{}
	if number > 0 {
		previous = &w.tries[number-1]
	}
	if t.board == nil {
		t.shown = w.step
	}
	if board := w.placedKey(); board != nil {
		leftOver := previous.board != nil && previous.board.Pose == board.Pose
		if !leftOver && (t.board == nil || board.covered >= t.board.covered) {
			t.board, t.shown = board, w.step
		}
	}
	if w.step == t.first {
		w.noteWrongKeys(t, previous)
	}
}

// placedKey returns the board with the key on it at the current step, or nil.
func (w *Watch) placedKey() (fullest *placedKey) {
	for _, position := range w.visible {
		v := &w.variables[position]
		if r := v.only(); r.kind == protocol.LockWithKey && (fullest == nil || r.covered >= fullest.covered) {
			fullest = &placedKey{v.name, r.covered, r.meaning(w.held[w.step])}
		}
	}
	return fullest
}

// noteWrongKeys looks for a key that the rules do not allow. It has to last for
// two tries, since a shifted or half-built copy can look like one for a moment.
func (w *Watch) noteWrongKeys(t, previous *try) {
	if held := w.held[t.first]; held != nil && held.Mirrored && held == w.held[previous.first] {
		w.summary.Mirrored = true
	}
	for _, position := range w.visible {
		v := w.variables[position]
		wasKey := w.variables[v.use.first].only().kind == protocol.Key
		if wasKey && v.use.matrix && len(v.readings) == 1 && v.only().kind == protocol.Unknown {
			t.garbled = position
			if previous.garbled == position && sideOf(v.figures()[0]) == w.puzzle.Key.Size() {
				w.summary.Garbled = v.name
			}
		}
	}
}
