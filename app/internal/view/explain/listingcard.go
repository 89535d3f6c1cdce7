package explain

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/walk"
)

// listingCard is the method in Python, stopped where the current try is decided.
type listingCard struct {
	app.Compo
	Frame ui.Frame
	Walk  *walk.Walk
}

func (c *listingCard) Render() app.UI {
	m := c.Walk.Method()
	try, tried := c.Walk.Try()
	if _, aside := c.Walk.Aside(); aside {
		tried = false
	}
	var lines, variables []app.UI
	for _, line := range m.Listing() {
		lines = append(lines, app.Div().DataSet("lit", tried && line.Decides(try.Outcome)).Body(app.Text(line.Text), app.Br()))
	}
	if tried {
		for _, v := range m.Variables(c.Walk.Puzzle(), try) {
			variables = append(variables, app.Code().Text(v.Name+" = "+v.Value))
		}
	}
	return ui.Card(c.Frame, "listing", locale.InPython, locale.ListingHint,
		app.Div().ID("variables").Class("variables").Body(variables...),
		app.Pre().ID("listing").Class("listing").TabIndex(0).Role("group").Aria("labelledby", "listing-title").Body(lines...),
		app.Div().Class("buttons").Body(
			ui.CopyButton(c.Frame, "listing", m.Listing().String()),
			ui.CopyStatus(c.Frame, "listing"),
		),
	)
}
