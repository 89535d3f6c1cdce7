package locale

// Help is the title of the rules and the list of keys.
var Help = Text{"Help", "도움말"}

// The headings in Help that say where a group of shortcuts works.
var (
	Anywhere     = Text{"Anywhere", "어디서나"}
	WhileEditing = Text{"While editing", "편집할 때"}
	OnAGrid      = Text{"On the key or the lock", "열쇠나 자물쇠에서"}
	OnTheFit     = Text{"On the key in the lock", "자물쇠에 올린 열쇠에서"}
	OnTheMap     = Text{"On the map", "배치 지도에서"}
)

// What shortcuts do, where no button has the same label.
var (
	NextControl  = Text{"Next grid or button", "다음 격자나 버튼으로"}
	ThisList     = Text{"This list", "이 목록"}
	MoveCursor   = Text{"Move the cursor; with Shift, paint the cell’s value along", "커서 이동. Shift와 함께 누르면 현재 칸의 값을 이어 칠하기"}
	ToRowEnd     = Text{"To either end of the row", "행의 처음이나 끝으로"}
	ChangeCell   = Text{"Change the cell", "칸 바꾸기"}
	DrawLine     = Text{"Draw a straight line from the last cell", "마지막 칸부터 직선 그리기"}
	NudgeByKey   = Text{"Nudge the pattern up, left, down or right", "무늬를 위, 왼쪽, 아래, 오른쪽으로 한 칸 밀기"}
	MoveKey      = Text{"Move the key", "열쇠 이동"}
	TurnKey      = Text{"Turn the key", "열쇠 회전"}
	ReplayOrTurn = Text{"Replay the answer; in Learn, turn the key", "정답 배치 다시 보기. 배우기에서는 열쇠 회전"}
)
