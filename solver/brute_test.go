package solver_test

import (
	"fmt"
	"slices"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/internal/solvertest"
)

// brute is a brute-force reference that applies the rules one cell at a time. It
// shares no code with the solver.
type brute struct {
	keys [4][][]int
	lock [][]int
}

func newBrute(p solver.Puzzle) brute {
	b := brute{lock: solvertest.Cells(p.Lock)}
	b.keys[0] = solvertest.Cells(p.Key)
	for turns := 1; turns < 4; turns++ {
		b.keys[turns] = turnCells(b.keys[turns-1])
	}
	return b
}

func turnCells(cells [][]int) [][]int {
	turned := make([][]int, len(cells))
	for _, row := range slices.Backward(cells) {
		for c, value := range row {
			turned[c] = append(turned[c], value)
		}
	}
	return turned
}

func (b brute) placements() []solver.Placement {
	var all []solver.Placement
	m, n := len(b.keys[0]), len(b.lock)
	for turns := range 4 {
		for row := 1 - m; row < n; row++ {
			for col := 1 - m; col < n; col++ {
				all = append(all, solver.Placement{Turns: turns, Row: row, Col: col})
			}
		}
	}
	return all
}

// sum adds a cell of the lock and the cell of the key that lies on it.
func (b *brute) sum(at solver.Placement, r, c int) int {
	key, kr, kc := b.keys[at.Turns], r-at.Row, c-at.Col
	if kr < 0 || kr >= len(key) || kc < 0 || kc >= len(key) {
		return b.lock[r][c]
	}
	return b.lock[r][c] + key[kr][kc]
}

func (b brute) faults(at solver.Placement) (collisions, gaps []solver.Cell) {
	for r := range b.lock {
		for c := range b.lock {
			switch b.sum(at, r, c) {
			case 0:
				gaps = append(gaps, solver.Cell{Row: r, Col: c})
			case 2:
				collisions = append(collisions, solver.Cell{Row: r, Col: c})
			}
		}
	}
	return collisions, gaps
}

func (b brute) fits() []solver.Placement {
	return slices.DeleteFunc(b.placements(), func(at solver.Placement) bool {
		for r := range b.lock {
			for c := range b.lock {
				if b.sum(at, r, c) != 1 {
					return true
				}
			}
		}
		return false
	})
}

func (b brute) hasGrooves() bool {
	return slices.Contains(slices.Concat(b.lock...), 0)
}

func (b brute) ways(fits []solver.Placement) []solver.Placement {
	var ways []solver.Placement
	seen := map[string]bool{}
	for _, at := range fits {
		var covered []byte
		for r, row := range b.keys[at.Turns] {
			for c, value := range row {
				if value == 1 {
					covered = append(covered, byte(r+at.Row), byte(c+at.Col))
				}
			}
		}
		if !seen[string(covered)] {
			seen[string(covered)] = true
			ways = append(ways, at)
		}
	}
	return ways
}

// checkFits compares the verdict, the first fit and the ways with a list of all fits.
func checkFits(p solver.Puzzle, b brute, fits []solver.Placement) error {
	want := len(fits) > 0 || !b.hasGrooves()
	if got, err := solver.Solution(b.keys[0], b.lock); err != nil {
		return err
	} else if got != want {
		return fmt.Errorf("%v: Solution = %v; want %v", p, got, want)
	}
	if got, ok := p.FirstFit(); ok != (len(fits) > 0) || ok && got != fits[0] {
		return fmt.Errorf("%v: FirstFit = %v, %v; the fits are %v", p, got, ok, fits)
	}
	if got, want := p.Ways(), b.ways(fits); !slices.Equal(got, want) {
		return fmt.Errorf("%v: Ways = %v; want %v", p, got, want)
	}
	return nil
}

// checkScores compares every score and the nearest miss.
func checkScores(p solver.Puzzle, b brute) error {
	all := b.placements()
	scores := make([]solver.Score, len(all))
	nearest := 0
	for i, at := range all {
		var sums [3]int
		for r := range b.lock {
			for c := range b.lock {
				sums[b.sum(at, r, c)]++
			}
		}
		scores[i] = solver.Score{Collisions: sums[2], Gaps: sums[0]}
		best := scores[nearest]
		if slices.Compare([]int{sums[2] + sums[0], sums[0]}, []int{best.Collisions + best.Gaps, best.Gaps}) < 0 {
			nearest = i
		}
	}
	i := 0
	for at, score := range p.Scores() {
		if at != all[i] || score != scores[i] {
			return fmt.Errorf("%v: score %d is %v %v; want %v %v", p, i, at, score, all[i], scores[i])
		}
		i++
	}
	if i != len(all) {
		return fmt.Errorf("%v: %d scores; want %d", p, i, len(all))
	}
	if at, score := p.NearestMiss(); at != all[nearest] || score != scores[nearest] {
		return fmt.Errorf("%v: NearestMiss = %v %v; want %v %v", p, at, score, all[nearest], scores[nearest])
	}
	return nil
}
