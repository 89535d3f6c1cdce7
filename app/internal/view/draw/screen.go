package draw

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/example"
	"example.com/lockkey/app/internal/locale"
	pastewords "example.com/lockkey/app/internal/paste/words"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/draw/words"
	"example.com/lockkey/solver"
)

// screen lays the view out: the problem and the verdict first, then the grids.
type screen struct {
	app.Compo
	Frame ui.Frame
	View  *drawView
}

func (s *screen) Render() app.UI {
	f, e, zoom := s.Frame, s.View.editor, &s.View.zoom
	return app.Div().Class("view draw").DataSet("enlarged", zoom.enlarged != "").Body(
		ui.Problem(f),
		ui.VerdictBar(f, e),
		s.toolbar(),
		caseList(f, s.View.shared.Workspace),
		app.Div().Class("workbench").Body(
			&gridCard{Frame: f, Editor: e, Zoom: zoom, Side: puzzle.Key},
			&gridCard{Frame: f, Editor: e, Zoom: zoom, Side: puzzle.Lock},
			&fitCard{Frame: f, View: s.View},
		),
		ui.Fold(f, "map", locale.Map, locale.MapSize(e.Puzzle()), func() app.UI {
			return &ui.MapCard{Frame: f, Editor: e, At: e.Shown(), Pick: e.Place, Bare: true}
		}),
	)
}

func (s *screen) toolbar() app.UI {
	f, e, shared := s.Frame, s.View.editor, s.View.shared
	return app.Div().Class("toolbar").Body(
		app.Div().Class("buttons").Body(
			ui.Button(f, "new", words.New, s.View.startNew),
			ui.TextMenu(f, "open", words.OpenMenu,
				ui.MenuItem(f, "recent", locale.Recent, func() { dialog.OpenRecent(f, shared.Workspace) }).Hidden(f.Embedded()),
				ui.MenuItem(f, "examples", locale.Examples, func() { dialog.OpenExamples(f, shared.Workspace) }),
				ui.MenuItem(f, "random", words.RandomPuzzle, s.View.randomize),
				ui.MenuItem(f, "paste", pastewords.Paste, shared.OpenPaste),
			),
			ui.TextMenu(f, "export", words.Export,
				ui.MenuItem(f, "code", locale.CopyAsCode, func() { shared.Code.Open(e.Puzzle()) }),
				ui.MenuItem(f, "picture", locale.Picture, func() { dialog.OpenPicture(f, e) }),
			),
		),
		app.P().ID("note").Class("note").Text(f.Say(note(e.Puzzle()))),
		ui.UndoButtons(f, e),
	)
}

// note says that a puzzle is outside the contest's range, what an example
// teaches, or how to make a puzzle that opens.
func note(p solver.Puzzle) locale.Text {
	for _, e := range example.All {
		if e.Puzzle == p && p != example.Contest {
			return locale.Join(": ", e.Name, e.Lesson)
		}
	}
	switch {
	case !puzzle.WithinContest(p):
		return words.OutsideContest
	case p == example.Contest:
		return words.ContestNote
	case p.Lock.Grooves() == 0:
		return words.HowToDesign
	default:
		return locale.Text{}
	}
}
