package explain

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/explain/words"
	"example.com/lockkey/solver/method"
)

// listingCard is the method as a solution, stopped where the current try is decided.
func (v *explainView) listingCard() app.UI {
	f, m := v.frame, v.walk.Method()
	try, tried := v.walk.Try()
	if _, aside := v.walk.Aside(); aside {
		tried = false
	}
	listing := m.ListingIn(v.language)
	lines := make([]ui.CodeLine, len(listing))
	for i, line := range listing {
		lines[i] = ui.CodeLine{Text: line.Text, Lit: tried && line.Decides(try.Outcome)}
	}
	var variables []app.UI
	var hint locale.Text
	if tried {
		hint = words.ListingHint
		for _, variable := range m.Variables(v.walk.Puzzle(), try) {
			variables = append(variables, app.Code().Text(variable.Name+" = "+variable.Value))
		}
	}
	return ui.Card(f, "listing", locale.Code, hint,
		ui.LanguageButtons(f, v.language, func(l method.Language) { v.language = l }),
		app.Div().ID("variables").Class("variables").Attr("translate", "no").Body(variables...),
		&ui.Listing{Frame: f, ID: "listing", Label: locale.Code, Lines: lines},
		app.Div().Class("buttons screen-only").Body(
			ui.CopyButton(f, "listing", listing.String()),
			ui.CopyStatus(f, "listing"),
			ui.ViewLink(f, words.StartWithLearn, address.Address{View: address.Learn, Listing: v.Address().Listing}).
				Class("to-lesson"),
		),
	).Class("code")
}
