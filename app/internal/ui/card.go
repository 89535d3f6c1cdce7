package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// Card returns a box with a title and a hint. The heading's id is id+"-title".
func Card(f Frame, id string, title, hint locale.Text, body ...app.UI) app.HTMLSection {
	heading := app.Div().Class("heading").Body(
		app.H2().ID(id+"-title").Text(f.Say(title)),
		app.Span().Class("hint").Text(f.Say(hint)),
	)
	return app.Section().Class("card").Aria("labelledby", id+"-title").Body(append([]app.UI{heading}, body...)...)
}

// Figure returns a board over its caption.
func Figure(f Frame, caption locale.Text, board app.UI) app.UI {
	return app.Figure().Body(board, app.FigCaption().Text(f.Say(caption)))
}

// Grids shows a key and a lock that cannot be drawn on, followed by more figures.
func Grids(f Frame, p solver.Puzzle, more ...app.UI) app.UI {
	grid := func(side puzzle.Side) app.UI {
		g := side.Of(p)
		name := locale.GridName(side, g.Size())
		return Figure(f, name, app.Div().ID(string(side)).Class("board").DataSet("rows", g).
			Role("img").Aria("label", f.Say(name)+": "+locale.SpokenRows(g)).Body(&GridArt{Side: side, Grid: g}))
	}
	return app.Div().Class("figures").Body(append([]app.UI{grid(puzzle.Key), grid(puzzle.Lock)}, more...)...)
}

// Summary shows thumbnails of a puzzle beside a name and a line of detail.
func Summary(f Frame, p solver.Puzzle, name, detail locale.Text) app.UI {
	return app.Span().Class("summary").Body(
		&GridArt{Side: puzzle.Key, Grid: p.Key},
		&GridArt{Side: puzzle.Lock, Grid: p.Lock},
		app.Span().Body(app.Strong().Text(f.Say(name)), app.Span().Class("hint").Text(f.Say(detail))),
	)
}

// Tally counts the collisions and gaps of a placement, and is the legend of their marks.
func Tally(f Frame, p solver.Puzzle, at solver.Placement) app.UI {
	collisions, gaps := p.Faults(at)
	item := func(n int, mark picture.Picture, words locale.Text) app.UI {
		return app.Span().Hidden(n == 0).Body(SVG(mark), app.Text(f.Say(words)))
	}
	return app.P().ID("tally").Class("tally").Body(
		item(len(collisions), picture.CollisionMark(), locale.Collisions(len(collisions))),
		item(len(gaps), picture.GapMark(), locale.Gaps(len(gaps))),
	)
}
