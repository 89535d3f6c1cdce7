package protocol

import "example.com/lockkey/solver"

// A Figure is a matrix, or a collection of cells, in a variable.
type Figure struct {
	Name    string        // such as "board" or "keys[2]"
	Rows    [][]string    // nil for cells. Rows may differ in length.
	Cells   []solver.Cell // nil for a matrix
	Meaning Meaning
}

// A FigureKind is what the log knows a figure to be.
type FigureKind int

// The kinds of figure.
const (
	Unknown FigureKind = iota
	Key                // a grid from which the key is laid
	Lock               // the lock, with or without a margin
	Board              // a grid on which the current try has laid the key
)

// A Meaning is what is known about a figure.
type Meaning struct {
	Kind   FigureKind
	Corner solver.Cell // where a Lock or a Board has the lock
	// Lay is complete for a Board. For a Key or a Lock, only that grid is set.
	Lay Lay
}
