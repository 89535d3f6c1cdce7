package picture

import (
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// Window returns the smallest square frame that shows the lock and the key at a
// placement, so that the lock is as large as it can be. Like FitFrame, it crops
// a key that hangs far out.
func Window(p solver.Puzzle, at solver.Placement) Rect {
	n, margin := p.Lock.Size(), puzzle.Margin(p)
	extent := func(offset int) (from, to int) {
		return max(min(offset, 0), -margin), min(max(offset+p.Key.Size(), n), n+margin)
	}
	top, bottom := extent(at.Row)
	left, right := extent(at.Col)
	frame := squareAround(top, left, bottom, right)
	return frame.inset(-frame.W/50, 0)
}

// squareAround returns the smallest square with a range of rows and columns in its middle.
func squareAround(top, left, bottom, right int) Rect {
	side := max(bottom-top, right-left) * Unit
	return Rect{X: ((left+right)*Unit - side) / 2, Y: ((top+bottom)*Unit - side) / 2, W: side, H: side}
}
