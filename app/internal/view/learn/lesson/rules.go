package lesson

import "example.com/lockkey/solver"

// rulesTasks use the contest's example, whose only fit has a bump over the edge.
func rulesTasks() []Task {
	p := mustParse("000,100,011", "111,110,101")
	aside := solver.Placement{Row: 2, Col: -1}
	return []Task{
		placing(Collide, p, aside, func(at solver.Placement) bool { return Score(p, at).Collisions > 0 }),
		placing(LeaveGap, p, solver.Placement{}, func(at solver.Placement) bool {
			return Score(p, at) == solver.Score{Gaps: 1}
		}),
		placing(Open, p, solver.Placement{}, func(at solver.Placement) bool { return Score(p, at).Wrong() == 0 }),
	}
}
