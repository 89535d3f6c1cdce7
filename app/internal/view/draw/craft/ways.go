package craft

import (
	"slices"

	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/solver"
)

const (
	maxWaySteps  = 40  // cells of the key that OneWay changes
	sampledWays  = 24  // by which it judges a cell
	sampledCells = 400 // of the key, at each step
)

// OneWay removes all ways but the job's. Each step changes the cell that spoils the most of them.
func OneWay(j Job) (solver.Puzzle, bool) {
	if j.Puzzle.Lock.Grooves() == 0 || len(j.Puzzle.Ways()) < 2 {
		return solver.Puzzle{}, false
	}
	p := j.Puzzle
	for range maxWaySteps {
		ways := p.Ways()
		if len(ways) == 1 || !j.Proceed() {
			return p, len(ways) == 1
		}
		j.Rand.Shuffle(len(ways), func(a, b int) { ways[a], ways[b] = ways[b], ways[a] })
		next, ok := j.spoil(p, ways[:min(len(ways), sampledWays)])
		if !ok {
			break
		}
		p = next
	}
	return solver.Puzzle{}, false
}

// spoil returns the step from p after which the fewest of some ways still fit. No cell is changed back.
func (j Job) spoil(p solver.Puzzle, ways []solver.Placement) (best solver.Puzzle, found bool) {
	most, cells := 0, shuffledCells(p.Key, j.Rand)
	// Only a cell that lies on the lock in some way can spoil one.
	cells = slices.DeleteFunc(cells, func(cell solver.Cell) bool {
		return !slices.ContainsFunc(ways, func(at solver.Placement) bool { return holds(p.Lock, landing(p.Key, cell, at)) })
	})
	for _, cell := range cells[:min(len(cells), sampledCells)] {
		next, ok := keeping(p, j.Way, cell)
		if !ok || j.Seen[next] || p.Key.Bump(cell.Row, cell.Col) != j.Puzzle.Key.Bump(cell.Row, cell.Col) || !j.Proceed() {
			continue
		}
		spoilt := 0
		for _, way := range ways {
			spoilt += min(harm(p, next, j.Way, cell, way), 1)
		}
		if spoilt > most {
			best, most = next, spoilt
		}
	}
	return best, most > 0
}

// Shut finds the subtlest change after which the lock stays shut. That is one cell if any will do, and
// of those the one that leaves the most near misses, with no reason that counting or measuring would show.
func Shut(j Job) (solver.Puzzle, bool) {
	if p, ok := j.shutByOneCell(); ok || !j.Puzzle.Opens() {
		return p, ok
	}
	single, ok := OneWay(j)
	if !ok {
		return solver.Puzzle{}, false
	}
	j.Puzzle = single
	return j.shutByOneCell()
}

func (j Job) shutByOneCell() (best solver.Puzzle, found bool) {
	if !j.Puzzle.Opens() {
		return best, false
	}
	bestRank, studies := 0, 0
	for _, p := range j.faults() {
		if studies == maxStudies || !j.Proceed() {
			break
		}
		if j.Seen[p] || p.Opens() {
			continue
		}
		studies++
		if s := j.study(p); s != nil && subtlety(s) > bestRank {
			best, bestRank = p, subtlety(s)
		}
	}
	return best, bestRank > 0
}

// faults returns the puzzles in which the job's way is wrong in one cell. Those
// in which that cell is a groove or next to one come first: it is hardest to spot there.
func (j Job) faults() []solver.Puzzle {
	p := j.Puzzle
	var near, far []solver.Puzzle
	for _, cell := range shuffledCells(p.Lock, j.Rand) {
		list := &far
		for _, step := range []solver.Cell{{}, {Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
			next := solver.Cell{Row: cell.Row + step.Row, Col: cell.Col + step.Col}
			if holds(p.Lock, next) && !p.Lock.Bump(next.Row, next.Col) {
				list = &near
			}
		}
		*list = append(*list, solver.Puzzle{Key: p.Key, Lock: flipped(p.Lock, cell)})
		if over, ok := above(p.Key, cell, j.Way); ok {
			*list = append(*list, solver.Puzzle{Key: flipped(p.Key, over), Lock: p.Lock})
		}
	}
	return append(near, far...)
}

// subtlety ranks a puzzle that stays shut. It is at least 1.
func subtlety(s *study.Study) int {
	if s.Reason == study.TooFewBumps || s.Reason == study.OutOfReach {
		return 1
	}
	return 2 + len(s.NearMisses)
}
