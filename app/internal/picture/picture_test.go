package picture

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// inked reports whether a filled shape in this ink covers the middle of a cell.
func inked(p Picture, ink Ink, row, col int) bool {
	x, y := col*Unit+Unit/2, row*Unit+Unit/2
	for _, layer := range p.Layers {
		if layer.Ink == ink && slices.ContainsFunc(layer.Rects, func(r Rect) bool {
			return r.X < x && x < r.X+r.W && r.Y < y && y < r.Y+r.H
		}) {
			return true
		}
	}
	return false
}

func randomGrid(rng *rand.Rand, size int) solver.Grid {
	// The first row is full, which at size 64 is a run as wide as the word.
	return solver.NewGrid(size, func(r, _ int) bool { return r == 0 || rng.IntN(2) == 0 })
}

func TestAGridIsAFewLayersThatShowItsCells(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, size := range []int{1, 3, maxTiled, maxTiled + 1, 64} {
		g := randomGrid(rng, size)
		for side, ink := range map[puzzle.Side]Ink{puzzle.Key: Brass, puzzle.Lock: Steel} {
			p := Grid(side, g)
			if len(p.Layers) > 4 || p.Frame != (Rect{W: size * Unit, H: size * Unit}) {
				t.Errorf("size %d: %d layers in the frame %v", size, len(p.Layers), p.Frame)
			}
			for i := range size * size {
				if r, c := i/size, i%size; inked(p, ink, r, c) != g.Bump(r, c) {
					t.Fatalf("size %d: cell (%d, %d) of the %s is drawn wrong", size, r, c, side)
				}
			}
		}
	}
}

func TestAFitShowsEveryFault(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, size := range []int{3, 20, 64} {
		p := solver.Puzzle{Key: randomGrid(rng, size), Lock: randomGrid(rng, size)}
		at := solver.Placement{Turns: 1, Row: 1, Col: -1}
		fit, key := Fit(p, at), p.Key.Turn(1)
		for i := range size * size {
			r, c := i/size, i%size
			keyBump, lockBump := key.Bump(r-1, c+1), p.Lock.Bump(r, c)
			if inked(fit, Collision, r, c) != (keyBump && lockBump) || inked(fit, GapTint, r, c) != (!keyBump && !lockBump) {
				t.Fatalf("size %d: cell (%d, %d) is marked wrong", size, r, c)
			}
		}
		for _, layer := range fit.Layers {
			if _, ok := palette[layer.Ink]; !ok {
				t.Errorf("ink %s has no colour", layer.Ink)
			}
		}
	}
}

func TestPath(t *testing.T) {
	layer := Layer{
		Rects: []Rect{{X: 40, W: 80, H: 40}, disc(solver.Cell{}, 6), {W: 30, H: 20, Radius: 5}},
		Lines: []Line{{1, 2, -3, 4}},
	}
	const want = "M40 0h80v40h-80z" +
		"M20 14a6 6 0 0 1 0 12a6 6 0 0 1 0 -12z" +
		"M5 0h20a5 5 0 0 1 5 5v10a5 5 0 0 1 -5 5h-20a5 5 0 0 1 -5 -5v-10a5 5 0 0 1 5 -5z" +
		"M1 2l-3 4"
	if got := layer.Path(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
