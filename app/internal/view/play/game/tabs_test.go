package game

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/puzzle/set"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/app/internal/storage/storagetest"
	"example.com/lockkey/solver"
)

// The first ending of each lock, its hints and the latest score to beat all last, whichever tab they came from.
func TestNoTabLosesTheProgressOfAnother(t *testing.T) {
	own := set.Set{Puzzles: []solver.Puzzle{contest, mustParse("110,000,000", "111,101,111"), mustParse("10,00", "11,10")}}
	for name, open := range map[string]func(*Store) *Game{
		"a day": func(s *Store) *Game { return s.Daily(christmas) },
		"a set": func(s *Store) *Game { return s.Own(own) },
	} {
		t.Run(name, func(t *testing.T) {
			storagetest.TwoTabs(t, 20, func() storagetest.Model[*Store] {
				want := open(NewStore(storage.Memory{}, storage.Memory{}))
				return storagetest.Model[*Store]{
					Load: NewStore,
					Act: func(s *Store, rng *rand.Rand) {
						g, lock := open(s), rng.IntN(len(want.Rounds))
						move := []func(*Round){(*Round).Hint, (*Round).Reveal, (*Round).ClaimShut}[rng.IntN(3)]
						move(g.Rounds[lock])
						move(want.Rounds[lock])
						if target := (address.Target{Points: rng.IntN(9), Valid: rng.IntN(4) == 0}); target.Valid {
							s.Challenge(g, target)
							want.ToBeat = target
						}
						_, _ = s.Save(g, christmas)
					},
					Check: func(s *Store) error {
						g := open(s)
						for i, r := range g.Rounds {
							if r.Progress != want.Rounds[i].Progress || g.ToBeat != want.ToBeat {
								return fmt.Errorf("got %s; want %s", g.encode(), want.encode())
							}
						}
						return nil
					},
				}
			})
		})
	}
}

// A hint calls a rotation the best only if the key looks the same in it, so counting them tells nothing about the lock.
func TestHintsBehaveAlikeWhetherOrNotALockOpens(t *testing.T) {
	for day := christmas; day < christmas+365; day++ {
		for i, r := range newDaily(day).Rounds {
			best, alike := 0, 0
			for turns := range 4 {
				at := r.Start()
				at.Turns = turns
				if r.Move(at); r.Goal().Turns == turns {
					best++
				}
				if shape(r.Puzzle.Key, turns) == shape(r.Puzzle.Key, 0) {
					alike++
				}
			}
			if _, matched := r.Match(); best != alike || !matched {
				t.Errorf("%s, lock %d, opens %t: %d best rotations of %d alike, a match %t", day, i+1, r.Puzzle.Opens(), best, alike, matched)
			}
		}
	}
}

// shape describes the bumps of a turned key, wherever in its square they lie.
func shape(key solver.Grid, turns int) (text string) {
	turned, first := key.Turn(turns), solver.Cell{Row: -1}
	for i := range key.Size() * key.Size() {
		if at := (solver.Cell{Row: i / key.Size(), Col: i % key.Size()}); turned.Bump(at.Row, at.Col) {
			if first.Row < 0 {
				first = at
			}
			text += fmt.Sprint(at.Row-first.Row, at.Col-first.Col, ";")
		}
	}
	return text
}
