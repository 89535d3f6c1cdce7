package puzzle

import "example.com/lockkey/solver"

// Blank returns a puzzle that nobody has drawn on.
func Blank(keySize, lockSize int) solver.Puzzle {
	return solver.Puzzle{
		Key:  solver.NewGrid(keySize, func(int, int) bool { return Key.Blank() }),
		Lock: solver.NewGrid(lockSize, func(int, int) bool { return Lock.Blank() }),
	}
}
