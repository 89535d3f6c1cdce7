package check

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// diagnosisPanel is what a report shows: one answer, with the rest folded below it.
type diagnosisPanel struct {
	app.Compo
	Frame ui.Frame
	View  *View
}

func (p *diagnosisPanel) Render() app.UI {
	v, d := p.View, p.View.check.Diagnosis()
	panel := app.Div().ID("diagnosis").Class("view").TabIndex(-1).DataSet("result", d.Result)
	if d.Mistake != nil {
		panel.DataSet("mistake", d.Mistake.Name)
	}
	result, detail := words.Result(d)
	smallest, failed := v.check.Smallest()
	switch r := v.check.Run; {
	case v.check.Stale():
		panel.DataSet("stale", true)
		detail = words.CodeChanged
	case failed && r.Running():
		detail = locale.Text{} // The code's card counts the cases.
	case r != nil && d.Result == diagnose.Passed && language.Of(r.Language).IsCompiled:
		detail = locale.Join(" ", detail, words.OwnCompiler)
	case r == nil && d.Reason == diagnose.StoppedEarly && v.check.ResultLanguage().HasProgram():
		detail = locale.Join(" ", detail, words.EditorCutsOff)
	}
	verdict := app.Div().Class("verdict").Body(ui.Statement(p.Frame, result, detail))
	if !failed {
		return panel.Body(verdict, v.cautionCard(), v.problemCard(), v.remarks(), v.appliedFix(), v.watchFold())
	}
	return panel.Body(
		p.answerCard(verdict, smallest),
		app.If(!v.check.ProblemIsSmallest(), v.problemCard()),
		v.cautionCard(), v.remarks(), v.appliedFix(), v.watchFold(), p.failuresFold(d),
	)
}
