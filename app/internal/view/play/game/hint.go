package game

import (
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/solver"
)

// The hints, in the order in which they come.
const (
	TurnHint = 1 + iota
	GrooveHint
)

// CanHint reports whether there is another hint.
func (r *Round) CanHint() bool { return !r.Over() && r.Score.Hints < GrooveHint }

// Hint gives the next hint.
func (r *Round) Hint() {
	if r.CanHint() {
		r.Score.Hints++
	}
}

// Study returns the puzzle's nearest miss and the reason for its verdict.
func (r *Round) Study() *study.Study {
	if r.study == nil {
		r.study = study.Of(r.Puzzle)
	}
	return r.study
}

// Goal returns where the hints lead: the fit that takes the fewest turns from
// where the key rests, and then the shortest move. Without a fit it is the nearest
// miss, which stands in for one way, so that hints do not tell whether the lock opens.
func (r *Round) Goal() solver.Placement {
	if r.best == nil {
		studied := r.Study()
		for at, score := range r.Puzzle.Scores() {
			if score.Wrong() == 0 || score == studied.Miss && sameBumps(r.Puzzle.Key, at, studied.Nearest) {
				r.best = append(r.best, at)
			}
		}
	}
	goal := r.best[0]
	for _, at := range r.best {
		if effort(r.rest, at) < effort(r.rest, goal) {
			goal = at
		}
	}
	return goal
}

// sameBumps reports whether two placements put the key's bumps on the same cells.
func sameBumps(key solver.Grid, a, b solver.Placement) bool {
	for i := range key.Size() * key.Size() {
		cell := solver.Cell{Row: i / key.Size(), Col: i % key.Size()}
		under := puzzle.Landing(key, cell, a.Turns)
		other := puzzle.Landing(key, solver.Cell{Row: under.Row + a.Row - b.Row, Col: under.Col + a.Col - b.Col}, -b.Turns)
		if key.Bump(cell.Row, cell.Col) && !key.Bump(other.Row, other.Col) {
			return false
		}
	}
	return true
}

// effort ranks the ways from one placement to another. A turn outweighs any move.
func effort(from, to solver.Placement) int {
	const turn = 4 * solver.MaxSize
	down, right := to.Row-from.Row, to.Col-from.Col
	return (to.Turns-from.Turns)&3*turn + max(down, -down) + max(right, -right)
}

// A Match is a groove and the bump that fills it, both as cells of the lock.
type Match struct{ Groove, Bump solver.Cell }

// Match returns the second hint, with the bump where it lies now. It reports
// false if the key fills no groove even at the goal.
func (r *Round) Match() (Match, bool) {
	goal, n := r.Goal(), r.Puzzle.Lock.Size()
	key := r.Puzzle.Key.Turn(goal.Turns)
	for i := range n * n {
		groove := solver.Cell{Row: i / n, Col: i % n}
		bump := solver.Cell{Row: groove.Row - goal.Row, Col: groove.Col - goal.Col}
		if !r.Puzzle.Lock.Bump(groove.Row, groove.Col) && key.Bump(bump.Row, bump.Col) {
			bump = puzzle.Landing(key, bump, r.At.Turns-goal.Turns)
			return Match{groove, solver.Cell{Row: r.At.Row + bump.Row, Col: r.At.Col + bump.Col}}, true
		}
	}
	return Match{}, false
}
