package method

import "example.com/lockkey/solver"

// A run is one pass through a search.
type run struct {
	next     func(solver.Placement) order // is asked before each try
	work     int64
	watching bool // the first try that is made is recorded, and is the last
	watched  Try
}

// An order says what to do about a try.
type order int

const (
	attempt order = iota
	skip
	stop
)

// try reports whether the search is over.
func (r *run) try(at solver.Placement, try func() Try) bool {
	if order := r.next(at); order != attempt {
		return order == stop
	}
	made := try()
	if r.watching {
		made.At, made.Visits = at, r.watched.Visits
		r.watched = made
	}
	return r.watching || made.Outcome == Fit
}

// visit counts a look at one cell or row.
func (r *run) visit(row, col int, finding Finding) {
	r.work++
	if r.watching {
		r.watched.Visits = append(r.watched.Visits, Visit{solver.Cell{Row: row, Col: col}, finding})
	}
}
