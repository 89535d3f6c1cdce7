package locale

import (
	"strings"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// The controls of the Draw view.
var (
	Undo    = Text{"Undo", "실행 취소"}
	Redo    = Text{"Redo", "다시 실행"}
	Turn    = Text{"Turn", "회전"}
	Flip    = Text{"Flip", "뒤집기"}
	Invert  = Text{"Invert", "반전"}
	Clear   = Text{"Clear", "지우기"}
	Size    = Text{"Size", "크기"}
	Smaller = Text{"Smaller", "줄이기"}
	Larger  = Text{"Larger", "키우기"}
	BadSize = Text{"A size is a whole number from 1 to %d.", "크기는 1부터 %d까지의 정수여야 합니다."}.with(solver.MaxSize)

	Fit         = Text{"Fit", "맞춰 보기"}
	FitHint     = Text{"drag the key to try it elsewhere", "열쇠를 끌어서 옮겨 보세요"}
	FitKeys     = Text{"The key on the lock. Arrow keys move it, and R turns it.", "자물쇠 위의 열쇠. 방향키로 이동하고 R 키로 회전합니다."}
	Replay      = Text{"Replay", "다시 보기"}
	NearestMiss = Text{"Nearest miss", "가장 가까운 배치"}
	YourTry     = Text{"Your try", "직접 놓은 배치"}

	OutsideContest = Text{
		"These sizes are outside the contest’s range, %d ≤ key ≤ lock ≤ %d. The rules are the same.",
		"원래 문제의 제한(%d ≤ 열쇠 ≤ 자물쇠 ≤ %d)을 벗어난 크기입니다. 규칙은 같습니다.",
	}.with(puzzle.ContestMin, puzzle.ContestMax)
)

// SideName names a grid.
func SideName(side puzzle.Side) Text {
	if side == puzzle.Key {
		return Text{"Key", "열쇠"}
	}
	return Text{"Lock", "자물쇠"}
}

// SideHint says what drawing on a grid does.
func SideHint(side puzzle.Side) Text {
	if side == puzzle.Key {
		return Text{"click or drag to draw bumps", "누르거나 끌어서 돌기 그리기"}
	}
	return Text{"click or drag to cut grooves", "누르거나 끌어서 홈 파기"}
}

// GridName names a grid with its size.
func GridName(side puzzle.Side, size int) Text {
	return Text{"%s %[2]d×%[2]d", "%s %[2]d×%[2]d"}.with(SideName(side), size)
}

// GridKeys tells a screen reader how to draw.
var GridKeys = Text{"Arrow keys move, and Space changes a cell.", "방향키로 이동하고 스페이스 키로 칸을 바꿉니다."}

// Sizes gives both sizes of a puzzle.
func Sizes(p solver.Puzzle) Text {
	return Join(", ", GridName(puzzle.Key, p.Key.Size()), GridName(puzzle.Lock, p.Lock.Size()))
}

// CellState tells a screen reader about the cell under the cursor.
func CellState(side puzzle.Side, g solver.Grid, at solver.Cell) Text {
	value := groove
	if g.Bump(at.Row, at.Col) {
		value = bump
	}
	return Text{"%s, %s: %s", "%s %s: %s"}.with(SideName(side), position(at.Row, at.Col), value)
}

// SpokenRows writes a grid so that a screen reader reads it digit by digit.
func SpokenRows(g solver.Grid) string { return strings.Join(strings.Split(g.String(), ""), " ") }
