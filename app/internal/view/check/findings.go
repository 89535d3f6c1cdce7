package check

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// failuresFold has the groups of failures, and the map of the fits that the code finds.
func (p *diagnosisPanel) failuresFold(d *diagnose.Diagnosis) app.UI {
	if len(d.Groups) == 0 {
		return nil
	}
	return ui.Fold(p.Frame, "groups", words.AllFailures, words.AllFailuresHint, func() app.UI {
		return app.Div().Class("stack").Body(append(p.groups(d), p.coverageCard(d.Coverage))...)
	})
}

// groups says what holds for the whole run, and then for each group of failures.
func (p *diagnosisPanel) groups(d *diagnose.Diagnosis) []app.UI {
	var parts []app.UI
	for _, pattern := range d.Patterns {
		parts = append(parts, app.P().Class("pattern").Text(p.Frame.Say(words.Pattern(pattern, d.Coverage))))
	}
	for i, g := range d.Groups {
		id := "group-" + string(g.Kind)
		if slices.ContainsFunc(d.Groups[:i], func(earlier diagnose.Group) bool { return earlier.Kind == g.Kind }) {
			id += "-no-grooves"
		}
		parts = append(parts, p.group(id, g))
	}
	return parts
}

func (p *diagnosisPanel) group(id string, g diagnose.Group) app.UI {
	var traits []app.UI
	for _, trait := range g.Traits {
		traits = append(traits, app.Li().Text(p.Frame.Say(words.Trait(trait))))
	}
	return app.Div().ID(id).Class("group").Body(
		app.H3().Text(p.Frame.Say(words.GroupName(g))),
		ui.Button(p.Frame, id+"-open", words.OpenSmallest, func() { p.Frame.OpenIn(address.Draw, g.Smallest.Puzzle) }),
		app.If(len(traits) > 0, app.Ul().Class("traits").Body(traits...)),
	)
}

func (p *diagnosisPanel) coverageCard(c diagnose.Coverage) app.UI {
	if c.KeySize == 0 {
		return nil
	}
	sheets := make([]app.UI, 4)
	for turns := range sheets {
		sheets[turns] = ui.Figure(p.Frame, locale.Degrees(turns),
			app.Div().Class("board").Body(ui.SVG(picture.Coverage(c, turns))))
	}
	return ui.Card(p.Frame, "coverage", words.Coverage, words.CoverageCount(c), app.Div().Class("map").Body(
		app.Div().ID("coverage").Class("sheets").Role("img").Aria("label", p.Frame.Say(words.CoverageCount(c))).Body(sheets...),
		app.P().Class("hint").Text(p.Frame.Say(words.CoverageNote)),
	))
}
