package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// SVGElement returns an element in SVG's namespace, which go-app needs on every one.
// Style it by data-* attributes: go-app sets a class in a way that SVG ignores.
func SVGElement(tag string) app.HTMLElem { return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg") }

// SVG draws a picture, a path for each layer.
func SVG(p picture.Picture) app.HTMLElem {
	paths := make([]app.UI, len(p.Layers))
	for i, layer := range p.Layers {
		if layer.FontSize > 0 {
			paths[i] = labels(layer)
			continue
		}
		path := SVGElement("path").Attr("d", "M0 0"+layer.Path()).DataSet("ink", layer.Ink)
		if layer.Stroke > 0 {
			path.Attr("stroke-width", layer.Stroke)
		}
		if layer.Part != picture.Still {
			path.DataSet("part", layer.Part)
		}
		paths[i] = path
	}
	return SVGElement("svg").Attr("viewBox", p.ViewBox()).Aria("hidden", true).Body(paths...)
}

func labels(layer picture.Layer) app.UI {
	texts := make([]app.UI, len(layer.Labels))
	for i, label := range layer.Labels {
		texts[i] = SVGElement("text").Attr("x", label.X).Attr("y", label.Y).Text(label.Text)
	}
	return SVGElement("g").DataSet("ink", layer.Ink).Attr("font-size", layer.FontSize).Body(texts...)
}

// GridArt is the picture of a grid. Its fields are plain values, so go-app skips
// the work of drawing it until one of them changes.
type GridArt struct {
	app.Compo
	Side puzzle.Side
	Grid solver.Grid
}

func (a *GridArt) Render() app.UI { return SVG(picture.Grid(a.Side, a.Grid)) }

// CrownArt is the picture of the key's bow or the lock's shackle.
type CrownArt struct {
	app.Compo
	Side puzzle.Side
}

func (a *CrownArt) Render() app.UI { return SVG(picture.Crown(a.Side)).DataSet("role", "crown") }

// FitArt is the picture of a key on a lock, skipped in the same way.
type FitArt struct {
	app.Compo
	Puzzle solver.Puzzle
	At     solver.Placement
	Window picture.Rect
}

func (a *FitArt) Render() app.UI { return SVG(picture.CasedFit(a.Window, a.Puzzle, a.At)) }
