package locale

import (
	"strings"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// Draw's toolbar.
var (
	New          = Text{"New", "새 퍼즐"}
	OpenMenu     = Text{"Open", "열기"}
	Export       = Text{"Export", "내보내기"}
	RandomPuzzle = Text{"Random puzzle", "무작위 퍼즐"}
	Undo         = Text{"Undo", "실행 취소"}
	Redo         = Text{"Redo", "다시 실행"}
)

// The tools of a grid.
var (
	More          = Text{"More", "더 보기"}
	Turn          = Text{"Turn", "회전"}
	TurnClockwise = Text{"Turn clockwise", "시계 방향으로 회전"}
	Flip          = Text{"Flip left and right", "좌우 뒤집기"}
	Invert        = Text{"Swap 0 and 1", "0↔1 바꾸기"}
	Clear         = Text{"Clear", "지우기"}
	NudgePattern  = Text{"Nudge", "한 칸 밀기"}
	Size          = Text{"Size", "크기"}
	Smaller       = Text{"Smaller", "줄이기"}
	Larger        = Text{"Larger", "키우기"}
	BadSize       = Text{"A size is a whole number from 1 to %d.", "크기는 1부터 %d까지의 정수여야 해요."}.with(solver.MaxSize)

	Enlarge = Text{"Enlarge", "크게 보기"}
	ZoomIn  = Text{"Zoom in", "확대"}
	ZoomOut = Text{"Zoom out", "축소"}
	Pan     = Text{"Pan", "화면 이동"}
	PanHint = Text{"While this is on, dragging scrolls the grid and does not draw", "켜 두면 끌어도 그려지지 않고 화면만 움직여요"}
)

// The key on the lock.
var (
	Fit         = Text{"Fit", "맞춰 보기"}
	FitHint     = Text{"drag the key", "열쇠 끌기"}
	FitKeys     = Text{"The key on the lock. Arrow keys move it, and R turns it.", "자물쇠 위의 열쇠. 방향키로 이동하고 R 키로 회전해요."}
	TurnOnLock  = Text{"Turn the key on the lock", "자물쇠 위의 열쇠 회전"}
	Replay      = Text{"Replay the answer", "정답 배치 다시 보기"}
	CutLock     = Text{"Cut the lock here", "여기에 홈 파기"}
	CutLockHint = Text{"Remake the lock so that the key fits where it lies", "열쇠가 지금 놓인 자리에 맞도록 자물쇠를 새로 만들어요"}
	PlayIt      = Text{"Play it", "풀어 보기"}
	NearestMiss = Text{"Nearest miss", "가장 가까운 배치"}
	YourTry     = Text{"Your try", "직접 놓은 배치"}
	NoKeyNeeded = Text{"No key is needed", "열쇠가 없어도 열려요"}
)

// The notes under the grids. Each fits on one line of a phone.
var (
	ContestNote    = Text{"This is the contest’s example. Draw on it, or press New.", "문제의 예제예요. 바로 고치거나 새로 그려 보세요."}
	HowToDesign    = Text{"Draw a key, drag and turn it on the lock, then cut there.", "열쇠를 그려 자물쇠 위에 놓고 ‘여기에 홈 파기’를 누르세요."}
	OutsideContest = Text{"Outside the contest’s range, %d ≤ key ≤ lock ≤ %d.", "문제의 제한(%d ≤ 열쇠 ≤ 자물쇠 ≤ %d)을 벗어난 크기예요."}.
			with(puzzle.ContestMin, puzzle.ContestMax)
)

// NothingToCut says why cutting the lock has changed nothing.
func NothingToCut(p solver.Puzzle) Text {
	switch {
	case p.Key.Bumps() == 0:
		return Text{"Draw some bumps on the key first.", "먼저 열쇠에 돌기를 그리세요."}
	case p.Lock.Grooves() == 0:
		return Text{"No bump of the key is over the lock. Drag the key onto it first.", "자물쇠 위에 놓인 돌기가 없어요. 먼저 열쇠를 자물쇠 위로 끌어 오세요."}
	default:
		return Text{"The key already fits here. Drag or turn it to cut somewhere else.", "이미 맞는 자리예요. 다른 곳에 홈을 파려면 열쇠를 끌거나 회전하세요."}
	}
}

// OnGrid names a control that the key and the lock each have.
func OnGrid(side puzzle.Side, control Text) Text { return Join(": ", SideName(side), control) }

// Nudge names a move of a grid's pattern by one cell.
func Nudge(down, right int) Text { return Text{"Nudge %s", "%s 밀기"}.with(move(down, right)) }

// Position gives a cell's row and column.
func Position(at solver.Cell) Text { return position(at.Row, at.Col) }

// Square gives a grid's size.
func Square(size int) Text { return Literal(Number(size) + "×" + Number(size)) }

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
	value := groove
	if g.Bump(at.Row, at.Col) {
		value = bump
	}
	return Text{"%s, %s: %s", "%s %s: %s"}.with(SideName(side), position(at.Row, at.Col), value)
}

// SpokenRows writes a grid so that a screen reader reads it digit by digit.
func SpokenRows(g solver.Grid) string { return strings.Join(strings.Split(g.String(), ""), " ") }
