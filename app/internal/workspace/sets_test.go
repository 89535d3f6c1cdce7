package workspace

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/lockkey/app/internal/puzzle/set"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/app/internal/workspace/shelf"
	"example.com/lockkey/solver"
)

func numbered(n int) solver.Puzzle {
	g := solver.NewGrid(4, func(r, c int) bool { return n>>(4*r+c)&1 == 1 })
	return solver.Puzzle{Key: g, Lock: g}
}

// Two tabs work on one set, with reloads and restarts between. It must hold just what one list would.
func TestNoTabLosesWhatAnotherHasPutInASet(t *testing.T) {
	for seed := range uint64(30) {
		rng, local := rand.New(rand.NewPCG(seed, 24)), storage.Memory{}
		sessions := [2]storage.Memory{{}, {}}
		load := func(tab int) *Workspace { return New(numbered(0), shelf.New(local), local, sessions[tab]) }
		want := set.Set{Puzzles: []solver.Puzzle{numbered(1)}}
		first := load(0)
		_ = first.AddToSet(numbered(1))
		tabs := [2]*Workspace{first, load(1)}
		for step := 2; step < 60; step++ {
			tab, p := rng.IntN(2), numbered(step)
			switch w := tabs[tab]; rng.IntN(5) {
			case 0:
				tabs[tab] = load(tab)
			case 1:
				sessions[tab] = storage.Memory{}
				tabs[tab] = load(tab)
			case 2:
				if len(want.Puzzles) > 0 {
					p = want.Puzzles[rng.IntN(len(want.Puzzles))]
					want, _ = want.Without(p), w.RemoveFromSet(p)
					if !slices.ContainsFunc(w.Shelf.Opened(), func(item shelf.Item) bool { return item.Puzzle == p }) {
						t.Fatalf("seed %d: a removed puzzle is not under Recent", seed)
					}
				}
			default:
				want, _ = want.With(p)
				_ = w.AddToSet(p)
			}
			if got := tabs[1-tab].Sets.Open(); got.Code() != want.Code() {
				t.Fatalf("seed %d, step %d: the set has %d puzzles; want %d", seed, step, len(got.Puzzles), len(want.Puzzles))
			}
		}
	}
}

type refusing struct{ storage.Memory }

func (refusing) Set(_, _ string) error { return errors.ErrUnsupported }

func TestASetLastsUntilThePageClosesWhereStorageIsBlocked(t *testing.T) {
	w := New(numbered(0), shelf.New(refusing{}), refusing{}, refusing{})
	for n := range 2 {
		if err := w.AddToSet(numbered(n)); err == nil || len(w.Sets.Open().Puzzles) != n+1 {
			t.Errorf("it has %d puzzles, and the error %v", len(w.Sets.Open().Puzzles), err)
		}
	}
}

func TestAReleasedSetOpens(t *testing.T) {
	local := storage.Memory{"lockkey.set": "k3", "lockkey.set.v1.k3": "1798549200000 101001009070260KQU169X"}
	if got := NewSets(local, storage.Memory{}).Open().Puzzles; len(got) != 1 || got[0].Key.String() != "000,100,011" {
		t.Errorf("got %v", got)
	}
}
