package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
)

// drawView has the answer first, then the grids.
type drawView struct {
	app.Compo
	Env
}

func (v *drawView) Render() app.UI {
	return app.Div().Class("view").Body(
		app.P().Class("rules").Text(v.say(locale.Rules)),
		&verdictBar{Env: v.Env},
		app.Div().Class("buttons toolbar").Body(
			enabledIf(v.editor.CanUndo(), v.button("undo", locale.Undo, v.editor.Undo)),
			enabledIf(v.editor.CanRedo(), v.button("redo", locale.Redo, v.editor.Redo)),
			v.button("paste", locale.Paste, func() { v.openPaste("") }).Aria("haspopup", "dialog"),
			v.button("examples", locale.Examples, v.openExamples).Aria("haspopup", "dialog"),
			v.button("random", locale.Random, v.randomize),
			v.button("recent", locale.Recent, v.openRecent).Aria("haspopup", "dialog").Hidden(v.asked.Embed),
			v.button("code", locale.CopyAsCode, func() { v.openCode(v.editor.Puzzle()) }).Aria("haspopup", "dialog"),
			v.button("picture", locale.Picture, v.openPicture).Aria("haspopup", "dialog"),
		),
		v.caseList(),
		app.Div().Class("cards").Body(
			&gridCard{Env: v.Env, Side: puzzle.Key},
			&gridCard{Env: v.Env, Side: puzzle.Lock},
			&fitCard{Env: v.Env},
		),
		app.P().ID("note").Class("note").Text(v.say(v.note())),
		&mapCard{Env: v.Env, At: v.editor.Shown(), Pick: v.editor.Place},
	)
}

func (v *drawView) note() locale.Text {
	p := v.editor.Puzzle()
	if !puzzle.WithinContest(p) {
		return locale.OutsideContest
	}
	for _, e := range examples {
		if e.puzzle == p {
			return locale.Join(": ", e.name, e.lesson)
		}
	}
	return locale.Text{}
}

// card is a titled box. The id names its heading.
func (s *session) card(id string, title, hint locale.Text, body ...app.UI) app.HTMLSection {
	heading := app.Div().Class("heading").Body(
		app.H2().ID(id+"-title").Text(s.say(title)),
		app.Span().Class("hint").Text(s.say(hint)),
	)
	return app.Section().Class("card").Aria("labelledby", id+"-title").Body(append([]app.UI{heading}, body...)...)
}
