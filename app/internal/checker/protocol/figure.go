package protocol

import "example.com/lockkey/solver"

// A Figure is a matrix, or a collection of cells, in a variable.
type Figure struct {
	Name    string        // such as "board" or "keys[2]"
	Rows    [][]string    // nil for cells. Rows may differ in length.
	Cells   []solver.Cell // nil for a matrix
	Meaning Meaning
}

// A FigureKind is what a figure equals.
type FigureKind int

// The kinds of figure.
const (
	Unknown      FigureKind = iota
	Key                     // the key, or a list of its bumps
	MovedKey                // the key's bumps, all shifted alike, as cells or on an empty board
	Lock                    // the lock, with or without a margin, or a list of its bumps
	Grooves                 // the lock's grooves, as cells or as the ones of a matrix
	LockWithKey             // the lock with the key added to it
	ChangedBoard            // it has the size of a board that held the lock, and is none of the above
)

// A Meaning is what is known about a figure.
type Meaning struct {
	Kind   FigureKind
	Margin int // the rows above the lock, and the columns left of it

	// The rest is for the kinds with a key in them.
	Pose
	Ambiguous bool // another pose would look the same, and the run does not tell which is meant
}

// A Pose is how the key lies. For LockWithKey the row and column count from the
// lock's corner, and for MovedKey from that of the figure.
type Pose struct {
	solver.Placement
	Mirrored bool // the key was mirrored before it was turned
}

// Faults returns the lock's cells at which the key collides or leaves a gap in a pose.
func (p Pose) Faults(puzzle solver.Puzzle) (collisions, gaps []solver.Cell) {
	if p.Mirrored {
		puzzle.Key = puzzle.Key.Mirror()
	}
	return puzzle.Faults(p.Placement)
}
