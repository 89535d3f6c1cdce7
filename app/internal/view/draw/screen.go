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

// screen lays the view out: the question, then the key and the lock, and then the answer.
type screen struct {
	app.Compo
	Frame ui.Frame
	View  *drawView
}

func (s *screen) Render() app.UI {
	f, e, zoom := s.Frame, s.View.editor, &s.View.zoom
	return app.Div().Class("view draw").DataSet("enlarged", zoom.enlarged != "").
		DataSet("set", s.View.hasSet()).DataSet("tools", s.View.toolsOpen).Body(
		app.Div().Class("lead").Body(
			app.H2().Text(f.Say(locale.Question)),
			app.P().Body(
				app.Span().Text(f.Say(words.Rule)),
				ui.DialogButton(f, "rules", words.MoreOfRule, s.View.shared.OpenHelp).Class("link"),
			),
			s.toolbar(),
		),
		s.View.caseList(),
		app.Div().Class("workbench").Body(
			&gridCard{Frame: f, Editor: e, Zoom: zoom, Side: puzzle.Key, Changed: s.View.changed(puzzle.Key)},
			&gridCard{Frame: f, Editor: e, Zoom: zoom, Side: puzzle.Lock, Changed: s.View.changed(puzzle.Lock)},
			&fitCard{Frame: f, View: s.View},
		),
		s.View.toolStrip(),
		&setCard{Frame: f, View: s.View},
		app.Div().Class("afterword").Body(
			app.P().ID("note").Text(f.Say(note(e.Puzzle()))),
			ui.Fold(f, "map", locale.Map, locale.Text{}, func() app.UI {
				return &ui.MapCard{Frame: f, Editor: e, At: e.Shown(), Pick: e.Place, Bare: true}
			}),
		),
	)
}

func (s *screen) toolbar() app.UI {
	f, e, shared := s.Frame, s.View.editor, s.View.shared
	return app.Div().Class("buttons toolbar").Body(
		ui.UndoButtons(f, e),
		ui.Button(f, "new", words.New, s.View.startNew),
		ui.TextMenu(f, "puzzle-menu", words.PuzzleMenu,
			ui.MenuItem(f, "examples", locale.Examples, func() { dialog.OpenExamples(f, shared.Workspace) }),
			ui.MenuItem(f, "random", words.RandomPuzzle, s.View.randomize),
			ui.MenuItem(f, "recent", locale.Recent, func() { dialog.OpenRecent(f, shared.Workspace) }).Hidden(f.Embedded()),
			ui.MenuItem(f, "paste", pastewords.Paste, shared.OpenPaste),
			app.Hr(),
			ui.MenuItem(f, "menu-add-to-set", locale.AddToSet, s.View.addToSet).Hidden(f.Embedded()),
			ui.MenuItem(f, "print-puzzle", locale.PrintWorksheet, s.View.printPuzzle),
			ui.MenuItem(f, "code", locale.CopyAsCode, func() { shared.Code.Open(e.Puzzle()) }),
			ui.MenuItem(f, "picture", locale.Picture, func() { dialog.OpenPicture(f, e) }),
			ui.MenuItem(f, "replay", words.Replay, s.View.startReplay),
		),
	)
}

// note says what an example teaches, or that a puzzle is outside the contest's range.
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
	default:
		return locale.Text{}
	}
}
