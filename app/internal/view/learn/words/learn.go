// Package words holds what Learn says, in English and Korean.
package words

import (
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/view/learn/lesson"
)

// Text is short for [locale.Text].
type Text = locale.Text

// The controls of the Learn view. In all of its messages, `backticks` mark code.
var (
	NotSaved = Text{
		"This browser’s storage is blocked or full, so your progress in the lesson is not saved.",
		"브라우저 저장 공간이 차단되었거나 가득 차서 진도를 저장하지 못했어요.",
	}
	InLearn        = Text{"In Learn", "배우기에서"}
	ChooseCell     = Text{"Choose a cell", "칸 고르기"}
	OnTheTurnedKey = Text{"On the turned key", "회전한 열쇠에서"}
	Chapters       = Text{"Chapters", "목차"}
	Tasks          = Text{"Tasks", "과제"}
	Done           = Text{"done", "완료"}
	ShowMe         = Text{"Show me", "답 보기"}
	NextTask       = Text{"Next task", "다음 과제"}
	RestartChapter = Text{"Restart chapter", "이 장 다시 하기"}
	Remember       = Text{"For your code", "코드로 옮길 때"}
	RotateKey      = Text{"↻ Turn", "↻ 회전"}
	DragHint       = Text{"Drag the key, or use the arrow keys and R.", "열쇠를 끌어서 옮기세요. 방향키와 R 키도 돼요."}
	PickCell       = Text{"Answer with this cell", "이 칸으로 답하기"}
	PickCellKeys   = Text{"The turned key. Arrow keys choose a cell, and Enter answers.", "회전한 열쇠. 방향키로 칸을 고르고 Enter 키로 답해요."}
	Choices        = Text{"Choices", "선택지"}
	CopyNextCell   = Text{"Copy the next cell", "다음 칸 복사"}
	PaddingSlider  = Text{"Padding", "여백"}
	Skeleton       = Text{"A solution with blanks", "빈칸이 있는 풀이"}
	OpenSkeleton   = Text{"Open in Check my code", "코드 검사로 가져가기"}
	SkeletonHint   = Text{"Rather type it yourself? The code opens with its blanks.", "직접 써 보고 싶다면 빈칸이 남은 채로 가져가도 돼요."}
)

// The captions of the lesson's boards.
var (
	KeyOnLock    = Text{"The key on the lock", "자물쇠 위의 열쇠"}
	LockPlusKey  = Text{"Lock + key", "자물쇠 + 열쇠"}
	TurnedOnce   = Text{"Turned 90° clockwise", "시계 방향 90° 회전"}
	Transposed   = Text{"Transposed", "전치"}
	IntoNewArray = Text{"Into a new array", "새 배열에 쓰기"}
	InPlace      = Text{"In place", "같은 배열에 쓰기"}
	Reachable    = Text{"Offsets in reach", "갈 수 있는 위치"}
	Offsets      = Text{"Offsets", "자물쇠 기준"}
	PaddedBoard  = Text{"N+2M−2 board", "N+2M−2 보드"}
	TripleBoard  = Text{"3N board", "3N 보드"}
	CornerDots   = Text{"A dot wherever the key’s top-left cell can lie", "점은 열쇠의 왼쪽 위 칸이 놓일 수 있는 곳"}
)

// The rows of the count in the chapter on cost.
var (
	Positions   = Text{"Positions, (N+M−1)²", "위치, (N+M−1)²"}
	CellsPerTry = Text{"Cells in a try, 2M²+N²", "시도당 칸 수, 2M²+N²"}
	TriesInAll  = Text{"Tries, in 4 rotations", "시도 횟수, 4방향"}
)

// A ChapterWords holds what a chapter says apart from its tasks.
type ChapterWords struct {
	Title    Text
	Intro    Text
	Takeaway Text
}

// Chapter returns a chapter's words.
func Chapter(c lesson.Chapter) ChapterWords { return chapterWords[c-1] }

// ChapterTitle is a chapter's number and title.
func ChapterTitle(c lesson.Chapter) Text { return Text{"%d. %s", "%d. %s"}.With(c, Chapter(c).Title) }

// NextChapter names the chapter that a button leads to.
func NextChapter(c lesson.Chapter) Text {
	return Text{"Next: %s", "다음: %s"}.With(Chapter(c).Title)
}

// ReviewChapter is a link back to a chapter.
func ReviewChapter(c lesson.Chapter) Text {
	return Text{"Review chapter %d: %s", "%d장 ‘%s’ 복습하기"}.With(c, Chapter(c).Title)
}

// TaskNumber names a task of a chapter.
func TaskNumber(step int) Text { return Text{"Task %d", "과제 %d"}.With(step) }

