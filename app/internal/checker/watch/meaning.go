package watch

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/replay"
	"example.com/lockkey/app/internal/checker/runner"
)

// A sighting is a grid under one of its names, with one of its contents.
type sighting struct {
	name     string
	contents runner.Matrix
}

// sight returns the sighting of a figure. All the grids of a list, such as keys[2] and keys[turn], have one name.
func sight(name string, contents runner.Matrix) sighting {
	name, _, _ = strings.Cut(name, "[")
	return sighting{name, contents}
}

// learnMeanings notes every grid that was seen to be the key or the lock.
func (w *Watch) learnMeanings() {
	r := w.run
	w.known = map[sighting]protocol.Meaning{}
	note := func(grid int, contents runner.Matrix, m protocol.Meaning) {
		for _, name := range r.Grids[grid].Names {
			w.known[sight(name, contents)] = m
		}
	}
	if len(r.Grids) <= runner.GivenLock {
		return
	}
	w.nameGiven()
	for grid, g := range r.Grids {
		for _, seat := range g.Seats {
			for _, change := range g.Changes {
				if contents := r.Events[change].Contents; seat.Shows(contents) {
					note(grid, contents, protocol.Meaning{Kind: protocol.Lock, Corner: seat.Corner,
						Lay: protocol.Lay{Lock: seat.Lock.String()}})
				}
			}
		}
	}
	noteKey := func(grid, event int) {
		if contents := r.ContentsAt(grid, event); contents.Side() == r.Puzzle.Key.Size() {
			note(grid, contents, protocol.Meaning{Kind: protocol.Key, Lay: protocol.Lay{Key: replay.Bumps(contents).String()}})
		}
	}
	noteKey(runner.GivenKey, 0)
	for _, lay := range r.Lays {
		noteKey(lay.Source(), lay.Laying.Pairs[0][0])
	}
}

// nameGiven finds the parameters of solution, which the log does not name: the variables that hold the given grids at the first step.
func (w *Watch) nameGiven() {
	for _, i := range w.trace.Steps[0].Changes {
		v := w.variables[i]
		for _, grid := range []int{runner.GivenKey, runner.GivenLock} {
			figures := v.figures()
			if len(figures) == 1 && matrixOf(figures[0]) == w.run.ContentsAt(grid, 0) && w.run.Puzzle.Key != w.run.Puzzle.Lock {
				w.run.Grids[grid].Names, v.use.rank = append(w.run.Grids[grid].Names, v.name), min(v.use.rank, inUse)
			}
		}
	}
}

// meaning tells what a figure is at the current step.
func (w *Watch) meaning(f protocol.Figure) protocol.Meaning {
	seen := sight(f.Name, matrixOf(f))
	try := slices.IndexFunc(w.tries, func(t protocol.Try) bool { return t.First <= w.step && w.step <= t.Last })
	if try >= 0 {
		if lay := w.laid(w.run.Tries[try]); lay != nil && w.step >= w.stepAfter(lay) && w.shows(lay, seen) {
			return protocol.Meaning{Kind: protocol.Board, Corner: lay.Corner, Lay: *lay.Shown()}
		}
	}
	return w.known[seen]
}

// shows reports whether a sighting is of a lay's board, from when the key is on it until it is taken off.
func (w *Watch) shows(lay *replay.Lay, seen sighting) bool {
	r, board := w.run, w.run.Grids[lay.Board()]
	if !slices.ContainsFunc(board.Names, func(name string) bool { return sight(name, seen.contents) == seen }) {
		return false
	}
	until := lay.Try.To
	if len(lay.Try.Lays) > 1 {
		until = max(lay.Try.Lays[1].Laying.Pairs[0][0], lay.Try.Lays[1].Laying.Pairs[0][1])
	}
	for i := lay.Laying.To; i < until; i++ {
		if e := r.Events[i]; e.Kind == runner.Access && e.Grid == lay.Board() && r.ContentsAt(e.Grid, i) == seen.contents {
			return true
		}
	}
	return false
}
