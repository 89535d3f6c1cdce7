package solver_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/internal/solvertest"
)

type contestCase struct{ key, lock [][]int }

// workload returns locks cut from their keys, every second one then spoilt.
// A third of the keys are smaller than the lock.
func workload(size int) []contestCase {
	rng := rand.New(rand.NewPCG(9, 10))
	cases := make([]contestCase, 60)
	for i := range cases {
		keySize := size
		if i%3 == 0 {
			keySize = 3 + rng.IntN(size-2)
		}
		p, _ := solvertest.Cut(rng, keySize, size)
		if i%2 == 1 {
			p = solvertest.Spoil(rng, p)
		}
		cases[i] = contestCase{solvertest.Cells(p.Key), solvertest.Cells(p.Lock)}
	}
	return cases
}

// scan is the yardstick: every placement, cell by cell, giving up at the first
// collision, with no allocation.
func scan(key, lock [][]int) bool {
	m, n, grooves := len(key), len(lock), 0
	for _, row := range lock {
		for _, value := range row {
			grooves += 1 - value
		}
	}
	var turned, next [solver.MaxSize][solver.MaxSize]int8
	for r, row := range key {
		for c, value := range row {
			turned[r][c] = int8(value)
		}
	}
	fills := func(row, col int) bool {
		filled := 0
		for r := max(row, 0); r < min(row+m, n); r++ {
			keyRow, lockRow := &turned[r-row], lock[r]
			for c := max(col, 0); c < min(col+m, n); c++ {
				if int(keyRow[c-col]) == lockRow[c] {
					return false
				}
				filled += 1 - lockRow[c]
			}
		}
		return filled == grooves
	}
	for range 4 {
		for row := 1 - m; row < n; row++ {
			for col := 1 - m; col < n; col++ {
				if fills(row, col) {
					return true
				}
			}
		}
		for r := range m {
			for c := range m {
				next[c][m-1-r] = turned[r][c]
			}
		}
		turned = next
	}
	return grooves == 0
}

func TestYardstickIsRight(t *testing.T) {
	for _, c := range workload(20) {
		if want, _ := solver.Solution(c.key, c.lock); scan(c.key, c.lock) != want {
			t.Errorf("scan(%v, %v) is not %v", c.key, c.lock, want)
		}
	}
}

func BenchmarkVerdict(b *testing.B) {
	for _, size := range []int{20, 64} {
		cases := workload(size)
		run := func(name string, solve func(key, lock [][]int) bool) {
			b.Run(fmt.Sprintf("%s/%d", name, size), func(b *testing.B) {
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					c := cases[i%len(cases)]
					solve(c.key, c.lock)
				}
			})
		}
		run("scan", scan)
		run("Solution", func(key, lock [][]int) bool {
			opens, _ := solver.Solution(key, lock)
			return opens
		})
	}
}

func BenchmarkNearestMiss(b *testing.B) {
	p, _ := solvertest.Cut(rand.New(rand.NewPCG(11, 12)), 64, 64)
	for b.Loop() {
		p.NearestMiss()
	}
}
