package generate

import (
	"fmt"
	"testing"

	"example.com/lockkey/solver"
)

// measures returns what makes a puzzle hard: the turns needed, the rows and columns
// that hang over the lock's edge, the bumps outside the lock, and the decoys.
func measures(p solver.Puzzle) [4]int {
	at, _ := p.FirstFit()
	m, n := p.Key.Size(), p.Lock.Size()
	over := func(offset int) int { return max(-offset, 0) + max(offset+m-n, 0) }
	return [4]int{at.Turns, over(at.Row) + over(at.Col), p.Key.Bumps() - p.Lock.Grooves(), decoys(p)}
}

// pieces counts the connected parts of the bumps, or of the grooves.
func pieces(g solver.Grid, bump bool) int {
	seen, n := map[solver.Cell]bool{}, 0
	var flood func(solver.Cell) bool
	flood = func(at solver.Cell) bool {
		if min(at.Row, at.Col) < 0 || max(at.Row, at.Col) >= g.Size() || g.Bump(at.Row, at.Col) != bump || seen[at] {
			return false
		}
		seen[at] = true
		for _, step := range directions {
			flood(solver.Cell{Row: at.Row + step.Row, Col: at.Col + step.Col})
		}
		return true
	}
	for i := range g.Size() * g.Size() {
		if flood(solver.Cell{Row: i / g.Size(), Col: i % g.Size()}) {
			n++
		}
	}
	return n
}

func TestLevelsHaveOneWayAndAreOrdered(t *testing.T) {
	const seeds = 200
	var easier [4]int
	for i, level := range Levels {
		var sums [4]int
		different := map[solver.Puzzle]bool{}
		for seed := range seeds {
			p := level.Puzzle(fmt.Sprint(seed))
			if len(p.Ways()) != 1 || p.Lock.Grooves() < 4 || pieces(p.Key, true) != 1 {
				t.Fatalf("%s %d: %v has the ways %v, or is no key in one piece", level, seed, p, p.Ways())
			}
			for j, value := range measures(p) {
				sums[j] += value
			}
			different[p] = true
		}
		for j, name := range []string{"turns", "overhang", "spare bumps", "decoys"} {
			if i > 0 && sums[j] <= easier[j] {
				t.Errorf("%s has no more %s than the level before", level, name)
			}
			t.Logf("%s: %.1f %s", level, float64(sums[j])/seeds, name)
		}
		if len(different) < seeds/4 {
			t.Errorf("%s has only %d puzzles for %d seeds", level, len(different), seeds)
		}
		easier = sums
	}
}

func TestEverySizeOpensOrMissesByOneCell(t *testing.T) {
	sizes := []int{1, 2, 3, 4, 5, 7, 12, 20, 64}
	for _, m := range sizes {
		for _, n := range sizes {
			for _, seed := range []string{"a", "b", "열쇠"} {
				p, miss := Opening(m, n, seed), NearMiss(m, n, seed)
				if p.Key.Size() != m || p.Lock.Size() != n || !hasOneWay(p) || p != Opening(m, n, seed) {
					t.Fatalf("%d on %d: %v", m, n, p)
				}
				if _, score := miss.NearestMiss(); miss.Opens() || score.Wrong() != 1 || miss.Key.Size() != m || miss.Lock.Size() != n {
					t.Fatalf("%d on %d: %v misses by %v", m, n, miss, score)
				}
			}
		}
	}
}

func BenchmarkLevel(b *testing.B) {
	for _, level := range Levels {
		b.Run(string(level), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				level.Puzzle(fmt.Sprint(i))
			}
		})
	}
}

func BenchmarkLargest(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		NearMiss(64, 64, fmt.Sprint(i))
	}
}
