package watch

import "slices"

// A placedKey is a variable that holds the lock with the key on it.
type placedKey struct {
	name    string
	covered int
	Meaning
}

// replay goes through the steps once, to follow how the code turns the key and
// where each try puts it. It leaves the watch at the last step.
func (w *Watch) replay(proceed func() bool) bool {
	turns := keyFollower{latest: map[string]int{}}
	// Code that turns the key by index arithmetic holds it unturned throughout, which tells nothing.
	follows := len(w.turnsSeen()) > 0
	w.held = make([]*Pose, w.Steps())
	current := 0
	for i, step := range w.Trace.Steps {
		if i%256 == 0 && !proceed() {
			return false
		}
		w.Seek(i)
		for _, position := range step.Changes {
			if follows && slices.Contains(w.visible, position) {
				turns.see(w.Function(), w.variables[position], position)
			}
		}
		w.held[i] = turns.held
		if current < len(w.tries) && i > w.tries[current].last {
			current++
		}
		if current < len(w.tries) && i >= w.tries[current].first {
			w.noteInTry(current)
		}
	}
	return true
}

// A keyFollower knows the pose of the key that was last assigned to a variable.
type keyFollower struct {
	held   *Pose
	latest map[string]int // the value of each variable, by function and name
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
	if r := v.readings[len(v.readings)-1]; r.kind == Key && len(v.readings) == 1 {
		k.held = &r.poses[0]
	} else if r.kind == Key {
		k.held = nil // A list of turned keys does not show which is in use.
	}
}

// noteInTry takes the current step for the one that shows a try, unless an
// earlier one had more of the key on the board.
func (w *Watch) noteInTry(number int) {
	t := &w.tries[number]
	if t.board == nil {
		t.shown = w.step
	}
	if board := w.placedKey(); board != nil && (t.board == nil || board.covered >= t.board.covered) && !w.leftOver(number, board) {
		t.board, t.shown = board, w.step
	}
	if w.step == t.last {
		w.noteKeys()
	}
}

// leftOver reports whether a board is still as the previous try has left it.
func (w *Watch) leftOver(number int, board *placedKey) bool {
	if number == 0 {
		return false
	}
	previous := w.tries[number-1].board
	return previous != nil && previous.Pose == board.Pose
}

// placedKey returns the board with the key on it at the current step, or nil.
func (w *Watch) placedKey() (fullest *placedKey) {
	for _, position := range w.visible {
		v := &w.variables[position]
		if len(v.readings) == 1 && v.readings[0].kind == LockWithKey && (fullest == nil || v.readings[0].covered >= fullest.covered) {
			fullest = &placedKey{v.name, v.readings[0].covered, v.readings[0].meaning(w.held[w.step])}
		}
	}
	return fullest
}

// noteKeys looks, at the end of a try, for a key that the rules do not allow.
func (w *Watch) noteKeys() {
	if held := w.held[w.step]; held != nil && held.Mirrored {
		w.Summary.Mirrored = true
	}
	for _, position := range w.visible {
		v := w.variables[position]
		first := w.variables[w.order[v.name]]
		wasKey := len(first.readings) == 1 && first.readings[0].kind == Key
		if wasKey && len(v.readings) == 1 && v.readings[0].kind == Unknown && w.Summary.Garbled == "" && w.hasRows[v.name] {
			w.Summary.Garbled = v.name
		}
	}
}
