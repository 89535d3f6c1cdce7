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
	follower := keyFollower{latest: map[string]int{}}
	follows := !w.turnsByIndex()
	w.held = make([]*Pose, w.Steps())
	current := 0
	for i, step := range w.Trace.Steps {
		if i%256 == 0 && !proceed() {
			return false
		}
		w.Seek(i)
		for _, position := range step.Changes {
			if follows && slices.Contains(w.visible, position) {
				follower.see(w.Function(), w.variables[position], position)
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
	return true
}

// turnsByIndex reports whether the code makes more tries than one turn has,
// without ever storing a turned key. Its variables then do not tell the turn.
func (w *Watch) turnsByIndex() bool {
	offsets := w.Puzzle.Key.Size() + w.Puzzle.Lock.Size() + 1
	return len(w.tries) > offsets*offsets && !w.stores(func(pose Pose) bool { return pose != Pose{} })
}

// stores reports whether the code ever assigns a variable the key, or its bumps, in a wanted pose.
func (w *Watch) stores(wanted func(Pose) bool) bool {
	for _, v := range w.variables {
		for _, r := range v.readings {
			isKey := r.kind == Key || r.kind == MovedKey && !v.use.matrix
			if isKey && !v.given && slices.ContainsFunc(r.poses, wanted) {
				return true
			}
		}
	}
	return false
}

// A keyFollower knows the pose of the key that was last assigned to a variable.
type keyFollower struct {
	held   *Pose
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
	isListOfKeys := len(v.readings) > 1 && v.readings[len(v.readings)-1].kind == Key
	if r := v.only(); r.kind == Key {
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
		if r := v.only(); r.kind == LockWithKey && (fullest == nil || r.covered >= fullest.covered) {
			fullest = &placedKey{v.name, r.covered, r.meaning(w.held[w.step])}
		}
	}
	return fullest
}

// noteWrongKeys looks for a key that the rules do not allow. It has to last for
// two tries, since a shifted or half-built copy can look like one for a moment.
func (w *Watch) noteWrongKeys(t, previous *try) {
	if held := w.held[t.first]; held != nil && held.Mirrored && held == w.held[previous.first] {
		w.Summary.Mirrored = true
	}
	for _, position := range w.visible {
		v := w.variables[position]
		wasKey := w.variables[v.use.first].only().kind == Key
		if wasKey && v.use.matrix && len(v.readings) == 1 && v.only().kind == Unknown {
			t.garbled = position
			if previous.garbled == position && v.figures()[0].side() == w.Puzzle.Key.Size() {
				w.Summary.Garbled = v.name
			}
		}
	}
}
