package puzzle

import (
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// The contest's limits on the size of both grids.
const (
	ContestMin = 3
	ContestMax = 20
)

// WithinContest reports whether the contest could have set this puzzle.
func WithinContest(p solver.Puzzle) bool {
	m, n := p.Key.Size(), p.Lock.Size()
	return ContestMin <= m && m <= n && n <= ContestMax
}

// ValidSize reports whether a grid can have this size.
func ValidSize(size int) bool { return size >= 1 && size <= solver.MaxSize }

// Span returns how many offsets a placement can have in each direction.
func Span(p solver.Puzzle) int {
	first, last := p.Offsets()
	return last - first + 1
}

// PlacementCount returns how many placements p has.
func PlacementCount(p solver.Puzzle) int { return 4 * Span(p) * Span(p) }

// GrooveSpan returns the longer side of the bounding box of a lock's grooves.
func GrooveSpan(lock solver.Grid) int {
	grooves, _ := method.FindGrooves(lock)
	return grooves.Span()
}

// Margin returns how many cells past the lock's edge a key is shown. A large key
// is cropped where it hangs far out: those cells never matter, and room for them
// would shrink the lock to a third of the picture.
func Margin(p solver.Puzzle) int {
	m, n := p.Key.Size(), p.Lock.Size()
	return max(1, min(m-1, max(3, n/4, min(m-n+2, 8))))
}
