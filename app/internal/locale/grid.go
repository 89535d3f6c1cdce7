package locale

import (
	"strings"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// The editor's history.
var (
	Undo = Text{"Undo", "실행 취소"}
	Redo = Text{"Redo", "다시 실행"}
)

// The tools of a grid.
var (
	Turn          = Text{"Turn", "회전"}
	TurnClockwise = Text{"Turn clockwise", "시계 방향으로 회전"}
	Flip          = Text{"Flip left and right", "좌우 뒤집기"}
	Invert        = Text{"Swap 0 and 1", "0↔1 바꾸기"}
	Clear         = Text{"Clear", "지우기"}
	Size          = Text{"Size", "크기"}
	Smaller       = Text{"Smaller", "줄이기"}
	Larger        = Text{"Larger", "키우기"}
	BadSize       = Text{"A size is a whole number from 1 to %d.", "크기는 1부터 %d까지의 정수여야 해요."}.With(solver.MaxSize)
)

// The key on the lock.
var (
	Fit         = Text{"Fit", "맞춰 보기"}
	FitKeys     = Text{"The key on the lock. Arrow keys move it, and R turns it.", "자물쇠 위의 열쇠. 방향키로 이동하고 R 키로 회전해요."}
	NearestMiss = Text{"Nearest miss", "가장 가까운 배치"}
)

// ThePuzzle is the title over a key and its lock.
var ThePuzzle = Text{"The puzzle", "퍼즐"}

// OnGrid names a control that the key and the lock each have.
func OnGrid(side puzzle.Side, control Text) Text { return Join(": ", SideName(side), control) }

// Square gives a grid's size.
func Square(size int) Text { return Literal(Number(size) + "×" + Number(size)) }

// SideName names a grid.
func SideName(side puzzle.Side) Text {
	if side == puzzle.Key {
		return Text{"Key", "열쇠"}
	}
	return Text{"Lock", "자물쇠"}
}

// GridName names a grid with its size.
func GridName(side puzzle.Side, size int) Text {
	return Join(" ", SideName(side), Square(size))
}

// GridKeys tells a screen reader how to draw.
var GridKeys = Text{"Arrow keys move, and Space changes a cell.", "방향키로 이동하고 스페이스 키로 칸을 바꿔요."}

// Sizes gives both sizes of a puzzle.
func Sizes(p solver.Puzzle) Text {
	return Join(", ", GridName(puzzle.Key, p.Key.Size()), GridName(puzzle.Lock, p.Lock.Size()))
}

// CellState tells a screen reader about the cell under the cursor.
func CellState(side puzzle.Side, g solver.Grid, at solver.Cell) Text {
	value := Groove
	if g.Bump(at.Row, at.Col) {
		value = bump
	}
	return Text{"%s, %s: %s", "%s %s: %s"}.With(SideName(side), RowAndColumn(at.Row, at.Col), value)
}

// SpokenRows writes a grid so that a screen reader reads it digit by digit.
func SpokenRows(g solver.Grid) string { return strings.Join(strings.Split(g.String(), ""), " ") }

// BoardSide is the caption of a board with so many cells along a side.
func BoardSide(side int) Text { return Text{"%[1]d×%[1]d board", "%[1]d×%[1]d 보드"}.With(side) }
