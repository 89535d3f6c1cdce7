package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// An Axis numbers the rows or the columns of the grid that it lies along.
type Axis struct {
	app.Compo
	Size   int
	Rows   bool
	Zoomed bool // the cells are large whatever the size, so there is room for more numbers
}

func (a *Axis) Render() app.UI {
	every := 10
	switch {
	case a.Size <= 12:
		every = 1
	case a.Size <= 24 || a.Zoomed:
		every = 2
	case a.Size <= 48:
		every = 5
	}
	role, along, across := "columns", "x", "y"
	if a.Rows {
		role, along, across = "rows", "y", "x"
	}
	var numbers []app.UI
	for i := 0; i < a.Size; i += every {
		middle := strconv.FormatFloat((float64(i)+0.5)*100/float64(a.Size), 'f', 2, 64) + "%"
		numbers = append(numbers, SVGElement("text").Attr(along, middle).Attr(across, "50%").Text(i))
	}
	return app.Div().Class("axis", role).Aria("hidden", true).Body(SVGElement("svg").Body(numbers...))
}
