package method

import "example.com/lockkey/solver"

// A run is one execution of a method. It counts the work and controls the tries.
type run struct {
	next     func(solver.Placement) action // called before each try
	work     int64
	watching bool // record the first try that is performed, and then stop
	watched  Try
}

// An action says what to do about a try.
type action int

const (
	perform action = iota
	skip
	stop
)

// try performs or skips one try, as r.next decides. It reports whether the search is over.
func (r *run) try(at solver.Placement, try func() Try) bool {
	next := r.next(at)
	if next != perform {
		return next == stop
	}
	made := try()
	if r.watching {
		made.At, made.Visits = at, r.watched.Visits
		r.watched = made
	}
	return r.watching || made.Outcome == Fit
}

// visit counts the reading of one cell or row, and records it if the run is watching.
func (r *run) visit(row, col int, finding Finding) {
	r.work++
	if r.watching {
		r.watched.Visits = append(r.watched.Visits, Visit{solver.Cell{Row: row, Col: col}, finding})
	}
}
