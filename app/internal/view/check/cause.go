package check

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver/diagnose"
)

// mistakeCard names the mistake that the failures match, or lists the possibilities.
func (p *diagnosisPanel) mistakeCard(d *diagnose.Diagnosis) app.UI {
	basis := app.P().ID("basis").Class("hint").Text(p.Frame.Say(locale.Basis(d)))
	if len(d.Candidates) > 0 {
		var items []app.UI
		for _, m := range d.Candidates {
			words := locale.Mistake(m)
			items = append(items, app.Li().Body(
				app.Strong().Text(p.Frame.Say(words.Name)),
				app.Text(": "+p.Frame.Say(words.Does)+" "),
				reviewLink(p.Frame, m),
			))
		}
		return ui.Card(p.Frame, "cause", locale.Possibilities, locale.Text{}, app.Ul().Class("traits").Body(items...), basis)
	}
	if d.Mistake == nil {
		return nil
	}
	words := locale.Mistake(*d.Mistake)
	var evidence app.UI
	if e := d.Evidence; e != nil {
		// A missed fit is not drawn here, since the failing case's card shows it already.
		shown := app.If(e.Slip != diagnose.Missed, ui.SVG(picture.CloseUp(e.Puzzle, e.At)))
		evidence = app.Div().ID("evidence").Class("evidence").Body(shown, app.P().Text(p.Frame.Say(locale.Evidence(*e))))
	}
	return ui.Card(p.Frame, "cause", locale.Cause(d), locale.Text{},
		app.P().Text(p.Frame.Say(words.Does)),
		evidence,
		app.H3().Text(p.Frame.Say(locale.LookFor)),
		app.P().ID("look-for").Text(p.Frame.Say(words.LookFor)),
		app.P().Body(reviewLink(p.Frame, *d.Mistake)),
		basis,
	)
}
