package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A pointedCell is the cell of the key or the lock that is under the pointer or
// the keyboard's cursor. The zero value is none.
type pointedCell struct {
	side puzzle.Side
	cell solver.Cell
}

// Pointed returns the cell of a grid that the user is pointing at, if any.
func (f Frame) Pointed(side puzzle.Side, g solver.Grid) (solver.Cell, bool) {
	pointed := f.page.pointed
	return pointed.cell, pointed.side == side && pointed.cell == puzzle.ClampCell(g, pointed.cell)
}

// FollowPointer tracks the cell under the pointer. A handler on the board would
// redraw the page at every move; this redraws only when the cell changes.
func FollowPointer(f Frame, e *editor.Editor) {
	point := func(at pointedCell) {
		moved := at != f.page.pointed
		f.page.pointed = at
		if moved && !f.Dragging() { // a drag redraws by itself
			f.Redraw()
		}
	}
	track := func(event app.Event) {
		if browser.Within(event, ".drawable") {
			board := event.Get("target").Call("closest", ".drawable")
			side, path := puzzle.Side(board.Get("id").String()), browser.Path(event, board)
			point(pointedCell{side, CellAt(path[len(path)-1], e.Grid(side).Size())})
		}
	}
	browser.Listen("pointerdown", track)
	browser.Listen("pointermove", track)
	browser.Listen("pointerout", func(event app.Event) {
		if browser.Within(event, ".drawable") {
			point(pointedCell{})
		}
	})
}
