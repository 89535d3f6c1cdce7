package lesson

import (
	"slices"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A Bill is the most work that brute force does when key and lock have the same size.
type Bill struct {
	Size      int
	Positions int // along one axis
	Tries     int
	PerTry    int // cells: add the key, check the lock, subtract the key
	Cells     int
}

// BillFor counts the work for M = N = size.
func BillFor(size int) Bill {
	p := CostPuzzle(size)
	tries, perTry := puzzle.PlacementCount(p), 3*size*size
	return Bill{size, puzzle.Span(p), tries, perTry, tries * perTry}
}

// CostPuzzle returns a key and a lock of one size to count on: all bumps, but for one groove.
func CostPuzzle(size int) solver.Puzzle {
	key := solver.NewGrid(size, func(_, _ int) bool { return true })
	return solver.Puzzle{Key: key, Lock: key.With(0, 0, false)}
}

var smallest, largest = BillFor(puzzle.ContestMin), BillFor(puzzle.ContestMax)

var (
	// TriesChoices are the count without the rotations, the count without the overhang, and the right count.
	TriesChoices = []int{smallest.Tries / 4, 4 * smallest.Size * smallest.Size, smallest.Tries}
	// CellsChoices are a hundred times too few, right, or a hundred times too many.
	CellsChoices = []int{largest.Cells / 100, largest.Cells, largest.Cells * 100}
)

func costTasks() []Task {
	return []Task{
		reaching(CountTries, Unanswered, slices.Index(TriesChoices, smallest.Tries)),
		reaching(Grow, puzzle.ContestMin, puzzle.ContestMax),
		reaching(CountCells, Unanswered, slices.Index(CellsChoices, largest.Cells)),
	}
}
