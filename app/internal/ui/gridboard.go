package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A GridBoard is the key or the lock, to be drawn on. Its bounding box is exactly its cells.
type GridBoard struct {
	app.Compo
	Frame  Frame
	Editor *editor.Editor
	Side   puzzle.Side

	cursor  solver.Cell  // the keyboard's; may lie outside a grid that has shrunk
	pointed *solver.Cell // under the pointer, or the cursor after a key; may be nil
}

func (b *GridBoard) Render() app.UI {
	f, g := b.Frame, b.grid()
	name := locale.Join(". ", locale.GridName(b.Side, g.Size()), locale.GridKeys)
	marked, position := b.cursorCell(), locale.Text{}
	isPointed := b.pointed != nil && *b.pointed == puzzle.ClampCell(g, *b.pointed)
	if isPointed {
		marked, position = *b.pointed, locale.RowAndColumn(b.pointed.Row, b.pointed.Col)
	}
	return app.Div().ID(string(b.Side)).Class("board drawable").DataSet("rows", g).
		TabIndex(0).Role("application").Aria("label", f.Say(name)).
		On("pointerdown", f.On(b.pointerDown)).
		On("pointermove", Quietly(b.pointerMove)).
		On("pointerleave", Quietly(func(app.Event) { b.point(nil) })).
		On("touchmove", Quietly(f.preferDragToScroll)).
		OnKeyDown(f.On(b.keyDown)).
		OnKeyUp(f.On(b.keyUp)).
		OnFocus(f.On(func(app.Event) { b.announce() })).
		OnBlur(f.On(b.blur)).
		Body(
			&GridArt{Side: b.Side, Grid: g},
			SVG(picture.Outlines(g.Size(), marked)).DataSet("role", "cursor").DataSet("pointed", isPointed),
			app.Span().ID(string(b.Side)+"-position").Class("position").Text(f.Say(position)),
		)
}

// Keys returns the shortcuts that work while the board has the focus.
func (b *GridBoard) Keys() Keymap {
	apply := func(change editor.Change) func(browser.Key) {
		return Just(func() { b.Editor.Apply(b.Side, change) })
	}
	return Keymap{Where: locale.OnAGrid, NeedsFocus: true, Shortcuts: []Shortcut{
		{Keys: Arrows, Label: locale.MoveCursor, Do: b.moveCursor},
		{Keys: "Home End", Label: locale.ToRowEnd, Do: b.moveCursor},
		{Keys: "Space Enter", Label: locale.ChangeCell, Do: Just(b.toggle)},
		{Keys: "Shift+Click", Label: locale.DrawLine},
		{Keys: "W A S D", Label: locale.NudgeByKey, Do: b.nudge},
		{Keys: "R", Label: locale.TurnClockwise, Do: apply(editor.Turn)},
		{Keys: "F", Label: locale.Flip, Do: apply(editor.Flip)},
		{Keys: "I", Label: locale.Invert, Do: apply(editor.Invert)},
		{Keys: "Delete", Label: locale.Clear, Do: apply(editor.Clear)},
		{Keys: "−", Label: locale.Smaller, Do: apply(editor.Shrink)},
		{Keys: "+", Label: locale.Larger, Do: apply(editor.Grow)},
	}}
}

func (b *GridBoard) grid() solver.Grid { return b.Editor.Grid(b.Side) }

func (b *GridBoard) cursorCell() solver.Cell { return puzzle.ClampCell(b.grid(), b.cursor) }

func (b *GridBoard) pointerDown(e app.Event) {
	resized := confirmTypedSize()
	if resized {
		return
	}
	StartDrag(b.Frame, e, b.JSValue(), func(start browser.Point) Drag {
		b.cursor = puzzle.ClampCell(b.grid(), CellAt(start, b.grid().Size()))
		if e.Get("shiftKey").Bool() {
			b.Editor.BeginLine(b.Side, b.cursor)
		} else {
			b.Editor.BeginStroke(b.Side, b.cursor)
		}
		b.pointed = nil // the stroke itself shows where the pointer is
		return Drag{Board: b, Move: b.paint, End: b.Editor.EndStroke, Cancel: b.Editor.CancelStroke}
	})
}

func (b *GridBoard) pointerMove(e app.Event) {
	if b.Frame.Dragging() {
		return
	}
	path := browser.Path(e, b.JSValue())
	if at := CellAt(path[len(path)-1], b.grid().Size()); b.pointed == nil || at != *b.pointed {
		b.point(&at)
	}
}

func (b *GridBoard) point(at *solver.Cell) {
	b.pointed = at
	b.Frame.renderAlone(b)
}

func (b *GridBoard) paint(path []browser.Point) (changed bool) {
	before, cells := b.grid(), make([]solver.Cell, len(path))
	for i, point := range path {
		cells[i] = CellAt(point, b.grid().Size())
	}
	b.Editor.ExtendStroke(cells...)
	return b.grid() != before
}

func (b *GridBoard) keyDown(e app.Event) {
	if b.Frame.Dragging() {
		return
	}
	handled := b.Keys().Handle(e)
	if handled {
		b.pointed = new(b.cursorCell())
		b.announce()
	}
}

func (b *GridBoard) blur(app.Event) {
	b.endKeyboardStroke()
	b.pointed = nil
}

// nudgeKeys gives each key's direction as rows down and columns right.
var nudgeKeys = map[string][2]int{"w": {-1, 0}, "a": {0, -1}, "s": {1, 0}, "d": {0, 1}}

func (b *GridBoard) nudge(key browser.Key) {
	direction := nudgeKeys[key.Name]
	b.Editor.Apply(b.Side, editor.Nudge(direction[0], direction[1]))
}

func (b *GridBoard) toggle() {
	b.Editor.BeginStroke(b.Side, b.cursorCell())
	b.Editor.EndStroke()
}

// moveCursor paints the value under the cursor along while Shift is held, as one stroke.
func (b *GridBoard) moveCursor(key browser.Key) {
	from := b.cursorCell()
	down, right := key.Arrow()
	to := solver.Cell{Row: from.Row + down, Col: from.Col + right}
	switch key.Name {
	case "Home":
		to.Col = 0
	case "End":
		to.Col = solver.MaxSize
	}
	if !key.Shift {
		b.endKeyboardStroke()
	} else if !b.Editor.Stroking() {
		b.Editor.BeginSpread(b.Side, from)
	}
	b.cursor = puzzle.ClampCell(b.grid(), to)
	b.Editor.ExtendStroke(b.cursor)
}

func (b *GridBoard) keyUp(e app.Event) {
	if browser.KeyOf(e).Name == "Shift" {
		b.endKeyboardStroke()
	}
}

func (b *GridBoard) endKeyboardStroke() {
	if !b.Frame.Dragging() {
		b.Editor.EndStroke()
	}
}

func (b *GridBoard) announce() { b.Frame.Announce(locale.CellState(b.Side, b.grid(), b.cursorCell())) }
