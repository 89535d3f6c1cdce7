package editor

import (
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A stroke paints one value along a path.
type stroke struct {
	side puzzle.Side
	bump bool
	last solver.Cell // may lie outside the grid
}

// BeginStroke toggles a cell, and starts a stroke that paints the cell's new value.
func (e *Editor) BeginStroke(side puzzle.Side, at solver.Cell) {
	e.begin(stroke{side, !e.Grid(side).Bump(at.Row, at.Col), at})
}

// BeginSpread starts a stroke that paints the value that a cell already has.
func (e *Editor) BeginSpread(side puzzle.Side, at solver.Cell) {
	e.begin(stroke{side, e.Grid(side).Bump(at.Row, at.Col), at})
}

// BeginLine starts a stroke with a straight line from the end of the last one,
// in its value. Without such a stroke on this side it is BeginStroke.
func (e *Editor) BeginLine(side puzzle.Side, to solver.Cell) {
	last := e.lastStroke
	if last == nil || last.side != side {
		e.BeginStroke(side, to)
		return
	}
	e.begin(stroke{side, last.bump, puzzle.ClampCell(e.Grid(side), last.last)})
	e.ExtendStroke(to)
}

func (e *Editor) begin(s stroke) {
	e.EndStroke()
	e.stroke = &s
	e.ExtendStroke(s.last)
}

// Stroking reports whether a stroke is in progress.
func (e *Editor) Stroking() bool { return e.stroke != nil }

// ExtendStroke paints straight lines through the cells in turn, so that a fast
// pointer skips nothing. The path may leave the grid and come back.
func (e *Editor) ExtendStroke(path ...solver.Cell) {
	s := e.stroke
	if s == nil {
		return
	}
	g := e.Grid(s.side)
	for _, to := range path {
		down, right := to.Row-s.last.Row, to.Col-s.last.Col
		length := max(down, -down, right, -right, 1)
		for i := 1; i <= length; i++ {
			g = g.With(s.last.Row+rounded(down*i, length), s.last.Col+rounded(right*i, length), s.bump)
		}
		s.last = to
	}
	e.show(s.side.Set(e.Puzzle(), g))
}

// EndStroke makes the stroke in progress one step of the history.
func (e *Editor) EndStroke() {
	if e.stroke != nil {
		e.lastStroke, e.stroke = e.stroke, nil
		e.commit(Step{Puzzle: e.Puzzle()})
	}
}

// leaveStroke ends any stroke before a step of another kind, from which no line can continue.
func (e *Editor) leaveStroke() {
	e.EndStroke()
	e.lastStroke = nil
}

// CancelStroke takes back the stroke in progress, leaving no step.
func (e *Editor) CancelStroke() {
	e.stroke = nil
	e.show(e.Committed())
}

// rounded returns the whole number nearest to a/b, for a positive b.
func rounded(a, b int) int {
	if a < 0 {
		return -rounded(-a, b)
	}
	return (2*a + b) / (2 * b)
}
