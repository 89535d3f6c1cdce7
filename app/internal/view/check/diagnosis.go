package check

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// diagnosisPanel is what a report shows: the result, then a case, then the cause.
type diagnosisPanel struct {
	app.Compo
	Frame ui.Frame
	View  *View
}

func (p *diagnosisPanel) Render() app.UI {
	d := p.View.check.Diagnosis()
	panel := app.Div().ID("diagnosis").Class("view").TabIndex(-1).DataSet("result", d.Result)
	if d.Mistake != nil {
		panel.DataSet("mistake", d.Mistake.Name)
	}
	result, detail := words.Result(d)
	if p.View.check.Stale() {
		panel.DataSet("stale", true)
		detail = words.CodeChanged
	}
	parts := []app.UI{app.Div().Class("verdict").Body(ui.Statement(p.Frame, result, detail)), p.View.cautionCard()}
	if smallest, ok := p.View.check.Smallest(); ok {
		causes := app.Div().Class("stack").Body(p.mistakeCard(d), p.groupsCard(d))
		parts = append(parts, p.caseCard(smallest), p.View.runCards(), causes, p.coverageCard(d.Coverage))
	} else {
		parts = append(parts, p.View.runCards())
	}
	return panel.Body(parts...)
}

func (p *diagnosisPanel) caseCard(f diagnose.Failure) app.UI {
	studied := study.Of(f.Puzzle)
	why := locale.Explanation(study.Answer{Puzzle: f.Puzzle, Opens: f.Opens, Study: studied}, studied.Nearest)
	caption := locale.NearestMiss
	if f.Opens {
		caption = locale.Placement(studied.Nearest)
	}
	fit := app.Div().ID("fit").Class("board").DataSet("placement", puzzle.PlacementText(studied.Nearest)).
		Role("img").Aria("label", p.Frame.Say(locale.Faults(f.Puzzle, studied.Nearest))).Body(ui.SVG(picture.CloseUp(f.Puzzle, studied.Nearest)))
	return ui.Card(p.Frame, "failure", words.SmallestFailure, words.CaseNumber(f),
		ui.Grids(p.Frame, f.Puzzle, ui.Figure(p.Frame, caption, fit)),
		app.Div().ID("verdict").DataSet("opens", f.Opens).Body(ui.Statement(p.Frame, words.RightAnswer(f.Opens), why)),
		app.P().ID("your-answer").Class("aside").Text(p.Frame.Say(words.YourAnswer(f))),
		app.Div().Class("buttons").Body(
			ui.Button(p.Frame, "failure-draw", words.OpenInDraw, func() { p.Frame.OpenIn(address.Draw, f.Puzzle) }),
			ui.Button(p.Frame, "failure-explain", words.OpenInExplain, func() { p.Frame.OpenIn(address.Explain, f.Puzzle) }),
			ui.DialogButton(p.Frame, "failure-code", locale.CopyAsCode, func() {
				p.View.shared.Code.UseLanguage(p.View.check.ResultLanguage())
				p.View.shared.Code.Open(f.Puzzle)
			}),
			ui.DialogButton(p.Frame, "picture", locale.Picture, func() { p.openPicture(f.Puzzle, studied.Nearest) }),
		),
	)
}

// openPicture offers a failing case as a file, and the map of the fits that the code finds.
func (p *diagnosisPanel) openPicture(failing solver.Puzzle, at solver.Placement) {
	panels := append(dialog.GridPanels(failing), dialog.FitPanel(failing, at))
	if d := p.View.check.Diagnosis(); d != nil && d.Coverage.KeySize > 0 {
		sheets := make([]picture.Diagram, 4)
		for turns := range sheets {
			sheets[turns] = picture.CoverageDiagram(d.Coverage, turns)
		}
		panels = append(panels, dialog.SheetsPanel(words.Coverage, func() []picture.Diagram { return sheets }))
	}
	dialog.OpenPictures(p.Frame, dialog.Pictures{Title: words.SmallestFailure, Panels: panels, Notes: picture.Notes{Axes: true}, Captions: true})
}
