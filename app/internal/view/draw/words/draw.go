// Package words holds what Draw says, in English and Korean.
package words

import (
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// Text is short for [locale.Text].
type Text = locale.Text

// Draw's toolbar.
var (
	New          = Text{"New", "새 퍼즐"}
	SaveAll      = Text{"Save all", "모두 저장"}
	OpenMenu     = Text{"Open", "열기"}
	Export       = Text{"Export", "내보내기"}
	RandomPuzzle = Text{"Random puzzle", "무작위 퍼즐"}
)

// The tools of a grid.
var (
	More         = Text{"More", "더 보기"}
	NudgePattern = Text{"Nudge", "한 칸 밀기"}

	Enlarge = Text{"Enlarge", "크게 보기"}
	ZoomIn  = Text{"Zoom in", "확대"}
	ZoomOut = Text{"Zoom out", "축소"}
	Pan     = Text{"Pan", "화면 이동"}
	PanHint = Text{"While this is on, dragging scrolls the grid and does not draw", "켜 두면 끌어도 그려지지 않고 화면만 움직여요"}
)

// The key on the lock.
var (
	FitHint     = Text{"drag the key", "열쇠 끌기"}
	TurnOnLock  = Text{"Turn the key on the lock", "자물쇠 위의 열쇠 회전"}
	Replay      = Text{"Replay the answer", "정답 배치 다시 보기"}
	CutLock     = Text{"Cut the lock here", "여기에 홈 파기"}
	CutLockHint = Text{"Remake the lock so that the key fits where it lies", "열쇠가 지금 놓인 자리에 맞도록 자물쇠를 새로 만들어요"}
	PlayIt      = Text{"Play it", "풀어 보기"}
	YourTry     = Text{"Your try", "직접 놓은 배치"}
	NoKeyNeeded = Text{"No key is needed", "열쇠가 없어도 열려요"}
)

// The notes under the grids. Each fits on one line of a phone.
var (
	ContestNote    = Text{"This is the contest’s example. Draw on it, or press New.", "문제의 예제예요. 바로 고치거나 새로 그려 보세요."}
	HowToDesign    = Text{"Draw a key, drag and turn it on the lock, then cut there.", "열쇠를 그려 자물쇠 위에 놓고 ‘여기에 홈 파기’를 누르세요."}
	OutsideContest = Text{"Outside the contest’s range, %d ≤ key ≤ lock ≤ %d.", "문제의 제한(%d ≤ 열쇠 ≤ 자물쇠 ≤ %d)을 벗어난 크기예요."}.
			With(puzzle.ContestMin, puzzle.ContestMax)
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

// Nudge names a move of a grid's pattern by one cell.
func Nudge(down, right int) Text { return Text{"Nudge %s", "%s 밀기"}.With(locale.Move(down, right)) }

// Position gives a cell's row and column.
func Position(at solver.Cell) Text { return locale.RowAndColumn(at.Row, at.Col) }

// SideHint says what drawing on a grid does.
func SideHint(side puzzle.Side) Text {
	if side == puzzle.Key {
		return Text{"click or drag to draw bumps", "누르거나 끌어서 돌기 그리기"}
	}
	return Text{"click or drag to cut grooves", "누르거나 끌어서 홈 파기"}
}

// Stepping through the ways.
var (
	PreviousWay = Text{"Previous way", "이전 배치"}
	NextWay     = Text{"Next way", "다음 배치"}
)

// Way numbers one of the ways, given its index.
func Way(index, total int) Text {
	if total == 1 {
		return Text{"The only way", "맞는 배치 1개"}
	}
	return Text{"Way %s of %s", "맞는 배치 %s/%s"}.With(locale.Number(index+1), locale.Number(total))
}

// Draw's part of Help.
var (
	InDraw        = Text{"In Draw", "그리기에서"}
	OnEnlarged    = Text{"While a grid is enlarged", "격자를 크게 볼 때"}
	LeaveEnlarged = Text{"Leave the enlarged grid", "크게 보기 끝내기"}
)
