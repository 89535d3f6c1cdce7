package app

import (
	"strings"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A sketch is what someone drew before the wasm arrived: the puzzle that was
// on screen, and then the one after each stroke. It is empty if nobody drew.
type sketch []solver.Puzzle

// parseSketch reads what web/static/sketch.js leaves on the page: a query for each puzzle, with spaces between.
func parseSketch(text string) (s sketch) {
	for query := range strings.FieldsSeq(text) {
		if link, _ := address.Parse(query); link.HasPuzzle() {
			s = append(s, link.Puzzle)
		}
	}
	return s
}

// replay makes each stroke a step of an editor that shows the sketch's first puzzle.
func (s sketch) replay(e *editor.Editor) {
	for _, p := range s {
		// A stroke changes one grid. Applying the other, unchanged grid adds no step.
		for _, side := range []puzzle.Side{puzzle.Key, puzzle.Lock} {
			e.Apply(side, func(side puzzle.Side, _ solver.Grid) solver.Grid { return side.Of(p) })
		}
	}
}
