package fix

import (
	"math/rand/v2"
	"testing"
)

func TestRandomPuzzlesAreLegalBalancedAndReachEveryEdge(t *testing.T) {
	const count, side = 1000, 6
	random := rand.New(rand.NewPCG(1, 2))
	opening, rows, turns := 0, map[int]bool{}, map[int]bool{}
	for range count {
		p := randomPuzzle(random, side)
		if m := p.Key.Size(); m < 3 || m > side || p.Lock.Size() != side || p.Lock.Grooves() == 0 {
			t.Fatalf("%v is not a puzzle to hold against anyone", p)
		}
		if ways := p.Ways(); len(ways) == 1 {
			rows[ways[0].Row], turns[ways[0].Turns] = true, true
		}
		if p.Opens() {
			opening++
		}
	}
	if opening < count/2 || opening > count*4/5 {
		t.Errorf("%d of %d open", opening, count)
	}
	if len(rows) != 2*side-1 || len(turns) != 4 {
		t.Errorf("the only fit is at rows %v and turns %v", rows, turns)
	}
}

func TestCoveredPuzzlesOpen(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		if p := coveredPuzzle(random, 12); !p.Opens() || p.Lock.Grooves() < 40 {
			t.Fatalf("%v is shut or has few grooves", p)
		}
	}
}
