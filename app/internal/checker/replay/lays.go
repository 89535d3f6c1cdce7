package replay

import (
	"math/bits"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
)

// A Lay is the key at one place on the lock.
type Lay struct {
	Key solver.Grid // as the code had it there, which may be no turn of the real one
	At  solver.Cell // counted from the lock's corner
	// Seat is where the lock lies in the grid that the key was laid on, or compared with.
	Seat

	Laying  *Sweep // from the key's grid to that one
	ByIndex bool   // the key was turned by the indexes of that sweep
	Try     *Try
}

// Source returns the grid from which the key was read.
func (l *Lay) Source() int { return l.Laying.Grids[0] }

// Board returns the grid that the key was laid on, or compared with.
func (l *Lay) Board() int { return l.Laying.Grids[1] }

// Puzzle returns the key and the lock as the code had them.
func (l *Lay) Puzzle() solver.Puzzle { return solver.Puzzle{Key: l.Key, Lock: l.Lock} }

// Shown returns the lay for the page to draw.
func (l *Lay) Shown() *protocol.Lay {
	return &protocol.Lay{Key: l.Key.String(), Lock: l.Lock.String(), At: l.At}
}

// Faults returns the cells of the lock at which the key collides, or leaves a gap.
func (l *Lay) Faults() (collisions, gaps []solver.Cell) {
	return l.Puzzle().Faults(solver.Placement{Row: l.At.Row, Col: l.At.Col})
}

// A follower goes through a run, and knows which grids hold the lock or the key at each moment.
type follower struct {
	*Run
	seats   map[int]*Seat
	latest  map[int]*Seat          // by a grid's side
	before  map[*runner.Site]*Seat // where the lock was when the key was last laid by a site
	written map[int]bool
	waiting map[int]*Lay // the key on a grid that has not met the lock yet; At counts from the grid's corner
	usual   map[*runner.Site]uint8
}

func (r *Run) findLays() {
	f := follower{
		Run: r, seats: map[int]*Seat{}, latest: map[int]*Seat{},
		before: map[*runner.Site]*Seat{}, written: map[int]bool{}, waiting: map[int]*Lay{}, usual: map[*runner.Site]uint8{},
	}
	if len(r.Grids) > runner.GivenLock {
		f.seat(runner.GivenLock, &Seat{Lock: r.Puzzle.Lock})
	}
	startsAt := map[int][]*Sweep{}
	for _, s := range r.Sweeps {
		start := max(s.Pairs[0][0], s.Pairs[0][1])
		startsAt[start] = append(startsAt[start], s)
		f.noteSymmetries(s)
		f.noteSymmetries(s.Reversed())
	}
	for i, e := range r.Events {
		if e.Kind == runner.Contents {
			f.look(e)
		}
		for _, s := range startsAt[i] {
			_ = f.followKey(s) || f.followKey(s.Reversed()) || f.followLock(s) || f.followLock(s.Reversed())
		}
		if Writes(e) {
			f.written[e.Grid] = true
		}
	}
	for _, s := range r.Sweeps {
		for _, grid := range s.Grids {
			if lay := f.waiting[grid]; lay != nil && len(r.Lays) == 0 && f.side(lay.Laying, 1) > r.Puzzle.Lock.Size() {
				r.Unmet = lay.Laying
			}
		}
	}
	r.dropUnmoved()
}

// look notes where a grid holds the lock, judging by its contents. It skips a grid that is still being filled.
func (f *follower) look(e runner.Event) {
	likely := f.seats[e.Grid]
	if e.Grid == runner.GivenKey || likely == nil && f.written[e.Grid] {
		return
	}
	if likely == nil {
		likely = f.latest[e.Contents.Side()]
	}
	if seat := f.seatShown(e.Contents, likely); seat != nil {
		f.seat(e.Grid, seat)
	}
}

func (f *follower) seat(grid int, seat *Seat) {
	if f.seats[grid] != seat {
		f.seats[grid], f.Grids[grid].Seats = seat, append(f.Grids[grid].Seats, *seat)
	}
}

func (f *follower) side(s *Sweep, which int) int { return f.ContentsAt(s.Grids[which], s.From).Side() }

func (f *follower) writes(s *Sweep, which int) bool {
	return slices.ContainsFunc(s.Pairs, func(pair [2]int) bool { return Writes(f.Events[pair[which]]) })
}

// spreads reports whether a sweep uses more than one cell of a grid.
func (f *follower) spreads(s *Sweep, which int) bool {
	return slices.ContainsFunc(s.Pairs, func(pair [2]int) bool {
		return f.Events[pair[which]].Cell != f.Events[s.Pairs[0][which]].Cell
	})
}

// followKey takes in a sweep whose first grid is the key, and reports whether it is.
func (f *follower) followKey(s *Sweep) bool {
	source, board, m := s.Grids[0], s.Grids[1], f.Puzzle.Key.Size()
	if f.side(s, 0) != m || f.seats[source] != nil || f.isFrame(s) || f.writes(s, 0) {
		return false
	}
	seat, site := f.seats[board], f.Events[s.Pairs[0][1]].Site
	if seat == nil && f.side(s, 1) >= f.Puzzle.Lock.Size() {
		seat = f.before[site] // It may be a copy of a board that an earlier try has changed.
	}
	if seat == nil && !f.writes(s, 1) {
		return false
	}
	delete(f.waiting, source)
	delete(f.waiting, board)
	if f.possible(s) == 0 && (seat != nil || f.side(s, 1) > m) && f.spreads(s, 0) && f.spreads(s, 1) {
		f.Tangled = append(f.Tangled, s)
	}
	t, known := f.symmetryOf(s)
	contents := f.ContentsAt(source, s.Pairs[0][0])
	if !known || f.isRecoded(contents) {
		return true
	}
	lay := &Lay{Key: Bumps(contents), Laying: s, ByIndex: t != 0}
	if lay.At, _ = f.offset(s, t, m); t >= 4 {
		lay.Key = lay.Key.Mirror()
	}
	lay.Key = lay.Key.Turn(int(t % 4))
	if seat != nil {
		f.meet(lay, *seat)
		f.before[site] = seat
	} else if isCopy := f.side(s, 1) == m && lay.At.Row%m == 0 && lay.At.Col%m == 0; !isCopy {
		f.waiting[board] = lay
	}
	return true
}

