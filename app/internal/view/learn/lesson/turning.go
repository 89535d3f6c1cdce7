package lesson

import (
	"slices"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

var (
	// TurningKey is shaped like an F, which differs from its mirror image in every rotation.
	TurningKey = mustParse("1110,1000,1100,1000", "1").Key
	// InPlaceKey is smaller, since it is turned one cell at a time.
	InPlaceKey = mustParse("111,100,000", "1").Key
	// Predictions are the cells of TurningKey whose landing the student predicts.
	Predictions = []solver.Cell{{Row: 0, Col: 0}, {Row: 0, Col: 2}, {Row: 1, Col: 0}, {Row: 3, Col: 1}}
)

// A Formula sends each cell of a grid to another.
type Formula string

// The formulas, written as the page shows them.
const (
	Transpose     Formula = "(c, r)"
	Anticlockwise Formula = "(M−1−c, r)"
	Clockwise     Formula = "(c, M−1−r)"
	Flip          Formula = "(r, M−1−c)"
)

// Formulas are the choices of PickFormula.
var Formulas = []Formula{Transpose, Anticlockwise, Clockwise, Flip}

func turningTasks() []Task {
	var tasks []Task
	m := TurningKey.Size()
	for i, from := range Predictions {
		task := reaching(Predict, Unanswered, IndexOf(Clockwise.Send(TurningKey, from), m))
		task.Index = i
		tasks = append(tasks, task)
	}
	// The number is how often the key has been turned. After three turns, all four rotations have been seen.
	mirror := reaching(MatchMirror, 0, 3)
	mirror.accepts = func(a Answer) bool { return a.Number >= 3 }
	return append(tasks,
		reaching(PickFormula, Unanswered, slices.Index(Formulas, Clockwise)),
		mirror,
		reaching(TurnInPlace, 0, InPlaceKey.Size()*InPlaceKey.Size()),
	)
}

// Send returns where a formula takes a cell of a grid.
func (f Formula) Send(g solver.Grid, from solver.Cell) solver.Cell {
	switch f {
	case Transpose:
		return solver.Cell{Row: from.Col, Col: from.Row}
	case Anticlockwise:
		return puzzle.Landing(g, from, -1)
	case Flip:
		return solver.Cell{Row: from.Row, Col: g.Size() - 1 - from.Col}
	default:
		return puzzle.Landing(g, from, 1)
	}
}

// IndexOf returns a cell's place in a grid of size m, counted row by row from 0.
func IndexOf(at solver.Cell, m int) int { return at.Row*m + at.Col }

// CellOf undoes IndexOf.
func CellOf(index, m int) solver.Cell { return solver.Cell{Row: index / m, Col: index % m} }

// Numbers is a square array, row by row, that holds the numbers of a key's cells,
// from 1. A cell that has not been written holds 0.
type Numbers []int

// Number numbers the cells of a key, and turns it.
func Number(key solver.Grid, turns int) Numbers {
	m := key.Size()
	numbers := make(Numbers, m*m)
	for i := range numbers {
		numbers[IndexOf(puzzle.Landing(key, CellOf(i, m), turns), m)] = i + 1
	}
	return numbers
}

// Copy returns a new array, into which the formula has copied the key's first cells.
func (f Formula) Copy(key solver.Grid, cells int) Numbers {
	m := key.Size()
	numbers := make(Numbers, m*m)
	for i := range cells {
		numbers[IndexOf(f.Send(key, CellOf(i, m)), m)] = i + 1
	}
	return numbers
}

// Predicted returns the turned key with only the first few Predictions written.
func Predicted(count int) Numbers {
	m := TurningKey.Size()
	numbers := make(Numbers, m*m)
	for _, from := range Predictions[:count] {
		numbers[IndexOf(Clockwise.Send(TurningKey, from), m)] = IndexOf(from, m) + 1
	}
	return numbers
}

// InPlace turns the first cells of InPlaceKey by writing into the array that it reads.
func InPlace(cells int) Numbers {
	m, numbers := InPlaceKey.Size(), Number(InPlaceKey, 0)
	for i := range cells {
		numbers[IndexOf(Clockwise.Send(InPlaceKey, CellOf(i, m)), m)] = numbers[i]
	}
	return numbers
}

// Lost returns the numbers that no cell holds.
func (numbers Numbers) Lost() []int {
	var lost []int
	for n := 1; n <= len(numbers); n++ {
		if !slices.Contains(numbers, n) {
			lost = append(lost, n)
		}
	}
	return lost
}
