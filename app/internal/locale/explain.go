package locale

import (
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// The controls of the Explain view.
var (
	Method      = Text{"Method", "방법"}
	Play        = Text{"Play", "재생"}
	Pause       = Text{"Pause", "일시 정지"}
	FirstTry    = Text{"To the first try", "첫 시도로"}
	PreviousTry = Text{"Previous try", "이전 시도"}
	NextTry     = Text{"Next try", "다음 시도"}
	NextTurn    = Text{"Next turn", "다음 회전"}
	LastTry     = Text{"To the last try", "마지막 시도로"}
	Speed       = Text{"Speed, in tries a second", "속도(초당 시도 횟수)"}
	Scrubber    = Text{"Try", "시도"}
	Running     = Text{"Running the method", "방법을 실행하는 중"}

	InPython    = Text{"In Python", "파이썬 코드"}
	ListingHint = Text{"the lit line decides this try", "강조된 줄에서 이번 시도가 끝납니다"}

	ThePuzzle  = Text{"The puzzle", "퍼즐"}
	PuzzleHint = Text{"you can draw here too", "여기서도 그릴 수 있습니다"}

	TurnTitle = Text{"What a turn does", "회전과 인덱스"}
	TurnHint  = Text{"point at a cell", "칸을 가리켜 보세요"}
	TurnKeys  = Text{"The key before and after a turn. Arrow keys choose a cell.", "회전 전후의 열쇠. 방향키로 칸을 고릅니다."}
	Turned    = Text{"Turned 90°", "90° 회전"}

	Comparison = Text{"The methods on this puzzle", "이 퍼즐에서 방법 비교"}
	Answer     = Text{"Answer", "답"}
	Tries      = Text{"Tries", "시도"}
	Work       = Text{"Work", "연산"}
	Growth     = Text{"Growth", "복잡도"}
	WorkNote   = Text{
		"Work counts the cells copied, added or compared, set-up included; a row in one word counts once. The key is M×M and the lock N×N.",
		"연산은 준비 과정을 포함해 복사하거나 더하거나 비교한 칸의 수입니다. 정수 하나에 담은 행은 한 번으로 셉니다. 열쇠는 M×M, 자물쇠는 N×N입니다.",
	}
	DisputedMethods = Text{
		"Here the methods differ. The lock has no grooves, so count and anchor answer true. But pad and clip only try the key where it overlaps the lock, and this key collides at all of those, so they answer false. Published solutions split the same way.",
		"이 퍼즐에서는 방법마다 답이 다릅니다. 홈이 없으므로 count와 anchor는 true라고 답합니다. pad와 clip은 자물쇠와 겹치는 배치만 시도하는데 이 열쇠는 그 모든 곳에서 충돌하므로 false라고 답합니다. 공개된 풀이도 똑같이 갈립니다.",
	}

	NeverTried = Text{"This method never tries this placement: it skips it, or stops before it.", "이 방법은 이 배치를 시도하지 않습니다. 그 전에 끝나거나 건너뜁니다."}
)

// The placement map.
var (
	Map     = Text{"Every placement", "배치 지도"}
	MapKeys = Text{"The map of placements. Arrow keys choose one, and R goes to the next turn.", "배치 지도. 방향키로 배치를 고르고 R 키로 다음 회전으로 넘어갑니다."}
	MapNote = Text{
		"Each square is one placement of the key. The stronger its colour, the fewer cells are wrong; green with a tick is a fit. Choose one to see it.",
		"칸 하나가 열쇠의 배치 하나입니다. 색이 진할수록 틀린 칸이 적고, 체크 표시가 있는 초록색은 딱 맞는 배치입니다. 눌러서 확인해 보세요.",
	}
	MapTried   = Text{"Orange squares have been tried.", "주황색은 지금까지 시도한 배치입니다."}
	MapWaiting = Text{"Rings are those that are left.", "동그라미는 아직 남은 후보입니다."}
)

// MapSize counts the placements of a puzzle.
func MapSize(p solver.Puzzle) Text {
	span := puzzle.Span(p)
	return Text{"4 turns × %[1]d × %[1]d = %[2]s", "회전 4가지 × %[1]d × %[1]d = %[2]s"}.with(span, Number(puzzle.PlacementCount(p)))
}

// PerSecond is a speed.
func PerSecond(tries int) Text { return Text{"%s/s", "%s회/초"}.with(Number(tries)) }

// TryNumber says which try is on show.
func TryNumber(step int, total string) Text {
	return Text{"Try %s of %s", "시도 %s / %s"}.with(Number(step), total)
}

// Lands says where a turn takes a cell.
func Lands(from, to solver.Cell) Text {
	return Text{"(%d, %d) lands on (%d, %d)", "(%d, %d) 칸은 (%d, %d) 칸으로 갑니다"}.with(from.Row, from.Col, to.Row, to.Col)
}

// MethodIdea says how a method goes about it.
func MethodIdea(m method.Method) Text {
	return map[method.Method]Text{
		method.Pad:    {"Pad the lock with zeros, add the key, and see if the lock’s window is all 1.", "자물쇠 둘레를 0으로 채우고 열쇠를 더한 뒤, 자물쇠 영역이 모두 1인지 봅니다."},
		method.Clip:   {"Use no board: let offsets go negative, and skip the cells outside the lock.", "보드 없이 음수 위치까지 이동하면서, 자물쇠 밖의 칸은 건너뜁니다."},
		method.Count:  {"Count the grooves once, then count them off as the key fills them.", "홈의 개수를 미리 세어 두고, 열쇠가 채울 때마다 하나씩 뺍니다."},
		method.Anchor: {"Try only where the key covers the grooves’ box and has a bump on the first groove.", "홈을 감싸는 상자를 열쇠가 덮고, 첫 홈에 돌기가 오는 배치만 시도합니다."},
	}[m]
}
