package check

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/study"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver/diagnose"
)

// diagnosisPanel is what a report shows: the result, then a case, then the cause.
type diagnosisPanel struct {
	app.Compo
	Frame ui.Frame
	View  *checkView
}

func (p *diagnosisPanel) Render() app.UI {
	d := p.View.check.Diagnosis()
	panel := app.Div().ID("diagnosis").Class("view").TabIndex(-1).DataSet("result", d.Result)
	if d.Mistake != nil {
		panel.DataSet("mistake", d.Mistake.Name)
	}
	result, detail := locale.Result(d)
	parts := []app.UI{app.Div().Class("verdict").Body(ui.Statement(p.Frame, result, detail))}
	if smallest, ok := p.View.check.Smallest(); ok {
		causes := app.Div().Class("stack").Body(p.mistakeCard(d), p.groupsCard(d))
		parts = append(parts, p.caseCard(smallest, d.Quick), p.View.runCards(), causes, p.coverageCard(d.Coverage))
	} else {
		parts = append(parts, p.View.runCards())
	}
	return panel.Body(parts...)
}

func (p *diagnosisPanel) caseCard(f diagnose.Failure, ticked bool) app.UI {
	studied := study.Of(f.Puzzle)
	why := locale.Explanation(study.Answer{Puzzle: f.Puzzle, Opens: f.Opens, Study: studied}, studied.Nearest)
	caption := locale.NearestMiss
	if f.Opens {
		caption = locale.Placement(studied.Nearest)
	}
	fit := app.Div().ID("fit").Class("board").DataSet("placement", ui.PlacementData(studied.Nearest)).
		Role("img").Aria("label", p.Frame.Say(locale.Faults(f.Puzzle, studied.Nearest))).Body(ui.SVG(picture.CloseUp(f.Puzzle, studied.Nearest)))
	return ui.Card(p.Frame, "failure", locale.SmallestFailure, locale.CaseNumber(f),
		ui.Grids(p.Frame, f.Puzzle, ui.Figure(p.Frame, caption, fit)),
		app.Div().ID("verdict").DataSet("opens", f.Opens).Body(ui.Statement(p.Frame, locale.RightAnswer(f.Opens), why)),
		app.P().ID("your-answer").Class("aside").Text(p.Frame.Say(locale.YourAnswer(f, ticked))),
		app.Div().Class("buttons").Body(
			ui.Button(p.Frame, "failure-draw", locale.OpenInDraw, func() { p.Frame.OpenIn(address.Draw, f.Puzzle) }),
			ui.Button(p.Frame, "failure-explain", locale.OpenInExplain, func() { p.Frame.OpenIn(address.Explain, f.Puzzle) }),
			ui.DialogButton(p.Frame, "failure-code", locale.CopyAsCode, func() { p.View.shared.Code.Open(f.Puzzle) }),
		),
	)
}

func (p *diagnosisPanel) mistakeCard(d *diagnose.Diagnosis) app.UI {
	if len(d.Candidates) > 0 {
		var items []app.UI
		for _, m := range d.Candidates {
			words := locale.Mistake(m)
			items = append(items, app.Li().Text(p.Frame.Say(locale.Join(": ", words.Name, words.Does))))
		}
		return ui.Card(p.Frame, "cause", locale.Candidates, locale.Text{}, app.Ul().Class("traits").Body(items...))
	}
	if d.Mistake == nil {
		return nil
	}
	words := locale.Mistake(*d.Mistake)
	var evidence app.UI
	if e := d.Evidence; e != nil {
		evidence = app.Div().ID("evidence").Class("evidence").Body(ui.SVG(picture.CloseUp(e.Puzzle, e.At)), app.P().Text(p.Frame.Say(locale.Evidence(*e))))
	}
	return ui.Card(p.Frame, "cause", locale.BehavesLike(*d.Mistake), locale.Text{},
		app.P().Text(p.Frame.Say(words.Does)),
		evidence,
		app.H3().Text(p.Frame.Say(locale.LookFor)),
		app.P().ID("look-for").Text(p.Frame.Say(words.LookFor)),
		app.P().Class("hint").Text(p.Frame.Say(locale.NotRead)),
	)
}

func (p *diagnosisPanel) groupsCard(d *diagnose.Diagnosis) app.UI {
	var groups []app.UI
	for _, g := range d.Groups {
		var traits []app.UI
		for _, sentence := range locale.Traits(g) {
			traits = append(traits, app.Li().Text(p.Frame.Say(sentence)))
		}
		first, _ := p.View.check.FirstOf(g.Kind)
		id := "group-" + string(g.Kind)
		groups = append(groups, app.Div().ID(id).Class("group").Body(
			app.H3().Text(p.Frame.Say(locale.GroupName(g))),
			ui.Button(p.Frame, id+"-open", locale.OpenSmallest, func() { p.Frame.OpenIn(address.Draw, first.Puzzle) }),
			app.Ul().Class("traits").Body(traits...),
		))
	}
	return ui.Card(p.Frame, "groups", locale.WhatFails, locale.Text{}, groups...)
}

func (p *diagnosisPanel) coverageCard(c diagnose.Coverage) app.UI {
	if c.KeySize == 0 {
		return nil
	}
	sheets := make([]app.UI, 4)
	for turns := range sheets {
		sheets[turns] = ui.Figure(p.Frame, locale.Degrees(turns), app.Div().Class("board").Body(ui.SVG(picture.Coverage(c, turns))))
	}
	return ui.Card(p.Frame, "coverage", locale.Coverage, locale.CoverageCount(c), app.Div().Class("map").Body(
		app.Div().ID("coverage").Class("sheets").Role("img").Aria("label", p.Frame.Say(locale.CoverageCount(c))).Body(sheets...),
		app.P().Class("hint").Text(p.Frame.Say(locale.CoverageNote)),
	))
}
