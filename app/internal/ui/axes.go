package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Axes numbers the rows and columns of the grid that it lies over.
type Axes struct {
	app.Compo
	Size int
}

func (a *Axes) Render() app.UI {
	every := 10
	switch {
	case a.Size <= 12:
		every = 1
	case a.Size <= 24:
		every = 2
	case a.Size <= 48:
		every = 5
	}
	var numbers []app.UI
	for i := 0; i < a.Size; i += every {
		middle := strconv.FormatFloat((float64(i)+0.5)*100/float64(a.Size), 'f', 1, 64) + "%"
		numbers = append(numbers,
			SVGElement("text").Attr("x", middle).Attr("y", -9).Text(i),
			SVGElement("text").Attr("x", -11).Attr("y", middle).Text(i))
	}
	return SVGElement("svg").DataSet("role", "axes").Aria("hidden", true).Body(numbers...)
}
