package puzzle

import (
	"sync"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

const maxCachedCodes = 4

var (
	codesLock sync.Mutex
	codes     = map[solver.Puzzle]string{}
)

// Code is [notation.Encode] with a small cache. Links and storage ask for the same
// code several times a stroke, and at 64×64 a browser takes a millisecond for it.
func Code(p solver.Puzzle) string {
	codesLock.Lock()
	defer codesLock.Unlock()
	if codes[p] == "" {
		if len(codes) == maxCachedCodes {
			clear(codes)
		}
		codes[p] = notation.Encode(p)
	}
	return codes[p]
}
