package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
)

// listingCard is the method in Python, stopped where the current try is decided.
type listingCard struct {
	app.Compo
	Env
}

func (c *listingCard) Render() app.UI {
	m := c.walk.Method()
	try, tried := c.walk.Try()
	if _, aside := c.walk.Aside(); aside {
		tried = false
	}
	var lines, variables []app.UI
	for _, line := range m.Listing() {
		lines = append(lines, app.Div().DataSet("lit", tried && line.Decides(try.Outcome)).Body(app.Text(line.Text), app.Br()))
	}
	if tried {
		for _, v := range m.Variables(c.walk.Puzzle(), try) {
			variables = append(variables, app.Code().Text(v.Name+" = "+v.Value))
		}
	}
	return c.card("listing", locale.InPython, locale.ListingHint,
		app.Div().ID("variables").Class("variables").Body(variables...),
		app.Pre().ID("listing").Class("listing").TabIndex(0).Role("group").Aria("labelledby", "listing-title").Body(lines...),
		app.Div().Class("buttons").Body(
			c.button("listing-copy", locale.Copy, func() { c.copy("listing", c.walk.Method().Listing().String()) }),
			c.copyStatus("listing"),
		),
	)
}
