package dialog

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/dialog/words"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver"
)

// WorksheetID is the id of the page's empty element that a worksheet is printed from.
const WorksheetID = "worksheet"

// The measures of a worksheet, in millimetres.
const (
	largestCell  = 6.0
	largestGrid  = 60.0
	smallestCode = 20.0 // the side of a QR code
	moduleSide   = 0.45
)

// A Sheet is puzzles to print, with the address at which they can be played.
type Sheet struct {
	Title   locale.Text
	Puzzles []solver.Puzzle
	Play    address.Address
}

// A Printer puts a worksheet on paper in place of the page. A page has one.
type Printer struct {
	// OnScreen gives the sheet for the browser's own Print. If it is nil or has no puzzles, that prints the page.
	OnScreen func() Sheet

	frame     ui.Frame
	offered   Sheet // in the dialog
	noAnswers bool
}

// NewPrinter returns the printer of a page.
func NewPrinter(f ui.Frame) *Printer { return &Printer{frame: f} }

// Offer asks whether to print the answers too.
func (p *Printer) Offer(sheet Sheet) {
	f := p.frame
	p.offered = sheet
	f.OpenDialog(locale.PrintWorksheet, func() app.UI {
		return app.Div().ID("printing").Class("stack").Body(
			app.P().Text(f.Say(words.AboutWorksheet)),
			app.Div().Class("buttons").Body(
				ui.Checkbox(f, "print-answers", words.WithAnswers, !p.noAnswers, func() { p.noAnswers = !p.noAnswers }),
				ui.Button(f, "print", words.Print, browser.Print).Class("primary"),
			),
		)
	})
}

// Fill puts the worksheet into the page for as long as it is being printed. At any other time the page must not hold the answers.
func (p *Printer) Fill(printing bool) {
	var sheet Sheet
	if p.OnScreen != nil {
		sheet = p.OnScreen()
	}
	browser.With("printing", func(app.Value) { sheet = p.offered })
	var html string
	if printing && len(sheet.Puzzles) > 0 {
		html = app.HTMLString(p.page(sheet, words.WorksheetName, p.intro(sheet), p.task))
		if !p.noAnswers {
			html += app.HTMLString(p.page(sheet, words.WorksheetAnswers,
				app.P().Text(p.frame.Say(words.WorksheetLegend)), p.solution))
		}
	}
	browser.With(WorksheetID, func(element app.Value) { element.Set("innerHTML", html) })
	browser.Root().Call("toggleAttribute", "data-worksheet", html != "")
}

// page returns the puzzles or the answers, with a row for each lock.
func (p *Printer) page(sheet Sheet, corner locale.Text, intro app.UI, row func(solver.Puzzle) []app.UI) app.UI {
	rows := make([]app.UI, len(sheet.Puzzles))
	for i, each := range sheet.Puzzles {
		rows[i] = app.Li().Body(append([]app.UI{app.Strong().Text(strconv.Itoa(i + 1))}, row(each)...)...)
	}
	return app.Section().Body(
		app.H2().Body(
			app.Span().Text(p.frame.Say(locale.Join(" · ", locale.AppName, sheet.Title))),
			app.Span().Text(p.frame.Say(corner)),
		),
		intro,
		app.Ol().Body(rows...),
	)
}

func (p *Printer) intro(sheet Sheet) app.UI {
	var way app.UI = app.P().Class("hint").Text(p.frame.Say(words.TooLongToScan))
	if code, ok := picture.QR(browser.Link(sheet.Play.String())); ok {
		way = ui.SVG(code).DataSet("role", "qr").Attr("width", millimetres(max(smallestCode, moduleSide*float64(code.Frame.W))))
	}
	return app.Div().Class("intro").Body(app.P().Text(p.frame.Say(words.WorksheetTask)), way)
}

// task draws both grids with cells of one size, so that they can be compared.
func (p *Printer) task(each solver.Puzzle) []app.UI {
	cell := min(largestCell, largestGrid/float64(max(each.Key.Size(), each.Lock.Size())))
	grid := func(side puzzle.Side) app.UI {
		g := side.Of(each)
		return ui.SVG(picture.Grid(side, g)).Attr("width", millimetres(cell*float64(g.Size())))
	}
	choice := func(text locale.Text) app.UI { return app.P().Class("tick-box").Text(p.frame.Say(text)) }
	return []app.UI{grid(puzzle.Key), grid(puzzle.Lock),
		app.Div().Body(choice(words.WorksheetOpens), choice(words.WorksheetShut))}
}

func (p *Printer) solution(each solver.Puzzle) []app.UI {
	answer := study.Answer{Puzzle: each, Opens: each.Opens(), Study: study.Of(each)}
	return []app.UI{
		ui.SVG(picture.CloseUp(each, answer.Study.Nearest)).Attr("width", "40mm"),
		app.Div().Body(
			app.H3().Text(p.frame.Say(locale.AnswerTitle(answer))),
			app.P().Text(p.frame.Say(locale.Explanation(answer, answer.Study.Nearest))),
			app.P().Text(p.frame.Say(words.RightTurns(answer.Study.FittingTurns()))),
		),
	}
}

func millimetres(length float64) string { return strconv.FormatFloat(length, 'f', 1, 64) + "mm" }
