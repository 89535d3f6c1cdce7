package craft

import (
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/generate"
)

// gradeLimits are the points at which a puzzle is no longer easy, medium and hard.
// They lie between the means of Play's levels.
var gradeLimits = []int{10, 27, 55}

// Grade returns the level of Play that a puzzle is most like, going by its easiest way. One that needs no key, or stays shut, has none.
func Grade(s *study.Study) generate.Level {
	grooves := s.Puzzle.Lock.Grooves()
	if len(s.Ways) == 0 || grooves == 0 {
		return ""
	}
	effort := effortOf(s.Puzzle, s.Ways[0])
	for _, way := range s.Ways {
		effort = min(effort, effortOf(s.Puzzle, way))
	}
	// With few grooves even a key that hardly touches the lock is a near miss, and fools nobody.
	points := effort + s.Puzzle.Key.Bumps() - grooves + min(len(s.NearMisses), 2*grooves)
	level := 0
	for level < len(gradeLimits) && points >= gradeLimits[level] {
		level++
	}
	return generate.Levels[level]
}

// effortOf adds up a way's turns, and its rows and columns of overhang.
func effortOf(p solver.Puzzle, way solver.Placement) int {
	overhang := func(offset int) int { return max(-offset, 0) + max(offset+p.Key.Size()-p.Lock.Size(), 0) }
	return way.Turns + overhang(way.Row) + overhang(way.Col)
}
