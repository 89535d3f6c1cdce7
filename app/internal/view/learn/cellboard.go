package learn

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/learn/words"
	"example.com/lockkey/solver"
)

// A cellBoard is a picture of a grid on which the student picks a cell.
type cellBoard struct {
	app.Compo
	Frame   ui.Frame
	Picture picture.Picture
	Size    int
	Pick    func(solver.Cell)

	cursor solver.Cell
}

func (b *cellBoard) Render() app.UI {
	f := b.Frame
	cursor := picture.Picture{Frame: b.Picture.Frame, Layers: picture.Outlines(b.Size, b.cursor).Layers}
	return app.Div().ID("turned").Class("board pickable").TabIndex(0).
		Role("application").Aria("label", f.Say(words.PickCellKeys)).
		OnClick(f.On(b.click)).
		OnKeyDown(f.On(func(e app.Event) { b.keys().Handle(e) })).
		Body(ui.SVG(b.Picture), ui.SVG(cursor).DataSet("role", "cursor"))
}

func (b *cellBoard) click(e app.Event) {
	point := browser.Path(e, b.JSValue())[0]
	if at := b.Picture.CellAt(point.X, point.Y); b.holds(at) {
		b.cursor = at
		b.Pick(at)
	}
}

func (b *cellBoard) holds(at solver.Cell) bool {
	return min(at.Row, at.Col) >= 0 && max(at.Row, at.Col) < b.Size
}

func (b *cellBoard) keys() ui.Keymap {
	return ui.Keymap{Where: words.OnTheTurnedKey, NeedsFocus: true, Shortcuts: []ui.Shortcut{
		{Keys: ui.Arrows, Label: words.ChooseCell, Do: b.moveCursor},
		{Keys: "Space Enter", Label: words.PickCell, Do: ui.Just(func() { b.Pick(b.cursor) })},
	}}
}

func (b *cellBoard) moveCursor(key browser.Key) {
	down, right := key.Arrow()
	if to := (solver.Cell{Row: b.cursor.Row + down, Col: b.cursor.Col + right}); b.holds(to) {
		b.cursor = to
	}
	b.Frame.Announce(words.Pair(b.cursor))
}
