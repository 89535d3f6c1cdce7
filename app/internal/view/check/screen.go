package check

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

const (
	resultsID = "results"
	otherWays = "other-ways" // the fold with the kits and the quick cases
)

// screen lays the view out: the code, its results beside or under it, and two folds.
type screen struct {
	app.Compo
	Frame ui.Frame
	View  *View
}

func (s *screen) Render() app.UI {
	v := s.View
	fromElsewhere := v.check.Run == nil && v.check.Diagnosis() != nil
	return app.Div().Class("view check").Body(
		app.Div().Class("bench").DataSet("results-first", fromElsewhere).Body(
			&codeCard{Frame: s.Frame, View: v},
			app.Div().ID(resultsID).Class("stack").Body(s.results()...),
		),
		ui.Fold(s.Frame, otherWays, words.OtherWays, words.OtherWaysHint, func() app.UI {
			return &kitCard{Frame: s.Frame, View: v}
		}),
		ui.Fold(s.Frame, "mistakes", words.Mistakes, words.MistakesHint, s.mistakeList),
		app.If(!s.Frame.IsUnfolded(otherWays), &foldedKit{Language: v.check.Kit, Site: v.shared.Site}),
	)
}

// results returns the cards beside the code box.
func (s *screen) results() []app.UI {
	v := s.View
	if v.check.Diagnosis() != nil {
		return []app.UI{&diagnosisPanel{Frame: s.Frame, View: v}, v.programCard()}
	}
	if problem := v.problemCard(); problem != nil {
		return []app.UI{problem, v.remarks(), v.programCard()}
	}
	if v.check.NeedsProgram() {
		return []app.UI{v.programCard()}
	}
	if v.check.Run.Running() {
		return []app.UI{s.interim(), v.cautionCard(), v.programCard()}
	}
	return []app.UI{s.introduction(), v.watchFold(), v.programCard()}
}

// interim says what is known while a run has no result.
func (s *screen) interim() app.UI {
	r := s.View.check.Run
	title, text := words.RunSoFar(r.Language, r.Progress)
	if s.View.check.Stale() {
		title, text = words.Checking, words.CodeChanged
	}
	return ui.Card(s.Frame, "interim", title, locale.Text{}, app.P().Text(s.Frame.Say(text))).ID("interim").Role("status")
}

func (s *screen) introduction() app.UI {
	steps := make([]app.UI, len(words.CheckSteps))
	for i, step := range words.CheckSteps {
		steps[i] = app.Li().Text(s.Frame.Say(step))
	}
	return ui.Card(s.Frame, "why-check", words.WhyCheck, locale.Text{}, app.Ol().Class("introduction").Body(steps...))
}

// foldedKit keeps #kit on the page, for scripts, while its card is folded away.
type foldedKit struct {
	app.Compo
	Language diagnose.Language
	Site     string
}

func (k *foldedKit) Render() app.UI {
	return app.Pre().ID("kit").Hidden(true).Text(k.Language.Kit(k.Site))
}
