package solver_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/internal/solvertest"
	"example.com/lockkey/solver/method"
)

type contestCase struct{ key, lock [][]int }

// workload returns locks cut from their keys, with one cell changed in every second lock.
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

// scan is the baseline. It tries every placement cell by cell, stops a try at
// the first collision, and does not allocate.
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

func TestTheBaselineIsRight(t *testing.T) {
	for _, c := range workload(20) {
		if want, _ := solver.Solution(c.key, c.lock); scan(c.key, c.lock) != want {
			t.Errorf("scan(%v, %v) is not %v", c.key, c.lock, want)
		}
	}
}

func solution(key, lock [][]int) bool {
	opens, _ := solver.Solution(key, lock)
	return opens
}

// onlyRead is the lower bound on the time, since any solution has to read every cell.
func onlyRead(key, lock [][]int) bool {
	all := 0
	for _, grid := range [...][][]int{key, lock} {
		for _, row := range grid {
			for _, value := range row {
				all |= value
			}
		}
	}
	return all == 1
}

func benchmark(b *testing.B, name string, cases []contestCase, solve func(key, lock [][]int) bool) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		// An op is a pass over all cases, because their times differ too much to sample a few.
		for b.Loop() {
			for _, c := range cases {
				solve(c.key, c.lock)
			}
		}
		b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*len(cases)), "µs/case")
		b.ReportMetric(0, "ns/op")
	})
}

func benchmarkAll(b *testing.B, cases []contestCase) {
	benchmark(b, "Solution", cases, solution)
	benchmark(b, "scan", cases, scan)
	for _, m := range method.All {
		benchmark(b, string(m), cases, func(key, lock [][]int) bool {
			p, _ := solver.NewPuzzle(key, lock)
			return m.Solve(p).Opens
		})
	}
}

func BenchmarkWorkload(b *testing.B) {
	for _, size := range []int{20, 64} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			cases := workload(size)
			benchmarkAll(b, cases)
			benchmark(b, "onlyRead", cases, onlyRead)
		})
	}
}

// BenchmarkWorst uses puzzles that do not open, and on which each try fails as late as possible.
func BenchmarkWorst(b *testing.B) {
	grid := func(size int, bump func(r, c int) bool) [][]int { return solvertest.Cells(solver.NewGrid(size, bump)) }
	b.Run("lateCollision", func(b *testing.B) {
		// The key covers the lock in 43×43 places, and collides only in its last row.
		benchmarkAll(b, []contestCase{{grid(64, func(_, _ int) bool { return true }), grid(22, func(r, c int) bool { return r == 21 && c == 20 })}})
	})
	b.Run("noCollision", func(b *testing.B) {
		benchmarkAll(b, []contestCase{{grid(64, func(_, _ int) bool { return false }), grid(64, func(r, c int) bool { return r < 63 || c < 63 })}})
	})
}

func BenchmarkNearestMiss(b *testing.B) {
	p, _ := solvertest.Cut(rand.New(rand.NewPCG(11, 12)), 64, 64)
	for b.Loop() {
		p.NearestMiss()
	}
}
