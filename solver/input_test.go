package solver_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"example.com/lockkey/solver"
)

func TestBadInputNamesGridAndPlace(t *testing.T) {
	good := [][]int{{1}}
	tests := []struct {
		name     string
		cells    [][]int
		row, col int
		cause    error
	}{
		{"nil", nil, 0, 0, solver.ErrEmpty},
		{"one empty row", [][]int{{}}, 0, 0, solver.ErrEmpty},
		{"nil row", [][]int{{0, 1}, nil}, 1, 0, solver.ErrNotSquare},
		{"short row", [][]int{{0, 0, 0}, {1, 0}, {0, 1, 1}}, 1, 2, solver.ErrNotSquare},
		{"long row", [][]int{{0, 0}, {1, 0, 1}}, 1, 2, solver.ErrNotSquare},
		{"wide", [][]int{{0, 0, 0}, {1, 0, 0}}, 0, 2, solver.ErrNotSquare},
		{"tall", [][]int{{0}, {1}}, 0, 1, solver.ErrNotSquare},
		{"65 rows", make([][]int, 65), 64, 0, solver.ErrTooLarge},
		{"65 columns", [][]int{make([]int, 65)}, 0, 64, solver.ErrTooLarge},
		{"two", [][]int{{0, 0}, {2, 0}}, 1, 0, solver.ErrValue},
		{"negative", [][]int{{0, -1}, {0, 0}}, 0, 1, solver.ErrValue},
		{"only the top bit", [][]int{{0, 0}, {0, math.MinInt}}, 1, 1, solver.ErrValue},
	}
	for _, test := range tests {
		for grid, args := range map[string][2][][]int{"key": {test.cells, good}, "lock": {good, test.cells}} {
			opens, err := solver.Solution(args[0], args[1])
			place := fmt.Sprintf("%s, row %d, column %d: ", grid, test.row, test.col)
			if opens || !errors.Is(err, test.cause) || !strings.HasPrefix(err.Error(), place) {
				t.Errorf("%s: got %v, %v; want %s%v", test.name, opens, err, place, test.cause)
			}
		}
	}
}

func FuzzParsePuzzle(f *testing.F) {
	f.Add("000,100,011", "111,110,101")
	f.Add("", ",")
	f.Add("01,1", "０")
	f.Fuzz(func(t *testing.T, key, lock string) {
		p, err := solver.ParsePuzzle(key, lock)
		if _, ok := errors.AsType[*solver.InputError](err); ok {
			return
		}
		if err != nil || p.Key.String() != key || p.Lock.String() != lock {
			t.Errorf("ParsePuzzle(%q, %q) = %v, %v", key, lock, p, err)
		}
	})
}
