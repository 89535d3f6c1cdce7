package watch

import (
	"slices"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// A Summary is what a whole run shows. It has only facts about the variables:
// code that keeps the key in another form leaves most fields empty.
type Summary struct {
	Tries   int
	TryLine int // the loop of which a try is one round

	// MissedTurns is set if the code returned false after holding only some of the
	// key's turns in its variables. Turns lists those, without 0°.
	MissedTurns   bool
	Turns         []int
	NeverUnturned bool   // it returned false, and every try had the key turned
	Mirrored      bool   // a try was made with a mirror image of the key
	Garbled       string // a variable that held the key, and in a try held something else

	Board      string // the variable that has the key on the lock
	Unreadable int    // the tries in which Board was not the lock with one key on it, if most were not
	Rows, Cols *Span  // the offsets tried, if the code returned false and they leave some out

	Accepted  *Pose             // where the key lay when the code wrongly returned true
	MissedFit *solver.Placement // a fit, when the code wrongly returned false
	FitTry    int               // the try, from 1, in which Board showed MissedFit, or 0
}

// A Span is a range of offsets, both ends included.
type Span struct{ First, Last int }

func (w *Watch) sumUp() {
	s := &w.Summary
	s.Tries = len(w.tries)
	var boards []*placedKey
	for _, t := range w.tries {
		if t.board != nil {
			boards, s.Board = append(boards, t.board), t.board.name
		}
	}
	opens := w.Puzzle.Opens()
	if w.Trace.Answer == diagnose.ReturnedTrue && !opens {
		s.Accepted = w.acceptedPose()
	}
	if w.Trace.Cut {
		return // What the rest of the run did is not known.
	}
	if 2*len(boards) < len(w.tries) && w.hasChangedBoard() {
		s.Unreadable = len(w.tries) - len(boards)
	}
	if w.Trace.Answer != diagnose.ReturnedFalse {
		return
	}
	s.Turns, s.MissedTurns = w.turnsSeen(boards)
	if len(boards) == len(w.tries) && len(boards) > 0 {
		s.Rows, s.Cols = w.shortSpans(boards)
		s.NeverUnturned = !slices.ContainsFunc(boards, func(b *placedKey) bool { return b.Ambiguous || b.Turns == 0 })
	}
	if opens {
		w.findMissedFit()
	}
}

// acceptedPose returns where the key lay in the try during which the code returned, if that was no fit.
func (w *Watch) acceptedPose() *Pose {
	board := w.placedKey()
	if number, inTry := w.Try(); inTry {
		board = w.tries[number].board
	} else if !w.Trace.Cut {
		return nil // After the loops, the board shows the last try and not the accepted one.
	}
	if board == nil {
		return nil
	}
	return &board.Pose
}

func (w *Watch) hasChangedBoard() bool {
	return slices.ContainsFunc(w.visible, func(position int) bool {
		v := w.variables[position]
		return v.name == w.Summary.Board && v.only().kind == ChangedBoard
	})
}

// turnsSeen returns the turns of the key, other than 0°, that show in a variable
// or on a board, and whether any does not.
func (w *Watch) turnsSeen(boards []*placedKey) (turns []int, missed bool) {
	for _, o := range w.reader.orientations[1:] {
		if o.pose.Mirrored {
			break
		}
		isTurn := func(pose Pose) bool { return !pose.Mirrored && pose.Turns == o.pose.Turns }
		if w.stores(isTurn) || slices.ContainsFunc(boards, func(b *placedKey) bool { return b.Ambiguous || isTurn(b.Pose) }) {
			turns = append(turns, o.pose.Turns)
		} else {
			missed = true
		}
	}
	return turns, missed
}

// shortSpans returns the ranges of offsets at which the key was seen. It returns nil if they
// include every offset that overlaps the lock, or if the offsets are uncertain.
func (w *Watch) shortSpans(boards []*placedKey) (rows, cols *Span) {
	rows, cols = &Span{boards[0].Row, boards[0].Row}, &Span{boards[0].Col, boards[0].Col}
	for _, b := range boards {
		// Without a margin, a key that hangs over the edge leaves too little to go by.
		if b.Ambiguous || b.Margin == 0 {
			return nil, nil
		}
		*rows, *cols = Span{min(rows.First, b.Row), max(rows.Last, b.Row)}, Span{min(cols.First, b.Col), max(cols.Last, b.Col)}
	}
	if first, last := w.Puzzle.Offsets(); max(rows.First, cols.First) <= first && min(rows.Last, cols.Last) >= last {
		return nil, nil
	}
	return rows, cols
}

func (w *Watch) findMissedFit() {
	for i, t := range w.tries {
		if t.board == nil || t.board.Mirrored {
			continue
		}
		if collisions, gaps := t.board.Faults(w.Puzzle); len(collisions)+len(gaps) == 0 {
			w.Summary.MissedFit, w.Summary.FitTry = &t.board.Placement, i+1
			return
		}
	}
	if fit, ok := w.Puzzle.FirstFit(); ok {
		w.Summary.MissedFit = &fit
	}
}
