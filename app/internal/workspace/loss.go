package workspace

import (
	"math/bits"
	"slices"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A step destroys much of a grid if it erases at least manyMarks of its drawn
// cells, and at least muchShare of them.
const (
	manyMarks = 3
	muchShare = 0.25
)

// reversible lists the changes that move or invert marks without losing any.
var reversible = []editor.Change{
	editor.Turn, editor.Flip, editor.Invert,
	editor.Nudge(-1, 0), editor.Nudge(1, 0), editor.Nudge(0, -1), editor.Nudge(0, 1),
}

// destroysMuch reports whether a step wipes out enough of a drawing for that to
// be worth keeping: it empties a grid, crops marks off it, or erases many of them.
func destroysMuch(before, after solver.Puzzle) bool {
	return puzzle.Marks(before) > 1 &&
		(destroysGrid(puzzle.Key, before.Key, after.Key) || destroysGrid(puzzle.Lock, before.Lock, after.Lock))
}

func destroysGrid(side puzzle.Side, before, after solver.Grid) bool {
	marks, lost := side.Marks(before), 0
	for r := range before.Size() {
		lost += bits.OnesCount64(markedRow(side, before, r) &^ markedRow(side, after, r))
	}
	much := lost == marks || after.Size() < before.Size() || lost >= manyMarks && float64(lost) >= muchShare*float64(marks)
	return lost > 0 && much &&
		!slices.ContainsFunc(reversible, func(change editor.Change) bool { return change(side, before) == after })
}

// markedRow returns a bit for each cell of a row that has been drawn on.
func markedRow(side puzzle.Side, g solver.Grid, r int) uint64 {
	if side.Blank() && r < g.Size() {
		return ^g.Row(r) & (1<<g.Size() - 1)
	}
	return g.Row(r)
}

// shrinks reports whether a step makes one of the grids smaller.
func shrinks(before, after solver.Puzzle) bool {
	return after.Key.Size() < before.Key.Size() || after.Lock.Size() < before.Lock.Size()
}
