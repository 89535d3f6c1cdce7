// Package words holds what Draw says, in English and Korean.
package words

import (
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// Text is short for [locale.Text].
type Text = locale.Text

// The line under the question.
var (
	Rule = Text{
		"Turn it and move it, even past the edge. Fill every groove, and hit no bump.",
		"돌리고 옮겨서 홈을 모두 채우세요. 밖으로 나가도 되지만 돌기끼리 닿으면 안 돼요.",
	}
	MoreOfRule = Text{"More", "자세히"}
)

// Draw's toolbar.
var (
	New          = Text{"New", "새 퍼즐"}
	SaveAll      = Text{"Save all", "모두 저장"}
	PuzzleMenu   = Text{"Puzzle", "메뉴"}
	RandomPuzzle = Text{"Random puzzle", "무작위 퍼즐"}
)

// The tools of a grid.
var (
	NudgePattern = Text{"Nudge", "한 칸 밀기"}

	Enlarge = Text{"Enlarge", "크게 보기"}
	Done    = Text{"Done", "완료"}
	ZoomIn  = Text{"Zoom in", "확대"}
	ZoomOut = Text{"Zoom out", "축소"}
	Pan     = Text{"Pan", "끌어서 보기"}
	PanHint = Text{"While this is on, dragging scrolls the grid and does not draw", "켜 두면 끌어도 그려지지 않고 화면만 움직여요"}
)

// The key on the lock.
var (
	TurnOnLock   = Text{"Turn the key on the lock", "자물쇠 위의 열쇠 회전"}
	Replay       = Text{"Replay the answer", "정답 배치 다시 보기"}
	CutLock      = Text{"Cut the lock here", "여기에 홈 파기"}
	CutLockHint  = Text{"Remake the lock so that the key fits where it lies", "열쇠가 지금 놓인 자리에 맞도록 자물쇠를 새로 만들어요"}
	PlayIt       = Text{"Play it", "직접 풀기"}
	YourTry      = Text{"Your try", "내가 놓은 배치"}
	BackToAnswer = Text{"Back to the answer", "정답으로"}
)

// The notes under the grids.
var (
	ContestNote = Text{
		"This is the example from Kakao’s 2020 coding test. Draw on it, or press New.",
		"2020 카카오 코딩 테스트 문제에 나온 예제로 시작해요.",
	}
	OutsideContest = Text{"Outside the contest’s range, %d ≤ key ≤ lock ≤ %d.", "문제의 제한(%d ≤ 열쇠 ≤ 자물쇠 ≤ %d)을 벗어난 크기예요."}.
			With(puzzle.ContestMin, puzzle.ContestMax)
)

// HowToDesign gives the next step for a lock without grooves.
func HowToDesign(p solver.Puzzle) Text {
	if p.Key.Bumps() == 0 {
		return Text{"Start by drawing bumps on the key.", "먼저 열쇠에 돌기를 그려 보세요."}
	}
	return Text{"Drag the key into place, then cut.", "열쇠를 끌어다 놓고 홈을 파 보세요."}
}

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

// SideHint says what drawing on a grid does.
func SideHint(side puzzle.Side) Text {
	if side == puzzle.Key {
		return Text{"draw its bumps", "눌러서 돌기 그리기"}
	}
	return Text{"cut its grooves", "눌러서 홈 파기"}
}

// Stepping through the ways.
var (
	PreviousWay = Text{"Previous way", "이전 배치"}
	NextWay     = Text{"Next way", "다음 배치"}
)

// Way numbers one of the ways, given its index.
func Way(index, total int) Text {
	if total == 1 {
		return Text{"The only way", "답은 하나뿐"}
	}
	return Text{"Way %s of %s", "맞는 배치 %s/%s"}.With(locale.Number(index+1), locale.Number(total))
}

// Draw's part of Help.
var (
	InDraw        = Text{"In Draw", "그리기에서"}
	OnEnlarged    = Text{"While a grid is enlarged", "격자를 크게 볼 때"}
	LeaveEnlarged = Text{"Leave the enlarged grid", "크게 보기 끝내기"}
)
