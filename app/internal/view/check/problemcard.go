package check

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// worryinglySlow is the time for one large case from which the page mentions it.
const worryinglySlow = 8 * time.Second

// problemCard says why the run, or a case of it, gave no answer. It is nil if nothing went wrong in that way.
func (v *View) problemCard() app.UI {
	r, f := v.run, v.shared.Frame
	if r == nil {
		return nil
	}
	if r.err != nil && !r.stopped() {
		title, detail := runtimeProblem(r.language, r.err)
		return alertCard(f, "runtime", title, locale.Text{}, app.P().Text(f.Say(detail)))
	}
	p := r.progress.Problem
	if p.Kind == "" {
		return nil
	}
	kind, where := string(p.Kind), locale.Text{}
	title, advice := words.CodeProblem(p)
	if !p.OfFile() {
		puzzle := diagnose.Cases()[r.progress.Case].Puzzle
		where = locale.Join(" · ", words.CaseName(r.progress.Case+1), locale.Sizes(puzzle))
		if r.progress.SlowOnLargeCase() {
			kind = "slow"
			title, advice = words.SlowOnLargeCase(int(runner.Limit(puzzle).Seconds()), p.Line)
		}
	}
	return alertCard(f, kind, title, where,
		app.If(p.HasMessage(), app.Pre().Class("message").Attr("translate", "no").Text(p.Detail)),
		app.If(advice != locale.Text{}, app.P().Text(f.Say(advice))),
		app.Div().Class("buttons").Body(
			ui.Button(f, "problem-line", words.GoToLine(p.Line), func() { v.goToLine(p.Line) }).Hidden(p.Line == 0),
			ui.Button(f, "problem-watch", words.WatchThisCase, func() {
				v.watchCase(r.progress.Case + 1)
				f.AfterRender(func() { reveal(watchCardID) })
			}).Hidden(p.OfFile()),
		),
	).DataSet("line", p.Line)
}

func alertCard(f ui.Frame, kind string, title, where locale.Text, body ...app.UI) app.HTMLSection {
	return ui.Card(f, "problem", title, where, body...).ID("problem").Role("alert").DataSet("kind", kind)
}

// remarks warns of what did not fail here but may in the contest. It is nil if there is nothing to say.
func (v *View) remarks() app.UI {
	if v.run == nil {
		return nil
	}
	var remarks locale.Text
	if skipped := v.run.progress.Skipped; skipped.Kind != "" {
		remarks = words.SkippedStatement(skipped)
	}
	if slowest := v.run.progress.Slowest; slowest >= worryinglySlow && !v.run.progress.SlowOnLargeCase() {
		remarks = locale.Join(" ", remarks, words.SlowestCase(int(slowest.Seconds())))
	}
	if remarks == (locale.Text{}) {
		return nil
	}
	return app.P().ID("remarks").Class("remarks").Text(v.shared.Frame.Say(remarks))
}
