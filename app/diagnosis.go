package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/study"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// diagnosisPanel is what a report shows: the result, then a case, then the cause.
type diagnosisPanel struct {
	app.Compo
	Env
}

func (p *diagnosisPanel) Render() app.UI {
	d := p.check.Diagnosis()
	panel := app.Div().ID("diagnosis").Class("view").TabIndex(-1).DataSet("result", d.Result)
	if d.Mistake != nil {
		panel.DataSet("mistake", d.Mistake.Name)
	}
	parts := []app.UI{app.Div().Class("verdict").Body(p.statement(locale.Result(d)))}
	if smallest, ok := p.check.Smallest(); ok {
		causes := app.Div().Class("stack").Body(p.mistakeCard(d), p.groupsCard(d))
		parts = append(parts, app.Div().Class("pair").Body(p.caseCard(smallest, d.Quick), causes), p.coverageCard(d.Coverage))
	}
	return panel.Body(parts...)
}

// withSmallest makes an action that asks for the smallest failing case when it
// runs, since a handler outlasts a report.
func (p *diagnosisPanel) withSmallest(act func(solver.Puzzle)) func() {
	return func() {
		if smallest, ok := p.check.Smallest(); ok {
			act(smallest.Puzzle)
		}
	}
}

func (p *diagnosisPanel) caseCard(f diagnose.Failure, ticked bool) app.UI {
	studied := study.Of(f.Puzzle)
	why := locale.Explanation(study.Answer{Puzzle: f.Puzzle, Opens: f.Opens, Study: studied}, studied.Nearest)
	caption := locale.NearestMiss
	if f.Opens {
		caption = locale.Placement(studied.Nearest)
	}
	fit := app.Div().ID("fit").Class("board").DataSet("placement", placementData(studied.Nearest)).
		Role("img").Aria("label", p.say(locale.Faults(f.Puzzle, studied.Nearest))).Body(svg(picture.CloseUp(f.Puzzle, studied.Nearest)))
	return p.card("failure", locale.SmallestFailure, locale.CaseNumber(f),
		p.grids(f.Puzzle, p.figure(caption, fit)),
		app.Div().ID("verdict").DataSet("opens", f.Opens).Body(p.statement(locale.RightAnswer(f.Opens), why)),
		app.P().ID("your-answer").Class("aside").Text(p.say(locale.YourAnswer(f, ticked))),
		app.Div().Class("buttons").Body(
			p.button("failure-draw", locale.OpenInDraw, p.withSmallest(func(c solver.Puzzle) { p.openIn(address.Draw, c) })),
			p.button("failure-explain", locale.OpenInExplain, p.withSmallest(func(c solver.Puzzle) { p.openIn(address.Explain, c) })),
			p.button("failure-code", locale.CopyAsCode, p.withSmallest(p.openCode)).Aria("haspopup", "dialog"),
		),
	)
}

func (p *diagnosisPanel) mistakeCard(d *diagnose.Diagnosis) app.UI {
	if len(d.Candidates) > 0 {
		var items []app.UI
		for _, m := range d.Candidates {
			words := locale.Mistake(m)
			items = append(items, app.Li().Text(p.say(locale.Join(": ", words.Name, words.Does))))
		}
		return p.card("cause", locale.Candidates, locale.Text{}, app.Ul().Class("traits").Body(items...))
	}
	if d.Mistake == nil {
		return nil
	}
	words := locale.Mistake(*d.Mistake)
	var evidence app.UI
	if e := d.Evidence; e != nil {
		evidence = app.Div().ID("evidence").Class("evidence").Body(svg(picture.CloseUp(e.Puzzle, e.At)), app.P().Text(p.say(locale.Evidence(*e))))
	}
	return p.card("cause", locale.BehavesLike(*d.Mistake), locale.Text{},
		app.P().Text(p.say(words.Does)),
		evidence,
		app.H3().Text(p.say(locale.LookFor)),
		app.P().ID("look-for").Text(p.say(words.LookFor)),
		app.P().Class("hint").Text(p.say(locale.NotRead)),
	)
}

func (p *diagnosisPanel) groupsCard(d *diagnose.Diagnosis) app.UI {
	var groups []app.UI
	for _, g := range d.Groups {
		var traits []app.UI
		for _, sentence := range locale.Traits(g) {
			traits = append(traits, app.Li().Text(p.say(sentence)))
		}
		id := "group-" + string(g.Kind)
		groups = append(groups, app.Div().ID(id).Class("group").Body(
			app.H3().Text(p.say(locale.GroupName(g))),
			p.button(id+"-open", locale.OpenSmallest, func() { p.openFirst(g.Kind) }),
			app.Ul().Class("traits").Body(traits...),
		))
	}
	return p.card("groups", locale.WhatFails, locale.Text{}, groups...)
}

func (p *diagnosisPanel) openFirst(kind diagnose.Kind) {
	if first, ok := p.check.FirstOf(kind); ok {
		p.openIn(address.Draw, first.Puzzle)
	}
}

func (p *diagnosisPanel) coverageCard(c diagnose.Coverage) app.UI {
	if c.KeySize == 0 {
		return nil
	}
	sheets := make([]app.UI, 4)
	for turns := range sheets {
		sheets[turns] = p.figure(locale.Degrees(turns), app.Div().Class("board").Body(svg(picture.Coverage(c, turns))))
	}
	return p.card("coverage", locale.Coverage, locale.CoverageCount(c), app.Div().Class("map").Body(
		app.Div().ID("coverage").Class("sheets").Role("img").Aria("label", p.say(locale.CoverageCount(c))).Body(sheets...),
		app.P().Class("hint").Text(p.say(locale.CoverageNote)),
	))
}
