package source

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/app/internal/storage/storagetest"
)

// Code is done with only once its own tab has typed on in it. All other code can be brought back, as far as the list reaches.
func TestNoTabLosesTheCodeOfAnother(t *testing.T) {
	storagetest.TwoTabs(t, maxEarlier, func() storagetest.Model[*Box] {
		wanted := map[string]bool{}
		return storagetest.Model[*Box]{
			Load: func(local, tab storage.Storage) *Box { return Open(tab, local) },
			Act: func(b *Box, rng *rand.Rand) {
				switch text := fmt.Sprint("code ", rng.Uint64()); rng.IntN(5) {
				case 0:
					b.Replace(text)
				case 1:
					b.Overtype(text)
				case 2:
					b.Offer("a sample")
					return
				case 3:
					b.Replace("")
					return
				default:
					delete(wanted, b.Text())
					b.Type(b.Text() + text)
				}
				wanted[b.Text()] = true
			},
			Reloaded: func(before, after *Box) error {
				if after.Text() != before.Text() && !before.Empty() {
					return fmt.Errorf("a reload turns %q into %q", before.Text(), after.Text())
				}
				return nil
			},
			Check: func(b *Box) error {
				for text := range wanted {
					if text != b.Text() && text != b.previous && !slices.Contains(b.Earlier(), text) {
						return fmt.Errorf("%q is lost", text)
					}
				}
				return nil
			},
		}
	})
}
