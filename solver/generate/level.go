package generate

import "example.com/lockkey/solver"

// A Level is a difficulty, by the name that links use.
type Level string

// The levels.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
	Expert Level = "expert"
)

// Levels lists them, the easiest first.
var Levels = []Level{Easy, Medium, Hard, Expert}

// A recipe says what puzzles a level chooses among, and what it looks for.
type recipe struct {
	keySize, lockSize  int
	turns, offsets     [2]int // the least and the most
	minGrooves, spare  int    // spare is the least number of bumps outside the lock
	decoys, candidates int    // of so many candidates, the one nearest to so many decoys wins
}

// From hard on the key is larger than the lock. A key that is no larger can only
// meet the lock with an edge or a corner, which leaves few places to look.
var recipes = map[Level]recipe{
	Easy:   {3, 5, [2]int{0, 1}, [2]int{0, 2}, 4, 0, 0, 3},
	Medium: {6, 6, [2]int{1, 2}, [2]int{-3, 3}, 5, 2, 3, 6},
	Hard:   {8, 5, [2]int{1, 3}, [2]int{-5, 2}, 7, 8, 6, 60},
	Expert: {11, 4, [2]int{2, 3}, [2]int{-7, 0}, 7, 16, 99, 80},
}

// cutsPerKey is how many locks are cut from each key, since growing one costs more.
const cutsPerKey = 8

// Puzzle returns a puzzle of this level that has exactly one way.
func (l Level) Puzzle(seed string) solver.Puzzle {
	recipe, rng := recipes[l], seeded(string(l)+" "+seed)
	between := func(limits [2]int) int { return limits[0] + rng.IntN(limits[1]-limits[0]+1) }
	best, bestDistance := plainest(recipe.keySize, recipe.lockSize), 1<<30
	var key, eye solver.Grid
	for i, found := 0, 0; i < attempts*recipe.candidates && found < recipe.candidates; i++ {
		if i%cutsPerKey == 0 {
			key, eye = growKey(rng, recipe.keySize)
		}
		at := solver.Placement{Turns: between(recipe.turns), Row: between(recipe.offsets), Col: between(recipe.offsets)}
		if cut(eye, recipe.lockSize, at).Lock.Grooves() > 0 {
			continue // a keyhole in the shape of the bow gives the answer away
		}
		p := cut(key, recipe.lockSize, at)
		if grooves := p.Lock.Grooves(); grooves < recipe.minGrooves || key.Bumps()-grooves < recipe.spare || !hasOneWay(p) {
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
