// Package storagetest has the stand-ins for a browser with which the rules for saving are tested.
package storagetest

import (
	"errors"
	"math/rand/v2"
	"testing"

	"example.com/lockkey/app/internal/storage"
)

// Blocked is storage that the user has turned off.
type Blocked struct{ storage.Memory }

// Set refuses.
func (Blocked) Set(_, _ string) error { return errors.New("storage is blocked") }

// A Model says what a page keeps. P is the part of a page that is under test.
type Model[P any] struct {
	Load func(local, tab storage.Storage) P
	Act  func(page P, rng *rand.Rand)
	// Reloaded, if set, compares a page with the one that a reload has made of it.
	Reloaded func(before, after P) error
	// Check looks at a page in a new tab, which has only what lasts.
	Check func(fresh P) error
}

// TwoTabs lets two tabs act at random, with reloads and restarts of the browser between, and checks after every step.
// Start returns the model for a new browser.
func TwoTabs[P any](t *testing.T, steps int, start func() Model[P]) {
	t.Helper()
	for seed := range uint64(30) {
		rng, m, local := rand.New(rand.NewPCG(seed, 25)), start(), storage.Memory{}
		var sessions [2]storage.Memory
		var pages [2]P
		restart := func() {
			for i := range pages {
				sessions[i] = storage.Memory{}
				pages[i] = m.Load(local, sessions[i])
			}
		}
		restart()
		for step := range steps {
			var err error
			switch i, n := rng.IntN(2), rng.IntN(10); {
			case n == 0:
				restart()
			case n <= 2:
				before := pages[i]
				if pages[i] = m.Load(local, sessions[i]); m.Reloaded != nil {
					err = m.Reloaded(before, pages[i])
				}
			default:
				m.Act(pages[i], rng)
			}
			if err := errors.Join(err, m.Check(m.Load(local, storage.Memory{}))); err != nil {
				t.Fatalf("seed %d, step %d: %v", seed, step, err)
			}
		}
	}
}
