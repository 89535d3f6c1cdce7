package snippet

import (
	"math/rand/v2"
	"testing"

	"example.com/lockkey/app/internal/paste"
	"example.com/lockkey/solver"
)

func TestWrite(t *testing.T) {
	p, _ := solver.ParsePuzzle("01,00", "0")
	const want = "val key = arrayOf(intArrayOf(0, 1), intArrayOf(0, 0))\nval lock = arrayOf(intArrayOf(0))\nval expected = true\n"
	if got := Formats[4].Write(p); got != want {
		t.Errorf("got %q", got)
	}
}

func TestTheReaderReadsEveryFormatBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	grid := func(size int) solver.Grid {
		return solver.NewGrid(size, func(_, _ int) bool { return rng.IntN(2) == 0 })
	}
	for _, m := range []int{1, 1, 1, 2, 2, 3, 4, 5, 20, 64} {
		for _, n := range []int{1, 2, 3, 5, 64} {
			p := solver.Puzzle{Key: grid(m), Lock: grid(n)}
			f := Fields(p)
			texts := []string{f[0].Text + "\t" + f[1].Text + "\t" + f[2].Text, f[0].Text + "\n" + f[1].Text + "\n" + f[2].Text}
			for _, format := range Formats {
				texts = append(texts, format.Write(p))
			}
			for _, text := range texts {
				got, err := paste.Read(text)
				if err != nil || len(got.Cases) != 1 || got.Cases[0].Puzzle != p || got.Cases[0].Stated == paste.Unstated || got.Cases[0].Contradicted() {
					t.Fatalf("%s\nreads as %v, %v", text, got, err)
				}
			}
		}
	}
}
