package watch

import (
	"strconv"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/solver"
)

// A layout is where a board has the lock, and what it has around it.
type layout struct {
	margin int
	fill   string
}

// base returns a cell of the board before the key is added.
func (l layout) base(lock solver.Grid, row, col int) string {
	row, col = row-l.margin, col-l.margin
	switch {
	case min(row, col) < 0 || max(row, col) >= lock.Size():
		return l.fill
	case lock.Bump(row, col):
		return "1"
	default:
		return "0"
	}
}

// holdsOnlyLock reports whether a square matrix is a board without the key.
func (l layout) holdsOnlyLock(f protocol.Figure, lock solver.Grid) bool {
	for r, row := range f.Rows {
		for c, text := range row {
			if text != l.base(lock, r, c) {
				return false
			}
		}
	}
	return true
}

// learnLayout notes where the lock lies in a matrix, if the matrix is the lock with a margin.
// It prefers the middle, since a sparse lock matches at several places.
func (r *reader) learnLayout(f protocol.Figure) {
	side, lock := sideOf(f), r.puzzle.Lock
	room := side - lock.Size()
	for margin := 0; room > 0 && margin <= room; margin++ {
		l := layout{margin, f.Rows[0][0]}
		if margin == 0 {
			l.fill = f.Rows[side-1][side-1]
		}
		if _, known := r.layouts[side]; (!known || 2*margin == room) && l.holdsOnlyLock(f, lock) {
			r.layouts[side] = l
		}
	}
}

// readBoard recognises the lock, the key or both on a square matrix.
func (r *reader) readBoard(f protocol.Figure) reading {
	side, n := sideOf(f), r.puzzle.Lock.Size()
	l, known := r.layouts[side]
	if !known {
		l = layout{(side - n) / 2, "0"}
	}
	if side >= n {
		covered, ok := l.coveredCells(f, r.puzzle.Lock)
		if ok && len(covered) == 0 {
			return reading{kind: protocol.Lock, margin: l.margin}
		}
		if poses := r.posesOn(side, l.margin, covered); ok && poses != nil {
			return reading{protocol.LockWithKey, l.margin, poses, len(covered)}
		}
	}
	if side > r.puzzle.Key.Size() {
		if ones, ok := (layout{fill: "0"}).coveredCells(f, solver.Grid{}); ok && r.movedKey(ones).kind == protocol.MovedKey {
			return r.movedKey(ones)
		}
	}
	if known {
		return reading{kind: protocol.ChangedBoard, margin: l.margin}
	}
	return reading{}
}

// coveredCells returns the board's cells that a bump was added to, or XORed
// onto. It fails if a cell has changed in another way.
func (l layout) coveredCells(f protocol.Figure, lock solver.Grid) (covered []solver.Cell, ok bool) {
	for r, row := range f.Rows {
		for c, text := range row {
			base := l.base(lock, r, c)
			if text == base {
				continue
			}
			// Without a margin, a half-built copy of anything could pass for an XOR.
			isXOR := base == "1" && text == "0" && l.margin > 0
			if number, err := strconv.Atoi(base); !isXOR && (err != nil || text != strconv.Itoa(number+1)) {
				return nil, false
			}
			covered = append(covered, solver.Cell{Row: r, Col: c})
		}
	}
	return covered, true
}

// posesOn returns the poses in which the key covers exactly these cells of a
// board. The key may hang over a board's edge only if the margin is too narrow for
// it, or if the code has just thrown, as it does on reaching that edge.
func (r *reader) posesOn(side, margin int, covered []solver.Cell) (poses []protocol.Pose) {
	m := r.puzzle.Key.Size()
	mayOverhang := r.atThrow || side < r.puzzle.Lock.Size()+2*(m-1)
	for _, o := range r.orientations {
		if len(covered) == 0 || len(covered) > len(o.bumps) {
			break
		}
		for _, bump := range o.bumps {
			pose := o.movedTo(bump, covered[0])
			overhangs := min(pose.Row, pose.Col) < 0 || max(pose.Row, pose.Col)+m > side
			if (mayOverhang || !overhangs) && o.covers(pose, covered) && o.bumpsOn(side, pose) == len(covered) {
				pose.Row, pose.Col = pose.Row-margin, pose.Col-margin
				poses = append(poses, pose)
			}
		}
	}
	return poses
}

// bumpsOn counts the key's bumps that lie on a board.
func (o orientation) bumpsOn(side int, pose protocol.Pose) (n int) {
	for _, bump := range o.bumps {
		if row, col := pose.Row+bump.Row, pose.Col+bump.Col; min(row, col) >= 0 && max(row, col) < side {
			n++
		}
	}
	return n
}
