package check

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/checker/protocol"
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

// failingCase draws a case with what the code did on it, and gives both answers.
func (p *diagnosisPanel) failingCase(f diagnose.Failure, s protocol.Suspect) app.UI {
	return app.Div().Class("failing-case").DataSet("keys", s.Keys != nil).Body(
		ui.Grids(p.Frame, f.Puzzle, p.fitFigure(f, s), p.keysFigure(s.Keys)),
		app.P().ID("verdict").DataSet("opens", f.Opens).Body(
			app.Span().ID("your-answer").Text(p.Frame.Say(locale.Join(" ", words.YourAnswer(f), words.RightAnswer(f.Opens)))+" "),
			app.Span().Class("hint").Text(p.Frame.Say(words.SmallestCase(f))),
		),
	)
}

// fitFigure shows the suspect's try, or else the fit or the nearest miss.
func (p *diagnosisPanel) fitFigure(f diagnose.Failure, s protocol.Suspect) app.UI {
	at := study.Of(f.Puzzle).Nearest
	drawn, caption := picture.CloseUp(f.Puzzle, at), locale.NearestMiss
	if f.Opens {
		caption = locale.Placement(at)
	}
	if placement, ok := s.Lay.In(f.Puzzle); ok {
		at = placement
		drawn, caption = tryPicture(s)
		if s.Lay.Lock != f.Puzzle.Lock.String() {
			caption = locale.Join(" ", caption, words.LockIsTurned)
		}
	}
	return ui.Figure(p.Frame, caption, app.Div().ID("fit").Class("board").DataSet("placement", puzzle.PlacementText(at)).
		Role("img").Aria("label", p.Frame.Say(locale.Faults(f.Puzzle, at))).Body(ui.SVG(drawn)))
}

func tryPicture(s protocol.Suspect) (picture.Picture, locale.Text) {
	held, at := s.Lay.Open()
	switch far := held.Key.Size() - 1; {
	case s.Looked != nil:
		return picture.Outlined(held, at, s.Looked.First, s.Looked.Last), words.LookedAt
	case s.Named != nil:
		return picture.Outlined(held, at, s.Named.First, s.Named.Last), words.NamedCell
	case s.Reached != nil:
		return picture.Outlined(held, at, s.Reached.First,
			solver.Cell{Row: s.Reached.Last.Row + far, Col: s.Reached.Last.Col + far}), words.Reached
	case s.Try == 0:
		return picture.CloseUp(held, at), words.MissedFit
	default:
		return picture.CloseUp(held, at), words.ThisTry
	}
}

// keysFigure shows what the code has made of the key. It is nil if that is not the point.
func (p *diagnosisPanel) keysFigure(keys []string) app.UI {
	var drawn []app.UI
	for _, rows := range keys {
		key := protocol.GridOf(rows)
		drawn = append(drawn, app.Div().Role("img").Aria("label", locale.SpokenRows(key)).
			Body(&ui.GridArt{Side: puzzle.Key, Grid: key}))
	}
	if drawn == nil {
		return nil
	}
	return ui.Figure(p.Frame, words.KeysTried, app.Div().ID("keys-tried").Body(drawn...))
}

func (p *diagnosisPanel) caseMenu(f diagnose.Failure) app.UI {
	return ui.TextMenu(p.Frame, "failure-menu", words.OpenTheCase,
		ui.MenuItem(p.Frame, "failure-draw", words.OpenInDraw, func() { p.Frame.OpenIn(address.Draw, f.Puzzle) }),
		ui.MenuItem(p.Frame, "failure-explain", words.OpenInExplain, func() { p.Frame.OpenIn(address.Explain, f.Puzzle) }),
		ui.MenuItem(p.Frame, "failure-code", locale.CopyAsCode, func() {
			p.View.shared.Code.UseLanguage(p.View.check.ResultLanguage())
			p.View.shared.Code.Open(f.Puzzle)
		}),
		ui.MenuItem(p.Frame, "picture", locale.Picture, func() { p.openPicture(f.Puzzle, study.Of(f.Puzzle).Nearest) }),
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
		panels = append(panels, dialog.SheetsPanel("map", words.Coverage, func() []picture.Diagram { return sheets }))
	}
	dialog.OpenPictures(p.Frame,
		dialog.Pictures{Title: words.SmallestFailure, Panels: panels, Notes: picture.Notes{Axes: true}, Captions: true})
}
