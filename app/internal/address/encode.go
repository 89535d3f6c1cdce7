package address

import (
	"sync"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

// The page writes its links anew at every move of a stroke, and a 64×64 puzzle
// takes a millisecond to encode in a browser. So the last few codes are cached.
const maxCodes = 4

var (
	codesLock sync.Mutex
	codes     = map[solver.Puzzle]string{}
)

func encode(p solver.Puzzle) string {
	codesLock.Lock()
	defer codesLock.Unlock()
	if codes[p] == "" {
		if len(codes) == maxCodes {
			clear(codes)
		}
		codes[p] = notation.Encode(p)
	}
	return codes[p]
}
