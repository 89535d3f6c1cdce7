package watch

import (
	"cmp"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/solver"
)

// An orientation is one of the key's four turns, or of its mirror image's.
type orientation struct {
	pose  protocol.Pose
	grid  solver.Grid
	bumps []solver.Cell
}

// A reading is what a figure may show. It has several poses if they all cover the same cells.
type reading struct {
	kind    protocol.FigureKind
	margin  int
	poses   []protocol.Pose
	covered int // the cells that the key covers
}

// meaning picks one of the poses. It prefers the one that is turned like held, the
// key as the code last stored it.
func (r reading) meaning(held *protocol.Pose) protocol.Meaning {
	m := protocol.Meaning{Kind: r.kind, Margin: r.margin}
	for _, pose := range r.poses {
		if held != nil && pose.Turns == held.Turns && pose.Mirrored == held.Mirrored && r.count(*held) == 1 {
			m.Pose = pose
			return m
		}
	}
	if len(r.poses) > 0 {
		m.Pose = r.poses[0]
		m.Ambiguous = len(r.poses) > 1 && r.poses[1].Mirrored == m.Mirrored
	}
	return m
}

// count returns how many of the poses have the same turn and mirroring as the pose like.
func (r reading) count(like protocol.Pose) (n int) {
	for _, pose := range r.poses {
		if pose.Turns == like.Turns && pose.Mirrored == like.Mirrored {
			n++
		}
	}
	return n
}

// A reader recognises a puzzle's key and lock in figures.
type reader struct {
	puzzle       solver.Puzzle
	orientations []orientation  // without repeats, and the mirrored ones last
	layouts      map[int]layout // by a board's side
	atThrow      bool           // the figures are those of the step at which the code threw
}

func newReader(p solver.Puzzle) *reader {
	r := &reader{puzzle: p, layouts: map[int]layout{}}
	for i := range 8 {
		o := orientation{pose: protocol.Pose{Placement: solver.Placement{Turns: i % 4}, Mirrored: i >= 4}, grid: p.Key.Turn(i)}
		if o.pose.Mirrored {
			o.grid = p.Key.Mirror().Turn(i)
		}
		if !slices.ContainsFunc(r.orientations, func(earlier orientation) bool { return earlier.grid == o.grid }) {
			o.bumps = cellsOf(o.grid, true)
			r.orientations = append(r.orientations, o)
		}
	}
	return r
}

// cellsOf returns a grid's bumps or grooves, in row order.
func cellsOf(g solver.Grid, bumps bool) []solver.Cell {
	var cells []solver.Cell
	for r := range g.Size() {
		for c := range g.Size() {
			if g.Bump(r, c) == bumps {
				cells = append(cells, solver.Cell{Row: r, Col: c})
			}
		}
	}
	return cells
}

// read tells what a figure is. Moves says that its variable is known to hold shifted cells.
func (r *reader) read(f protocol.Figure, moves bool) reading {
	if f.Cells != nil {
		return r.readCells(f.Cells, moves)
	}
	isLock := equals(f, r.puzzle.Lock, "1", "0")
	// Key and lock can be the same grid. Only the name then tells them apart.
	if isLock && strings.Contains(f.Name, "lock") {
		return reading{kind: protocol.Lock}
	}
	for _, o := range r.orientations {
		if equals(f, o.grid, "1", "0") {
			return reading{kind: protocol.Key, poses: []protocol.Pose{o.pose}}
		}
	}
	if equals(f, r.puzzle.Lock, "0", "1") && r.puzzle.Lock.Grooves() > 0 {
		return reading{kind: protocol.Grooves}
	}
	return r.readBoard(f)
}

func (r *reader) readCells(unsorted []solver.Cell, moves bool) reading {
	cells := slices.Clone(unsorted)
	slices.SortFunc(cells, func(a, b solver.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	if slices.Equal(cells, cellsOf(r.puzzle.Lock, false)) {
		return reading{kind: protocol.Grooves}
	}
	for _, o := range r.orientations {
		// A key with few bumps, once shifted, can look like another turn of itself or its mirror image.
		if !moves && slices.Equal(cells, o.bumps) {
			return reading{kind: protocol.Key, poses: []protocol.Pose{o.pose}}
		}
	}
	switch {
	case slices.Equal(cells, cellsOf(r.puzzle.Lock, true)):
		return reading{kind: protocol.Lock}
	case len(cells) > 1:
		return r.movedKey(cells)
	default:
		return reading{} // A single cell would match every key of one bump, so it tells nothing.
	}
}

// movedKey finds the poses in which the key's bumps are exactly these cells, which are in row order.
func (r *reader) movedKey(cells []solver.Cell) reading {
	var found reading
	for _, o := range r.orientations {
		if len(cells) == 0 || len(o.bumps) != len(cells) {
			break
		}
		if pose := o.movedTo(o.bumps[0], cells[0]); o.covers(pose, cells) {
			found.kind, found.poses = protocol.MovedKey, append(found.poses, pose)
		}
	}
	return found
}

// movedTo returns the pose that puts one of the bumps on a cell.
func (o orientation) movedTo(bump, cell solver.Cell) protocol.Pose {
	pose := o.pose
	pose.Row, pose.Col = cell.Row-bump.Row, cell.Col-bump.Col
	return pose
}

// covers reports whether the key has a bump on each of the cells.
func (o orientation) covers(pose protocol.Pose, cells []solver.Cell) bool {
	return !slices.ContainsFunc(cells, func(c solver.Cell) bool { return !o.grid.Bump(c.Row-pose.Row, c.Col-pose.Col) })
}
