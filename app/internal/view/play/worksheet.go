package play

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/play/game"
	"example.com/lockkey/app/internal/view/play/words"
	"example.com/lockkey/solver"
)

const worksheetID = "worksheet"

// fillWorksheet puts a day's worksheet into the page for as long as it is being
// printed. At any other time the page must not hold the answers.
func (v *playView) fillWorksheet(printing bool) {
	browser.With(worksheetID, func(element app.Value) {
		html, wanted := "", printing && v.game.IsDaily()
		if wanted {
			html = app.HTMLString(v.sheet(words.WorksheetName, words.WorksheetTask, v.task)) +
				app.HTMLString(v.sheet(words.WorksheetAnswers, words.WorksheetLegend, v.solution))
		}
		element.Set("innerHTML", html)
		browser.Root().Call("toggleAttribute", "data-worksheet", wanted)
	})
}

// sheet returns one page of the worksheet, with a row for each lock.
func (v *playView) sheet(corner, intro locale.Text, row func(*game.Round) []app.UI) app.UI {
	f, g := v.frame, v.game
	rows := make([]app.UI, len(g.Rounds))
	for i, r := range g.Rounds {
		rows[i] = app.Li().Body(append([]app.UI{app.Strong().Text(strconv.Itoa(i + 1))}, row(r)...)...)
	}
	return app.Section().Body(
		app.H2().Body(
			app.Span().Text(f.Say(locale.Join(" · ", locale.AppName, words.SetTitle(g.Day)))),
			app.Span().Text(f.Say(corner)),
		),
		app.P().Text(f.Say(intro)),
		app.Ol().Body(rows...),
		app.P().Class("hint").Text(browser.Link(address.Address{View: address.Play, Day: g.Day}.String())),
	)
}

func (v *playView) task(r *game.Round) []app.UI {
	choice := func(text locale.Text) app.UI { return app.P().Class("tick-box").Text(v.frame.Say(text)) }
	return []app.UI{
		printedGrid(puzzle.Key, r.Puzzle),
		printedGrid(puzzle.Lock, r.Puzzle),
		app.Div().Body(choice(words.WorksheetOpens), choice(words.WorksheetShut)),
	}
}

// printedGrid draws a grid with cells of a fixed size, so that key and lock can be compared.
func printedGrid(side puzzle.Side, p solver.Puzzle) app.UI {
	const cellMillimetres = 6
	grid := side.Of(p)
	return ui.SVG(picture.Grid(side, grid)).Attr("width", strconv.Itoa(cellMillimetres*grid.Size())+"mm")
}

func (v *playView) solution(r *game.Round) []app.UI {
	s := r.Study()
	answer := study.Answer{Puzzle: r.Puzzle, Opens: r.Puzzle.Opens(), Study: s}
	return []app.UI{
		ui.SVG(picture.CloseUp(r.Puzzle, s.Nearest)).Attr("width", "40mm"),
		app.Div().Body(
			app.H3().Text(v.frame.Say(locale.Verdict(answer.Opens))),
			app.P().Text(v.frame.Say(locale.Explanation(answer, s.Nearest))),
		),
	}
}
