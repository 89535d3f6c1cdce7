package puzzle

import (
	"fmt"

	"example.com/lockkey/solver"
)

// PlacementText writes "turns,row,col", as links and the data-placement attribute have it.
func PlacementText(at solver.Placement) string {
	return fmt.Sprintf("%d,%d,%d", at.Turns, at.Row, at.Col)
}

// Clamp moves at to the nearest position where the key still overlaps the lock.
func Clamp(p solver.Puzzle, at solver.Placement) solver.Placement {
	first, last := p.Offsets()
	return solver.Placement{
		Turns: at.Turns & 3,
		Row:   min(max(at.Row, first), last),
		Col:   min(max(at.Col, first), last),
	}
}

// Turned returns at with one more quarter turn.
func Turned(at solver.Placement) solver.Placement {
	at.Turns++
	return at
}

// Moved returns at with the key moved down and right by some cells.
func Moved(at solver.Placement, down, right int) solver.Placement {
	return solver.Placement{Turns: at.Turns, Row: at.Row + down, Col: at.Col + right}
}

// ClampCell returns the cell of a grid that is nearest to at.
func ClampCell(g solver.Grid, at solver.Cell) solver.Cell {
	last := g.Size() - 1
	return solver.Cell{Row: min(max(at.Row, 0), last), Col: min(max(at.Col, 0), last)}
}

// Landing returns where a cell of a grid is after some quarter turns.
func Landing(g solver.Grid, at solver.Cell, turns int) solver.Cell {
	for range turns & 3 {
		at = solver.Cell{Row: at.Col, Col: g.Size() - 1 - at.Row}
	}
	return at
}
