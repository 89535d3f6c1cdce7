package generate

import (
	"math/rand/v2"

	"example.com/lockkey/solver"
)

var directions = [...]solver.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}

// A sketch is a mutable grid. It has a blank border, so that every cell has neighbours.
type sketch [solver.MaxSize + 2][solver.MaxSize + 2]bool

func (s *sketch) at(row, col int) *bool { return &s[row+1][col+1] }

// growKey draws a key that lies on its side: a ring (the bow) at the left, a
// shaft to the right, and teeth that branch off the shaft. It also returns the
// middle of the ring (the eye), as a grid with a bump in only that cell.
func growKey(rng *rand.Rand, size int) (key, eye solver.Grid) {
	var s sketch
	bow := 0
	switch {
	case size >= 6:
		bow = max(3, size/4|1)
	case size == 5:
		bow = 2
	}
	shaft := bow / 2
	if size >= 8 || bow == 0 {
		shaft += rng.IntN(size - max(bow, 1) + 1)
	}
	for i := range size {
		*s.at(shaft, i) = i >= bow
	}
	for i := range bow * bow {
		r, c := i/bow, i%bow
		*s.at(shaft-bow/2+r, c) = min(r, c) == 0 || max(r, c) == bow-1
	}

	// A blank column separates the teeth from the bow. Small keys get only a few teeth.
	firstCol, teeth := bow+min(bow, 1), size*size
	if size < 8 {
		teeth = size/2 + rng.IntN(size/2+1)
	}
	var tips []solver.Cell
	for col := firstCol; col < size; col++ {
		tips = append(tips, solver.Cell{Row: shaft, Col: col})
	}
	for teeth > 0 && len(tips) > 0 {
		i := rng.IntN(len(tips))
		if rng.IntN(3) > 0 {
			i = len(tips) - 1 // extending the newest cell makes long teeth
		}
		if next, ok := s.extendTooth(rng, tips[i], firstCol, size); ok {
			tips, teeth = append(tips, next), teeth-1
		} else {
			tips[i], tips = tips[len(tips)-1], tips[:len(tips)-1]
		}
	}
	return solver.NewGrid(size, func(r, c int) bool { return *s.at(r, c) }),
		solver.NewGrid(size, func(r, c int) bool { return bow > 0 && r == shaft && c == bow/2 })
}

// extendTooth adds a bump next to the cell from, if there is a place where it
// touches no other tooth, even diagonally. That keeps the teeth thin and apart.
func (s *sketch) extendTooth(rng *rand.Rand, from solver.Cell, firstCol, size int) (solver.Cell, bool) {
	first := rng.IntN(len(directions))
	for i := range directions {
		step := directions[(first+i)%len(directions)]
		r, c := from.Row+step.Row, from.Col+step.Col
		if r < 0 || r >= size || c < firstCol || c >= size {
			continue
		}
		free := true
		for ahead := range 2 {
			for aside := -1; aside <= 1; aside++ {
				free = free && !*s.at(r+ahead*step.Row+aside*step.Col, c+ahead*step.Col+aside*step.Row)
			}
		}
		if free {
			*s.at(r, c) = true
			return solver.Cell{Row: r, Col: c}, true
		}
	}
	return solver.Cell{}, false
}
