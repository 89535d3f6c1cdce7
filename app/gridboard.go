package app

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// gridBoard is a grid to draw on. Its box is exactly its cells.
type gridBoard struct {
	app.Compo
	Env
	Side puzzle.Side

	cursor solver.Cell
}

// gridKeys are the keys that change a whole grid.
var gridKeys = map[string]editor.Change{
	"r": editor.Turn, "f": editor.Flip, "i": editor.Invert,
	"Delete": editor.Clear, "Backspace": editor.Clear,
	"+": editor.Grow, "=": editor.Grow, "-": editor.Shrink,
}

func (b *gridBoard) Render() app.UI {
	g := b.grid()
	name := locale.Join(". ", locale.GridName(b.Side, g.Size()), locale.GridKeys)
	return app.Div().ID(string(b.Side)).Class("board drawable").DataSet("rows", g).
		TabIndex(0).Role("application").Aria("label", b.say(name)).
		On("pointerdown", b.on(b.pointerDown)).
		OnKeyDown(b.on(b.keyDown)).
		OnKeyUp(b.on(b.keyUp)).
		OnFocus(b.on(func(app.Event) { b.announce() })).
		OnBlur(b.on(func(app.Event) { b.endSpread() })).
		Body(
			&gridArt{Side: b.Side, Grid: g},
			svg(picture.CursorAt(g.Size(), inside(b.grid(), b.cursor))).DataSet("role", "cursor"),
		)
}

func (b *gridBoard) grid() solver.Grid { return b.editor.Grid(b.Side) }

// inside returns the cell of a grid that is nearest to at.
func inside(g solver.Grid, at solver.Cell) solver.Cell {
	last := g.Size() - 1
	return solver.Cell{Row: min(max(at.Row, 0), last), Col: min(max(at.Col, 0), last)}
}

// cellAt returns the cell under a point in a picture of size×size cells.
func cellAt(p browser.Point, size int) solver.Cell {
	return solver.Cell{Row: int(math.Floor(p.Y * float64(size))), Col: int(math.Floor(p.X * float64(size)))}
}

func (b *gridBoard) pointerDown(e app.Event) {
	b.press(e, b.JSValue(), func(start browser.Point) drag {
		b.cursor = inside(b.grid(), cellAt(start, b.grid().Size()))
		b.editor.BeginStroke(b.Side, b.cursor)
		return drag{move: b.paint, end: b.editor.EndStroke, cancel: b.editor.CancelStroke}
	})
}

func (b *gridBoard) paint(path []browser.Point) {
	cells := make([]solver.Cell, len(path))
	for i, point := range path {
		cells[i] = cellAt(point, b.grid().Size())
	}
	b.editor.ExtendStroke(cells...)
}

func (b *gridBoard) keyDown(e app.Event) {
	if b.drag != nil {
		return
	}
	key, at := browser.KeyOf(e), inside(b.grid(), b.cursor)
	switch down, right, isArrow := key.Arrow(); {
	case isArrow:
		b.moveCursor(solver.Cell{Row: at.Row + down, Col: at.Col + right}, key.Shift)
	case key.Name == "Home":
		b.moveCursor(solver.Cell{Row: at.Row}, key.Shift)
	case key.Name == "End":
		b.moveCursor(solver.Cell{Row: at.Row, Col: solver.MaxSize}, key.Shift)
	case key.Name == " " || key.Name == "Enter":
		b.editor.BeginStroke(b.Side, at)
		b.editor.EndStroke()
	case gridKeys[key.Name] != nil:
		b.editor.Apply(b.Side, gridKeys[key.Name])
	default:
		return
	}
	e.PreventDefault()
	b.announce()
}

// moveCursor may spread the value under the cursor, as one stroke until Shift is let go.
func (b *gridBoard) moveCursor(to solver.Cell, spread bool) {
	if !spread {
		b.endSpread()
	} else if !b.editor.Stroking() {
		b.editor.BeginSpread(b.Side, inside(b.grid(), b.cursor))
	}
	b.cursor = inside(b.grid(), to)
	b.editor.ExtendStroke(b.cursor)
}

func (b *gridBoard) keyUp(e app.Event) {
	if browser.KeyOf(e).Name == "Shift" {
		b.endSpread()
	}
}

func (b *gridBoard) endSpread() {
	if b.drag == nil {
		b.editor.EndStroke()
	}
}

func (b *gridBoard) announce() {
	b.announcement = locale.CellState(b.Side, b.grid(), inside(b.grid(), b.cursor))
}
