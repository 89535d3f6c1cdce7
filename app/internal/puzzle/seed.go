package puzzle

import (
	"math/rand/v2"
	"strconv"
)

// RandomSeed returns a new seed for the puzzle generator.
func RandomSeed() string { return strconv.FormatUint(rand.Uint64(), 36) }