// isFrame reports whether the first grid of a sweep is one into which this round has shifted the key, to compare it with the lock cell for cell.
func (f *follower) isFrame(s *Sweep) bool {
	shifted := f.waiting[s.Grids[0]]
	offset, ok := f.offset(s, 0, 0)
	return shifted != nil && shifted.Laying.In == s.In && f.side(s, 1) == f.Puzzle.Lock.Size() &&
		ok && offset == solver.Cell{}
}

// isRecoded reports whether a matrix has the key's cells in a code of its own, such as 0 for a bump.
func (f *follower) isRecoded(m runner.Matrix) bool {
	inverse := runner.Matrix(strings.NewReplacer("0", "1", "1", "0").Replace(string(m)))
	return !f.isKey(m) && (f.isKey(inverse) || strings.Trim(string(m), "01") != "")
}

// followLock takes in a sweep whose first grid holds the lock, and reports whether it does.
func (f *follower) followLock(s *Sweep) bool {
	from, board := f.seats[s.Grids[0]], s.Grids[1]
	if from == nil || f.writes(s, 0) {
		return false
	}
	if t, known := f.symmetryOf(s); !known || t != 0 {
		return true
	}
	offset, _ := f.offset(s, 0, 0)
	seat := &Seat{Lock: from.Lock, Corner: Plus(from.Corner, offset), Copy: s.Pairs[0][1]}
	switch lay := f.waiting[board]; {
	case lay == nil:
	case lay.Laying.In == s.In:
		f.meet(lay, *seat)
		delete(f.waiting, board)
	case f.ContentsAt(board, s.From) == f.firstAfter(lay.Laying) && !f.writes(s, 1):
		// The key stays on its board, and the lock moves over that.
		f.meet(&Lay{Key: lay.Key, At: Minus(lay.At, offset), Laying: s.Reversed()}, *from)
	}
	if f.writes(s, 1) {
		f.latest[f.side(s, 1)] = seat
		f.seat(board, seat)
	}
	return true
}

// firstAfter returns what the second grid of a sweep holds when it is next used.
func (f *follower) firstAfter(s *Sweep) runner.Matrix {
	uses := func(e runner.Event) bool { return e.Kind == runner.Access && e.Grid == s.Grids[1] }
	return f.ContentsAt(s.Grids[1], s.To+max(0, slices.IndexFunc(f.Events[s.To:], uses)))
}

func (f *follower) meet(lay *Lay, seat Seat) {
	lay.Seat, lay.At = seat, Minus(lay.At, seat.Corner)
	f.Lays = append(f.Lays, lay)
}

// possible returns the symmetries that agree with a sweep, as bits.
func (f *follower) possible(s *Sweep) (set uint8) {
	for t := range symmetry(symmetries) {
		if _, ok := f.offset(s, t, 0); ok {
			set |= 1 << t
		}
	}
	return set
}

// noteSymmetries keeps, for each site, the symmetries that agree with all its sweeps.
func (f *follower) noteSymmetries(s *Sweep) {
	site, set := f.Events[s.Pairs[0][0]].Site, f.possible(s)
	if usual, seen := f.usual[site]; seen {
		set &= usual
	}
	f.usual[site] = set
}

// symmetryOf tells how a sweep turns its first grid. One with few pairs agrees with several
// symmetries. It then has that of its site, or none if it reads the grid from top left to bottom right.
func (f *follower) symmetryOf(s *Sweep) (t symmetry, known bool) {
	set := f.possible(s)
	if bits.OnesCount8(set) > 1 {
		set &= f.usual[f.Events[s.Pairs[0][0]].Site]
	}
	return symmetry(bits.TrailingZeros8(set)), bits.OnesCount8(set) == 1 || set&1 != 0 && f.readsForward(s)
}

func (f *follower) readsForward(s *Sweep) bool {
	first := s.From + slices.IndexFunc(f.Events[s.From:], func(e runner.Event) bool {
		return e.Kind == runner.Access && e.Grid == s.Grids[0]
	})
	return !slices.ContainsFunc(f.Events[first:s.To], func(e runner.Event) bool {
		gone := Minus(e.Cell, f.Events[first].Cell)
		return e.Kind == runner.Access && e.Grid == s.Grids[0] && min(gone.Row, gone.Col) < 0
	})
}

// dropUnmoved drops the lays of a loop that always has a copy of the key at the lock's corner. Such
// a copy may hold a key that was shifted out of the log's sight, so its place tells nothing.
func (r *Run) dropUnmoved() {
	moved := map[*runner.Site]bool{}
	for _, lay := range r.Lays {
		site := lay.Laying.Loop.Site
		moved[site] = moved[site] || lay.At != solver.Cell{} || lay.Source() == runner.GivenKey
	}
	r.Lays = slices.DeleteFunc(r.Lays, func(lay *Lay) bool { return lay.Laying.In == nil || !moved[lay.Laying.Loop.Site] })
}
