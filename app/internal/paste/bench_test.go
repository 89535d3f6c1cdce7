package paste

import (
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

// BenchmarkRead reads the costliest texts that are known, each as long as is allowed.
func BenchmarkRead(b *testing.B) {
	run := func(name, text string) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				reading, _ := Read(text)
				FormatCases(reading.Cases)
			}
		})
	}
	file, err := os.ReadFile("testdata/costly.txt")
	if err != nil {
		b.Fatal(err)
	}
	for _, quoted := range strings.Split(strings.TrimSpace(string(file)), "\n")[1:] {
		unit, _ := strconv.Unquote(quoted)
		// A shorter text can cost more, by staying within a limit that the longest breaks.
		for _, size := range []int{MaxBytes / 8, MaxBytes / 4, MaxBytes - 50} {
			run(quoted+"/"+strconv.Itoa(size), "k = [[1]]\nl = [[0]]\n"+strings.Repeat(unit, size/len(unit))+"\n[[1]], [[0]]")
		}
	}

	rng := rand.New(rand.NewPCG(1, 1))
	grid := func(size int) solver.Grid {
		return solver.NewGrid(size, func(_, _ int) bool { return rng.IntN(2) == 0 })
	}
	var links, calls, rows strings.Builder
	spaced := func(g solver.Grid, cell, row string) string {
		return strings.ReplaceAll(strings.Join(strings.Split(g.String(), ""), cell), cell+","+cell, row)
	}
	for range MaxCases {
		links.WriteString("https://example.com/?p=" + notation.Encode(solver.Puzzle{Key: grid(64), Lock: grid(64)}) + "\n")
		calls.WriteString("solution([[" + spaced(grid(21), ",", "],[") + "]], [[" + spaced(grid(21), ",", "],[") + "]])\n")
		rows.WriteString(spaced(grid(22), " ", "\n") + "\n\n" + spaced(grid(22), " ", "\n") + "\n\n")
	}
	run("500 links", links.String())
	run("500 calls", calls.String())
	run("500 in rows", rows.String())
}
