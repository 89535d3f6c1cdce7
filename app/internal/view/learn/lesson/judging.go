package lesson

import "example.com/lockkey/solver"

func judgingTasks() []Task {
	p, start := mustParse("000,110,001", "1001,1111,1111,1111"), solver.Placement{Row: 1}
	var tasks []Task
	for _, kind := range []Kind{FoolNoZeros, FoolUnderKey, FoolTotal} {
		tasks = append(tasks, placing(kind, p, start, func(at solver.Placement) bool {
			_, passes := Shortcut(kind, p, at)
			return passes && Score(p, at).Wrong() > 0
		}))
	}
	return append(tasks, placing(SumToOne, p, start, func(at solver.Placement) bool { return Score(p, at).Wrong() == 0 }))
}

// Shortcut applies the test that a task of Judging is about. It returns the
// figure that the test looks at, and whether it takes the placement for a fit.
func Shortcut(kind Kind, p solver.Puzzle, at solver.Placement) (figure int, passes bool) {
	collisions, gaps := p.Faults(at)
	switch kind {
	case FoolNoZeros:
		figure = len(gaps)
	case FoolUnderKey:
		figure = len(collisions)
		for _, gap := range gaps {
			r, c := gap.Row-at.Row, gap.Col-at.Col
			if min(r, c) >= 0 && max(r, c) < p.Key.Size() {
				figure++
			}
		}
	case FoolTotal:
		cells := p.Lock.Size() * p.Lock.Size()
		total := cells + len(collisions) - len(gaps)
		return total, total == cells
	default:
		figure = len(collisions) + len(gaps)
	}
	return figure, figure == 0
}
