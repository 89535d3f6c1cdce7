package wrong

import (
	"math/bits"

	"example.com/lockkey/solver"
)

// Counterexample searches for a smallest puzzle within the contest's limits
// that the first variant fails: the smallest lock, then the fewest key bumps
// plus lock grooves. It can take a second.
func (m Mistake) Counterexample() solver.Puzzle {
	const keySize = 3
	for lockSize := keySize; ; lockSize++ {
		cells := keySize*keySize + lockSize*lockSize
		for marks := range cells + 1 {
			for set := uint64(1)<<marks - 1; set < 1<<cells; set = nextWithAsManyBits(set) {
				p := solver.Puzzle{
					Key:  solver.NewGrid(keySize, func(r, c int) bool { return set>>(r*keySize+c)&1 == 1 }),
					Lock: solver.NewGrid(lockSize, func(r, c int) bool { return set>>(keySize*keySize+r*lockSize+c)&1 == 0 }),
				}
				if m.ShowsOn(p) && m.Variants[0].Fails(p) {
					return p
				}
			}
		}
	}
}

func nextWithAsManyBits(set uint64) uint64 {
	if set == 0 {
		return 1 << 63
	}
	carried := set + set&-set
	return carried | (set^carried)>>(2+bits.TrailingZeros64(set))
}
