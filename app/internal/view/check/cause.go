package check

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// mistakeCard names the mistake that the failures match, or lists the possibilities.
func (p *diagnosisPanel) mistakeCard(d *diagnose.Diagnosis) app.UI {
	basis := app.P().ID("basis").Class("hint").Text(p.Frame.Say(words.Basis(d)))
	if len(d.Candidates) > 0 {
		var items []app.UI
		for _, m := range d.Candidates {
			about := words.Mistake(m)
			items = append(items, app.Li().Body(
				app.Strong().Text(p.Frame.Say(about.Name)),
				app.Text(": "+p.Frame.Say(about.Does)+" "),
				p.View.reviewLink(m),
			))
		}
		return ui.Card(p.Frame, "cause", words.Possibilities, locale.Text{}, app.Ul().Class("traits").Body(items...), basis)
	}
	if d.Mistake == nil {
		return nil
	}
	about := words.Mistake(*d.Mistake)
	var evidence app.UI
	if e := d.Evidence; e != nil {
		// A missed fit is not drawn here, since the failing case's card shows it already.
		shown := app.If(e.Slip != diagnose.Missed, ui.SVG(picture.CloseUp(e.Puzzle, e.At)))
		evidence = app.Div().ID("evidence").Class("evidence").Body(shown, app.P().Text(p.Frame.Say(words.Evidence(*e))))
	}
	return ui.Card(p.Frame, "cause", words.Cause(d), locale.Text{},
		app.P().Text(p.Frame.Say(about.Does)),
		evidence,
		app.H3().Text(p.Frame.Say(words.LookFor)),
		app.P().ID("look-for").Text(p.Frame.Say(about.LookFor)),
		app.P().Body(p.View.reviewLink(*d.Mistake)),
		basis,
	)
}

// reviewLink leads from a mistake to the task in Learn that teaches how to avoid it.
func (v *View) reviewLink(m diagnose.Mistake) app.UI {
	label, to, ok := v.shared.Review(m.Name)
	if !ok {
		return nil
	}
	return ui.ViewLink(v.shared.Frame, label, to).Class("review")
}
