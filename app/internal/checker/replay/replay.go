// Package replay reads the log of a call: its loops, its tries, and where each try lays the key.
// A placement comes from the indexes that the code used, and nothing here is a guess at its intent.
// The package is the same for every language.
package replay

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
)

// A Run is a log that has been read. Events are named by their positions in it.
type Run struct {
	runner.Log
	Puzzle solver.Puzzle

	Grids  []*Grid
	Sweeps []*Sweep
	Lays   []*Lay
	// Tangled has the sweeps from the key to the lock that agree with no placement.
	Tangled []*Sweep
	Unmet   *Sweep // one that writes the key on a board, if the log shows no board meeting the lock
	Tries   []*Try
	// Nest has the loops of the search, from the outermost to the one whose rounds are the tries.
	Nest []*Loop

	top    *Loop    // stands for the call itself
	rounds []*Round // for each event, the innermost one around it
}

// A Grid is a square matrix that the code used.
type Grid struct {
	Names   []string // by which it was assigned or indexed, in that order
	Changes []int    // the events that tell its contents
	Seats   []Seat   // those in which it held the lock
	Born    int      // the event that first assigned or returned it, or 0
}

// New reads the log of a call of source on a puzzle.
func New(log runner.Log, p solver.Puzzle, source string) *Run {
	r := &Run{Log: log, Puzzle: p}
	r.findLoops()
	r.findGrids()
	r.findSweeps()
	r.findLays()
	r.findTries(strings.Split(source, "\n"))
	return r
}

func (r *Run) findGrids() {
	for i, e := range r.Events {
		switch {
		case e.Kind == runner.Contents:
			if e.Grid == len(r.Grids) {
				r.Grids = append(r.Grids, &Grid{})
			}
			r.Grids[e.Grid].Changes = append(r.Grids[e.Grid].Changes, i)
		case e.Kind == runner.Access:
			r.Grids[e.Grid].call(indexedName(e.Site))
		case e.Kind == runner.Did && e.Value.Type == runner.GridValue:
			g := r.Grids[e.Value.Number]
			if g.call(e.Site.Name); g.Born == 0 && e.Value.Number > runner.GivenLock {
				g.Born = i
			}
		}
	}
}

func (g *Grid) call(name string) {
	if name != "" && !slices.Contains(g.Names, name) {
		g.Names = append(g.Names, name)
	}
}

// indexedName returns the a of a[i][j]. It is empty if the code took the row out first.
func indexedName(site *runner.Site) string {
	depth := 0
	for i, c := range slices.Backward([]byte(site.Name)) {
		switch c {
		case ']':
			depth++
		case '[':
			depth--
		}
		if depth == 0 && c == '[' {
			return strings.TrimSuffix(site.Name[:i], "?.")
		} else if depth == 0 {
			break
		}
	}
	return ""
}

// GridName returns the code's name for the grid of an event, or "" if it has none.
func (r *Run) GridName(event int) string {
	e := r.Events[event]
	if name := indexedName(e.Site); e.Kind == runner.Access && name != "" {
		return name
	}
	if e.Kind == runner.NoRow && e.Site.Kind != runner.Loop {
		return e.Site.Name
	}
	if names := r.Grids[e.Grid].Names; len(names) > 0 {
		return names[0]
	}
	return map[int]string{runner.GivenKey: "key", runner.GivenLock: "lock"}[e.Grid]
}

// ContentsAt returns what a grid held when it was last used, up to an event. Before its first use, that is what it held then.
func (r *Run) ContentsAt(grid, event int) runner.Matrix {
	changes := r.Grids[grid].Changes
	later, _ := slices.BinarySearch(changes, event+1)
	return r.Events[changes[max(0, later-1)]].Contents
}

// Writes reports whether an event changes a cell.
func Writes(e runner.Event) bool {
	return e.Kind == runner.Access && (e.Site.Kind == runner.Write || e.Site.Kind == runner.Update)
}