var chapterWords = []ChapterWords{{
	Title: Text{"The rules", "규칙"},
	Intro: Text{
		"You get two square arrays: `key` (M×M) and `lock` (N×N). 1 is a bump and 0 a groove. You may turn the key by 90° and move it, but not flip it. The lock opens when the key’s bumps fill every groove and hit no bump.",
		"정사각형 배열 `key`(M×M)와 `lock`(N×N)이 주어져요. 1은 돌기, 0은 홈이에요. 열쇠는 90°씩 돌리고 옮길 수 있지만 뒤집을 수는 없어요. 돌기끼리 부딪히지 않고 자물쇠의 홈을 모두 채우면 열려요.",
	},
	Takeaway: Text{
		"Return true if some rotation and position has no collision and no gap. The plan is to try them all, so you need three things: turn the key, reach every position, and judge a placement.",
		"충돌도 빈 홈도 없는 배치가 하나라도 있으면 true예요. 모든 배치를 다 해 볼 거라서 필요한 건 세 가지예요. 열쇠 돌리기, 모든 위치에 놓아 보기, 맞는지 판정하기.",
	},
}, {
	Title: Text{"Turning", "회전"},
	Intro: Text{
		"To turn an array, copy each cell to its new place. A cell is (r, c): row, then column, both from 0.",
		"배열을 돌린다는 건 칸마다 새 자리로 복사한다는 뜻이에요. 칸은 (r, c), 즉 (행, 열)로 쓰고 번호는 0부터 시작해요.",
	},
	Takeaway: Text{
		"Make a new M×M array with no row shared, and copy (r, c) to (c, M−1−r). Turn the result again for the next rotation. There are four: 0°, 90°, 180° and 270°.",
		"M×M 배열을 새로 만들고 (r, c)의 값을 (c, M−1−r)에 복사하세요. 행도 하나하나 새로 만들어야 해요. 돌린 배열을 또 돌리면 다음 방향이 돼요. 0°, 90°, 180°, 270° 네 방향을 모두 봐야 해요.",
	},
}, {
	Title: Text{"Reach", "이동 범위"},
	Intro: Text{
		"The key may hang over the edge, but an array index may not. So surround the lock with a border of zeros, called padding, and move the key on that larger board.",
		"열쇠는 자물쇠 밖으로 나가도 되지만 배열 인덱스는 그럴 수 없죠. 그래서 자물쇠 둘레에 0으로 채운 여백을 붙여 큰 보드를 만들고, 그 위에서 열쇠를 옮겨요.",
	},
	Takeaway: Text{
		"Pad by M−1. The lock’s cell (r, c) is then at (pad + r, pad + c), and the key’s top-left cell runs from 0 to the board’s size minus M, both included. Textbooks pad by N, which gives the 3N board: that is enough too, since M ≤ N.",
		"여백(pad)은 M−1이면 돼요. 그러면 자물쇠의 (r, c)는 보드의 (pad + r, pad + c)에 있고, 열쇠의 왼쪽 위 칸은 0부터 (보드 크기 − M)까지 양 끝을 포함해 움직여요. 책에 나오는 3N 보드는 여백을 N으로 잡은 거예요. M ≤ N이라 그것도 충분해요.",
	},
}, {
	Title: Text{"Judging a placement", "판정"},
	Intro: Text{
		"Add the key onto the board. Inside the lock, a sum of 1 is good, 0 is a gap and 2 is a collision. Three shortcuts are tempting. Break each of them.",
		"보드에 열쇠를 더해 보세요. 자물쇠 안에서 합이 1이면 정상, 0이면 빈 홈, 2면 충돌이에요. 그럴듯한 판정법 세 가지의 반례를 찾아봐요.",
	},
	Takeaway: Text{
		"Check all N×N cells of the lock, and only those: each must be exactly 1. After a failed try, subtract the key again or start from a fresh copy, or it stays on the board and spoils the next try.",
		"자물쇠의 N×N 칸만, 하나도 빠짐없이 정확히 1인지 확인하세요. 실패했다면 열쇠를 다시 빼거나 새로 복사한 보드를 쓰세요. 그대로 두면 다음 시도가 틀어져요.",
	},
}, {
	Title: Text{"Cost", "연산량"},
	Intro: Text{
		"Is it too slow to try everything? Count before you optimise. The problem promises 3 ≤ M ≤ N ≤ 20.",
		"전부 다 해 보면 시간 초과가 나지 않을까요? 최적화하기 전에 먼저 세어 봐요. 제한은 3 ≤ M ≤ N ≤ 20이에요.",
	},
	Takeaway: Text{
		"Brute force is enough. Write three plain loops, over rotations, rows and columns, and return false only after all of them have ended.",
		"완전 탐색으로 충분해요. 회전, 행, 열 세 겹의 반복문을 돌리고, false는 반복문이 모두 끝난 뒤에만 반환하세요.",
	},
}, {
	Title: Text{"Write it", "코드 작성"},
	Intro: Text{
		"Here is the plan as code, with six blanks. You have met the answer to each of them.",
		"지금까지 배운 것을 코드로 옮기고 빈칸 여섯 개를 남겼어요. 답은 모두 앞에서 나왔어요.",
	},
	Takeaway: Text{
		"Run it in Check my code. Then empty the box and write it from memory: if a case fails, you get a counterexample to look at.",
		"코드 검사에서 돌려 보세요. 통과하면 다 지우고 안 보고 다시 써 보세요. 틀리면 반례를 보여 드려요.",
	},
}}
