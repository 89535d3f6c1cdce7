package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// svgElement needs the namespace on every element. Style it by data-*
// attributes: go-app sets a class in a way that SVG ignores.
func svgElement(tag string) app.HTMLElem { return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg") }

// svg draws a picture, a path for each layer.
func svg(p picture.Picture) app.HTMLElem {
	paths := make([]app.UI, len(p.Layers))
	for i, layer := range p.Layers {
		if layer.FontSize > 0 {
			paths[i] = labels(layer)
			continue
		}
		path := svgElement("path").Attr("d", "M0 0"+layer.Path()).DataSet("ink", layer.Ink)
		if layer.Stroke > 0 {
			path.Attr("stroke-width", layer.Stroke)
		}
		if layer.Part != picture.Still {
			path.DataSet("part", layer.Part)
		}
		paths[i] = path
	}
	return svgElement("svg").Attr("viewBox", p.ViewBox()).Aria("hidden", true).Body(paths...)
}

func labels(layer picture.Layer) app.UI {
	texts := make([]app.UI, len(layer.Labels))
	for i, label := range layer.Labels {
		texts[i] = svgElement("text").Attr("x", label.X).Attr("y", label.Y).Text(label.Text)
	}
	return svgElement("g").DataSet("ink", layer.Ink).Attr("font-size", layer.FontSize).Body(texts...)
}

// gridArt and fitArt have only values for fields, so go-app skips them, and
// the work of drawing, until what they show has changed.
type gridArt struct {
	app.Compo
	Side puzzle.Side
	Grid solver.Grid
}

func (a *gridArt) Render() app.UI { return svg(picture.Grid(a.Side, a.Grid)) }

type fitArt struct {
	app.Compo
	Puzzle solver.Puzzle
	At     solver.Placement
}

func (a *fitArt) Render() app.UI { return svg(picture.Fit(a.Puzzle, a.At)) }
