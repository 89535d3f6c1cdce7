package craft

import (
	"math/bits"
	"slices"

	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/solver"
)

const (
	maxTargets = 150 // placements that Trickier tries to turn into near misses
	maxStudies = 40  // candidates whose every placement is scored
	maxSteps   = 8   // cells of the key that it changes
)

// Trickier gives a puzzle with one way more near misses. It keeps that way the only one, and every groove.
// It makes a near miss of each of the closest placements in turn, and takes the smallest change that is a gain in all.
func Trickier(j Job) (solver.Puzzle, bool) {
	before := j.study(j.Puzzle)
	if before == nil || len(before.Ways) != 1 {
		return solver.Puzzle{}, false
	}
	var candidates []solver.Puzzle
	for _, target := range j.targets() {
		if p, ok := j.approach(target); ok && j.Proceed() && !slices.Contains(candidates, p) {
			candidates = append(candidates, p)
		}
	}
	slices.SortStableFunc(candidates, func(a, b solver.Puzzle) int { return Distance(j.Puzzle, a) - Distance(j.Puzzle, b) })
	for _, p := range candidates[:min(len(candidates), maxStudies)] {
		if after := j.study(p); after != nil && len(after.Ways) == 1 && len(after.NearMisses) > len(before.NearMisses) {
			return p, true
		}
	}
	return solver.Puzzle{}, false
}

// targets returns the placements that are closest to being near misses, and whose key covers almost every groove.
func (j Job) targets() []solver.Placement {
	type target struct {
		at    solver.Placement
		wrong int
	}
	var all []target
	for at, score := range j.Puzzle.Scores() {
		if wrong := score.Wrong(); wrong > study.NearMiss && wrong <= study.NearMiss+2*maxSteps && j.Proceed() &&
			uncovered(j.Puzzle, at) <= study.NearMiss {
			all = append(all, target{at, wrong})
		}
	}
	j.Rand.Shuffle(len(all), func(a, b int) { all[a], all[b] = all[b], all[a] })
	slices.SortStableFunc(all, func(a, b target) int { return a.wrong - b.wrong })
	places := make([]solver.Placement, min(len(all), maxTargets))
	for i := range places {
		places[i] = all[i].at
	}
	return places
}

// uncovered counts the grooves that lie outside the key's square, where no change to the key can fill them.
func uncovered(p solver.Puzzle, at solver.Placement) int {
	m, n := p.Key.Size(), p.Lock.Size()
	left, right := max(at.Col, 0), min(at.Col+m, n)
	columns, covered := uint64(1)<<right-uint64(1)<<left, 0
	for r := max(at.Row, 0); r < min(at.Row+m, n); r++ {
		covered += bits.OnesCount64(columns &^ p.Lock.Row(r))
	}
	return p.Lock.Grooves() - covered
}

// approach changes cells, the most helpful first, until a placement is a near miss.
func (j Job) approach(target solver.Placement) (solver.Puzzle, bool) {
	p := j.Puzzle
	for steps := 0; ; steps++ {
		faults := slices.Concat(p.Faults(target))
		if len(faults) <= study.NearMiss || steps == maxSteps {
			return p, len(faults) > 0 && len(faults) <= study.NearMiss
		}
		best, least := p, 0
		for _, fault := range faults {
			// A fault goes if the key changes over it, or if the lock gets a groove there.
			for _, at := range []solver.Placement{target, j.Way} {
				cell, underKey := above(p.Key, fault, at)
				if next, ok := keeping(p, j.Way, cell); underKey && ok {
					if gained := harm(p, next, j.Way, cell, target); gained < least {
						best, least = next, gained
					}
				}
			}
		}
		if least == 0 {
			return p, false
		}
		p = best
	}
}
