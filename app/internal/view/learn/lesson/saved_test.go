package lesson

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/app/internal/storage/storagetest"
)

func TestNoTabLosesATaskThatAnotherHasSolved(t *testing.T) {
	storagetest.TwoTabs(t, 80, func() storagetest.Model[*Kept] {
		var want [Writing]uint
		return storagetest.Model[*Kept]{
			Load: func(local, _ storage.Storage) *Kept { return Load(local) },
			Act: func(k *Kept, rng *rand.Rand) {
				k.Go(Chapter(1+rng.IntN(len(Chapters))), 1+rng.IntN(3))
				_, _ = k.Sync()
				switch rng.IntN(6) {
				case 0:
					k.Restart()
					want[k.Chapter()-1] = 0
				case 1, 2, 3:
					k.Reveal()
					k.Mark()
					want[k.Chapter()-1] |= 1 << (k.Step() - 1)
				}
				_, _ = k.Sync()
			},
			Check: func(k *Kept) error {
				if k.solved != want {
					return fmt.Errorf("solved %v; want %v", k.solved, want)
				}
				return nil
			},
		}
	})
}

func TestAWrongChoiceLeavesASolvedBlankRight(t *testing.T) {
	l := Resume("")
	l.Go(Writing, 1)
	l.Reveal()
	l.Mark()
	l.Answer.Number = 0
	if got := l.Filled(0); got != Blanks[0].Choices[Blanks[0].Right] {
		t.Errorf("the blank holds %s", got)
	}
}
