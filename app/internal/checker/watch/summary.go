package watch

import (
	"slices"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/solver/diagnose"
)

func (w *Watch) sumUp() {
	s := &w.summary
	var boards []*placedKey
	for _, t := range w.tries {
		if t.board != nil {
			boards, s.Board = append(boards, t.board), t.board.name
		}
	}
	opens := w.puzzle.Opens()
	if w.trace.Answer == diagnose.ReturnedTrue && !opens {
		s.Accepted = w.acceptedPose()
	}
	if w.trace.Cut {
		return // What the rest of the run did is not known.
	}
	if 2*len(boards) < len(w.tries) && w.hasChangedBoard() {
		s.Unreadable = len(w.tries) - len(boards)
	}
	if w.trace.Answer != diagnose.ReturnedFalse {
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
func (w *Watch) acceptedPose() *protocol.Pose {
	board := w.placedKey()
	if last := len(w.tries) - 1; last >= 0 && w.tries[last].last == w.step {
		board = w.tries[last].board
	} else if !w.trace.Cut {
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
		return v.name == w.summary.Board && v.only().kind == protocol.ChangedBoard
	})
}

// turnsSeen returns the turns of the key, other than 0°, that show in a variable
// or on a board, and whether any does not.
func (w *Watch) turnsSeen(boards []*placedKey) (turns []int, missed bool) {
	for _, o := range w.reader.orientations[1:] {
		if o.pose.Mirrored {
			break
		}
		isTurn := func(pose protocol.Pose) bool { return !pose.Mirrored && pose.Turns == o.pose.Turns }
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
func (w *Watch) shortSpans(boards []*placedKey) (rows, cols *protocol.Span) {
	rows, cols = &protocol.Span{First: boards[0].Row, Last: boards[0].Row}, &protocol.Span{First: boards[0].Col, Last: boards[0].Col}
	for _, b := range boards {
		// Without a margin, a key that hangs over the edge leaves too little to go by.
		if b.Ambiguous || b.Margin == 0 {
			return nil, nil
		}
		rows.First, rows.Last = min(rows.First, b.Row), max(rows.Last, b.Row)
		cols.First, cols.Last = min(cols.First, b.Col), max(cols.Last, b.Col)
	}
	if first, last := w.puzzle.Offsets(); max(rows.First, cols.First) <= first && min(rows.Last, cols.Last) >= last {
		return nil, nil
	}
	return rows, cols
}

func (w *Watch) findMissedFit() {
	for i, t := range w.tries {
		if t.board == nil || t.board.Mirrored {
			continue
		}
		if collisions, gaps := t.board.Faults(w.puzzle); len(collisions)+len(gaps) == 0 {
			w.summary.MissedFit, w.summary.FitTry = &t.board.Placement, i+1
			return
		}
	}
	if fit, ok := w.puzzle.FirstFit(); ok {
		w.summary.MissedFit = &fit
	}
}
