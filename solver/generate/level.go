package generate

import "example.com/lockkey/solver"

// A Level is a difficulty. Its value is the name used in links.
type Level string

// The levels.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
	Expert Level = "expert"
)

// Levels lists the levels, the easiest first.
var Levels = []Level{Easy, Medium, Hard, Expert}

// A recipe says which candidate puzzles a level generates, and which of them it picks.
type recipe struct {
	keySize, lockSize int
	turns, offsets    [2]int // minimum and maximum for the placement that fits
	minGrooves        int    // in the lock
	minOutside        int    // bumps of the key that lie outside the lock when it fits
	decoys            int    // the candidate whose number of decoys is closest to this one is picked
	candidates        int    // how many candidates are compared
}

// At Hard and Expert the key is larger than the lock, so any part of it may be the
// part that fits. A smaller key always has an edge or a corner on the lock, which
// leaves the player few places to look.
var recipes = map[Level]recipe{
	Easy:   {3, 5, [2]int{0, 1}, [2]int{0, 2}, 4, 0, 0, 3},
	Medium: {6, 6, [2]int{1, 2}, [2]int{-3, 3}, 5, 2, 3, 6},
	Hard:   {8, 5, [2]int{1, 3}, [2]int{-5, 2}, 7, 8, 6, 60},
	Expert: {11, 4, [2]int{2, 3}, [2]int{-7, 0}, 7, 16, 99, 80},
}

// cutsPerKey is how many locks are cut from each key, because drawing a key is slower than cutting a lock.
const cutsPerKey = 8

// Puzzle returns a puzzle of this level that has exactly one way.
func (l Level) Puzzle(seed string) solver.Puzzle {
	recipe, rng := recipes[l], newRand(string(l)+" "+seed)
	between := func(limits [2]int) int { return limits[0] + rng.IntN(limits[1]-limits[0]+1) }
	best, bestDistance := singleBump(recipe.keySize, recipe.lockSize), 1<<30
	var key, eye solver.Grid
	for i, found := 0, 0; i < maxAttempts*recipe.candidates && found < recipe.candidates; i++ {
		if i%cutsPerKey == 0 {
			key, eye = growKey(rng, recipe.keySize)
		}
		at := solver.Placement{Turns: between(recipe.turns), Row: between(recipe.offsets), Col: between(recipe.offsets)}
		if cutLock(eye, recipe.lockSize, at).Lock.Grooves() > 0 {
			continue // the bow's ring would show in the lock and give the answer away
		}
		p := cutLock(key, recipe.lockSize, at)
		if grooves := p.Lock.Grooves(); grooves < recipe.minGrooves || key.Bumps()-grooves < recipe.minOutside || !hasOneWay(p) {
			continue
		}
		found++
		decoys := decoys(p)
		if distance := max(decoys-recipe.decoys, recipe.decoys-decoys); distance < bestDistance {
			best, bestDistance = p, distance
		}
	}
	return best
}

// decoys counts the placements that miss by a cell or two.
func decoys(p solver.Puzzle) int {
	n := 0
	for _, score := range p.Scores() {
		if wrong := score.Wrong(); wrong == 1 || wrong == 2 {
			n++
		}
	}
	return n
}
