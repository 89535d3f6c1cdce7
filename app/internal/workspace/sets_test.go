package workspace

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/lockkey/app/internal/puzzle/set"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/app/internal/storage/storagetest"
	"example.com/lockkey/app/internal/workspace/shelf"
	"example.com/lockkey/solver"
)

func numbered(n int) solver.Puzzle {
	g := solver.NewGrid(4, func(r, c int) bool { return n>>(4*r+c)&1 == 1 })
	return solver.Puzzle{Key: g, Lock: g}
}

// Two tabs work on one set. It must hold just what one list would, and what was removed must be under Recent.
func TestNoTabLosesWhatAnotherHasPutInASet(t *testing.T) {
	storagetest.TwoTabs(t, 40, func() storagetest.Model[*Workspace] {
		var want set.Set
		var removed []solver.Puzzle
		return storagetest.Model[*Workspace]{
			Load: func(local, tab storage.Storage) *Workspace {
				w := New(numbered(0), shelf.New(local), local, tab)
				w.Sets.Show("shared")
				return w
			},
			Act: func(w *Workspace, rng *rand.Rand) {
				if len(want.Puzzles) > 0 && rng.IntN(3) == 0 {
					p := want.Puzzles[rng.IntN(len(want.Puzzles))]
					want, removed, _ = want.Without(p), append(removed, p), w.RemoveFromSet(p)
					return
				}
				p := numbered(rng.IntN(1 << 16))
				want, _ = want.With(p)
				_ = w.AddToSet(p)
			},
			Check: func(w *Workspace) error {
				listed := puzzlesOf(w.Shelf.Opened())
				lost := slices.ContainsFunc(removed, func(p solver.Puzzle) bool { return !slices.Contains(listed, p) })
				if got := w.Sets.Open(); got.Code() != want.Code() || lost {
					return fmt.Errorf("the set is %s, and has lost a removed puzzle: %t; want %s", got.Code(), lost, want.Code())
				}
				return nil
			},
		}
	})
}

func TestASetLastsUntilThePageClosesWhereStorageIsBlocked(t *testing.T) {
	w := New(numbered(0), shelf.New(storagetest.Blocked{}), storagetest.Blocked{}, storagetest.Blocked{})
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
