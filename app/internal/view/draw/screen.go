package draw

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/example"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver"
)

// screen lays the view out: the verdict first, then the grids.
type screen struct {
	app.Compo
	Frame ui.Frame
	View  *drawView
}

func (s *screen) Render() app.UI {
	f, e := s.Frame, s.View.editor
	return app.Div().Class("view").Body(
		app.P().Class("rules").Text(f.Say(locale.Rules)),
		ui.VerdictBar(f, e, s.ways()),
		s.toolbar(),
		caseList(f, s.View.shared.Workspace),
		app.Div().Class("cards").Body(
			&gridCard{Frame: f, Editor: e, Side: puzzle.Key},
			&gridCard{Frame: f, Editor: e, Side: puzzle.Lock},
			&fitCard{Frame: f, Editor: e, Replay: s.View.startReplay},
		),
		app.P().ID("note").Class("note").Text(f.Say(note(e.Puzzle()))),
		&ui.MapCard{Frame: f, Editor: e, At: e.Shown(), Pick: e.Place},
	)
}

func (s *screen) toolbar() app.UI {
	f, e, shared := s.Frame, s.View.editor, s.View.shared
	return app.Div().Class("buttons toolbar").Body(
		ui.EnabledIf(e.CanUndo(), ui.Button(f, "undo", locale.Undo, e.Undo)),
		ui.EnabledIf(e.CanRedo(), ui.Button(f, "redo", locale.Redo, e.Redo)),
		ui.DialogButton(f, "paste", locale.Paste, shared.OpenPaste),
		ui.DialogButton(f, "examples", locale.Examples, func() { dialog.OpenExamples(f, shared.Workspace) }),
		ui.Button(f, "random", locale.Random, s.View.randomize),
		ui.DialogButton(f, "recent", locale.Recent, func() { dialog.OpenRecent(f, shared.Workspace) }).Hidden(f.Embedded()),
		ui.DialogButton(f, "code", locale.CopyAsCode, func() { shared.Code.Open(e.Puzzle()) }),
		ui.DialogButton(f, "picture", locale.Picture, func() { dialog.OpenPicture(f, e) }),
	)
}

// ways steps through the ways in which the lock opens.
func (s *screen) ways() app.UI {
	f, e := s.Frame, s.View.editor
	answer, label, several := e.Answer(), locale.CountingWays, false
	if !answer.Opens || answer.Study != nil && len(answer.Study.Ways) == 0 {
		return nil
	}
	if answer.Study != nil {
		label, several = locale.Way(e.Way(), len(answer.Study.Ways)), len(answer.Study.Ways) > 1
	}
	return app.Div().Class("ways").Body(
		ui.SignButton(f, "previous-way", "‹", locale.PreviousWay, func() { e.StepWay(-1) }).Hidden(!several),
		app.Span().ID("way").Text(f.Say(label)),
		ui.SignButton(f, "next-way", "›", locale.NextWay, func() { e.StepWay(+1) }).Hidden(!several),
	)
}

// note says that a puzzle is outside the contest's range, or what an example teaches.
func note(p solver.Puzzle) locale.Text {
	if !puzzle.WithinContest(p) {
		return locale.OutsideContest
	}
	for _, e := range example.All {
		if e.Puzzle == p {
			return locale.Join(": ", e.Name, e.Lesson)
		}
	}
	return locale.Text{}
}
