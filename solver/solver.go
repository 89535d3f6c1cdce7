// Package solver decides whether a key opens a lock.
//
// Key and lock are square grids of bumps (1) and grooves (0), each of any size
// from 1 to [MaxSize]. The key may be turned and moved, but not mirrored. It
// fits where its bumps fill every groove of the lock and none lands on a bump
// of the lock; whatever hangs over the lock's edge does not matter. A puzzle
// opens if the key fits somewhere, or if the lock has no grooves.
//
// [Solution] is the function that the contest asks for. A [Puzzle] also tells
// where the key fits, or which placement comes closest.
//
// Grids and puzzles are immutable values: they can be compared with ==, used
// as map keys and shared between goroutines. Rows and columns count from 0.
package solver

// Solution reports whether the key opens the lock. It leaves its arguments
// unchanged, never panics, and allocates only to return an [*InputError].
func Solution(key, lock [][]int) (bool, error) {
	var p Puzzle
	if err := p.pack(key, lock); err != nil {
		return false, err
	}
	return p.Opens(), nil
}
