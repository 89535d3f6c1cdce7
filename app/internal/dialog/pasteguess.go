package dialog

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	pastewords "example.com/lockkey/app/internal/paste/words"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
)

// nearbyGrids is how many grids are offered before and after each of the marked ones. A text may have a thousand.
const nearbyGrids = 12

// question shows the reader's guess, one case at a time, among the grids that it found.
func (b *pasteBox) question() []app.UI {
	f, r := b.frame, &b.reading
	var tiles []app.UI
	for i := range r.Grids {
		isNear := func(side puzzle.Side) bool { return max(i-b.chosen(side), b.chosen(side)-i) <= nearbyGrids }
		if isNear(puzzle.Key) || isNear(puzzle.Lock) {
			tiles = append(tiles, b.tile(i))
		}
	}
	return []app.UI{
		app.P().Class("aside").Text(f.Say(pastewords.PasteQuestion(*r))),
		app.P().Class("aside").Hidden(r.Unread == nil).Text(f.Say(pastewords.Unread(r.Unread))),
		app.Div().ID("guessed-cases").Class("buttons").Hidden(len(r.Cases) == 0 || len(r.Grids) <= 2).Body(b.stepper()...),
		app.Ul().Class("found").Body(tiles...),
	}
}

// chosen returns the index of the marked case's key or lock, or -1 if there is no case.
func (b *pasteBox) chosen(side puzzle.Side) int {
	if len(b.reading.Cases) == 0 {
		return -1
	}
	return b.reading.Chosen(b.marked, side)
}

func (b *pasteBox) stepper() []app.UI {
	f, count := b.frame, len(b.reading.Cases)
	step := func(by int) func() { return func() { b.mark(b.marked + by) } }
	return []app.UI{
		ui.SignButton(f, "previous-guess", "‹", pastewords.PreviousCase, step(-1)).Hidden(count < 2),
		app.Span().Text(f.Say(pastewords.CaseOf(b.marked+1, count))),
		ui.SignButton(f, "next-guess", "›", pastewords.NextCase, step(1)).Hidden(count < 2),
		ui.Button(f, "remove-guess", pastewords.RemoveCase, func() {
			b.reading.Remove(b.marked)
			b.mark(b.marked)
		}).Hidden(count < 2),
		ui.Button(f, "add-guess", pastewords.AddCase, func() {
			b.reading.Add()
			b.mark(len(b.reading.Cases))
		}),
	}
}

// mark goes to a case, or to the nearest that exists, and scrolls its grids into view.
func (b *pasteBox) mark(c int) {
	b.marked = min(max(c, 0), len(b.reading.Cases)-1)
	key, lock := b.chosen(puzzle.Key), b.chosen(puzzle.Lock)
	b.frame.AfterRender(func() {
		browser.Reveal(tileID(max(key, lock)))
		browser.Reveal(tileID(min(key, lock)))
	})
}

func tileID(grid int) string { return "found-" + strconv.Itoa(grid+1) }

// tile shows a grid beside its line, with the buttons that make it the key or the lock.
func (b *pasteBox) tile(i int) app.UI {
	f, found, hasCases := b.frame, b.reading.Grids[i], len(b.reading.Cases) > 0
	drawnAs, name := puzzle.Lock, pastewords.FoundGrid(found)
	if b.chosen(puzzle.Key) == i || !hasCases && found.Side == puzzle.Key {
		drawnAs = puzzle.Key
	}
	var buttons []app.UI
	for _, side := range []puzzle.Side{puzzle.Key, puzzle.Lock} {
		id, choose := tileID(i)+"-"+string(side), func() { b.reading.Choose(b.marked, side, i) }
		buttons = append(buttons, ui.Button(f, id, locale.SideName(side), choose).Aria("pressed", b.chosen(side) == i))
	}
	unused := hasCases && b.chosen(puzzle.Key) != i && b.chosen(puzzle.Lock) != i
	return app.Li().ID(tileID(i)).DataSet("rows", found.Grid).DataSet("unused", unused).Body(
		&ui.GridArt{Side: drawnAs, Grid: found.Grid},
		app.Div().Body(
			app.Span().Class("hint").Text(f.Say(name)),
			app.Code().Attr("translate", "no").Text(found.Source),
		),
		app.If(hasCases, ui.ButtonGroup(f, name, buttons...)),
	)
}
