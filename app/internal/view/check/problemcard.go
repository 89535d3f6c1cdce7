package check

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// problemCard says why the run, or a case of it, gave no answer. It is nil if nothing went wrong in that way.
func (v *View) problemCard() app.UI {
	r, f := v.check.Run, v.shared.Frame
	if r == nil {
		return nil
	}
	if r.Failure != nil {
		title, detail := words.RunFailure(r.Language, r.Failure)
		return alertCard(f, "runtime", title, locale.Text{}, app.P().Text(f.Say(detail)))
	}
	p := r.Problem
	if p.Kind == "" {
		return nil
	}
	kind, where := string(p.Kind), locale.Text{}
	if p.Ours && p.Kind == protocol.Endless {
		kind = "slow"
	}
	if !p.OfFile() {
		where = locale.Join(" · ", words.CaseName(r.Case+1), locale.Sizes(diagnose.Cases()[r.Case].Puzzle))
	}
	title, advice := words.CodeProblem(p)
	message := app.If(p.HasMessage(), app.Pre().Class("message").Attr("translate", "no").Text(p.Detail))
	hint := app.If(advice != locale.Text{}, app.P().Body(withCode(f.Say(advice))...))
	if v.check.ProblemIsSmallest() {
		// The answer's card has the case, the line and the watch already.
		return app.Div().ID("problem").DataSet("kind", kind).DataSet("line", p.Line).DataSet("ours", p.Ours).
			Body(app.Strong().Text(f.Say(title)), message, hint)
	}
	return alertCard(f, kind, title, where, message, hint,
		app.Div().Class("buttons").Body(
			ui.Button(f, "problem-line", words.GoToLine(p.Line), func() { v.goToLine(p.Line) }).Hidden(p.Line == 0),
			ui.Button(f, "problem-watch", words.WatchThisCase, func() {
				v.watchCase(r.Case + 1)
				v.revealWatch()
			}).Hidden(p.OfFile() || p.Ours),
		),
	).DataSet("line", p.Line).DataSet("ours", p.Ours)
}

func alertCard(f ui.Frame, kind string, title, where locale.Text, body ...app.UI) app.HTMLSection {
	return ui.Card(f, "problem", title, where, body...).ID("problem").Role("alert").DataSet("kind", kind)
}

// remarks names a top-level statement that was skipped. It is nil if there is none.
func (v *View) remarks() app.UI {
	if r := v.check.Run; r != nil && r.Skipped.Kind != "" {
		return app.P().ID("remarks").Class("remarks").Text(v.shared.Frame.Say(words.SkippedStatement(r.Skipped)))
	}
	return nil
}
