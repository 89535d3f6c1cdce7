package locale

// Help is the title of the rules and the list of keys.
var Help = Text{"Rules and keys", "규칙과 단축키"}

// FinePrint completes the Rules.
var FinePrint = Text{
	"Moves are counted from the lock’s top-left corner. A cross marks a collision, and a dashed hole a gap: a groove left empty.",
	"이동은 자물쇠의 왼쪽 위가 기준이에요. 가위표는 충돌, 점선은 채우지 못한 홈이에요.",
}

// TouchHelp says how to draw with a finger.
var TouchHelp = Text{
	"On a touch screen, a quick swipe up or down scrolls. To draw in that direction, hold a moment first, or enlarge the grid.",
	"터치 화면에서 위아래로 빠르게 밀면 스크롤돼요. 세로로 그리려면 잠깐 눌렀다가 끌거나 격자를 크게 보세요.",
}

// The headings in Help that say where a group of shortcuts works.
var (
	Anywhere     = Text{"Anywhere", "어디서나"}
	WhileEditing = Text{"In Draw and Explain", "그리기와 풀이 보기에서"}
	InDraw       = Text{"In Draw", "그리기에서"}
	InExplain    = Text{"In Explain", "풀이 보기에서"}
	InPlay       = Text{"In Play", "도전에서"}
	OnAGrid      = Text{"On the key or the lock", "열쇠나 자물쇠에서"}
	OnEnlarged   = Text{"While a grid is enlarged", "격자를 크게 볼 때"}
	OnTheFit     = Text{"On the fit", "맞춰 보기에서"}
	OnTheMap     = Text{"On the map", "배치 지도에서"}
)

// What shortcuts do, where no button has the same label.
var (
	NextControl   = Text{"Next grid or button", "다음 격자나 버튼으로"}
	ThisList      = Text{"This list", "이 목록"}
	MoveCursor    = Text{"Move the cursor; with Shift, paint the cell’s value along", "커서 이동. Shift와 함께 누르면 현재 칸의 값을 이어 칠하기"}
	ToRowEnd      = Text{"To either end of the row", "행의 처음이나 끝으로"}
	ChangeCell    = Text{"Change the cell", "칸 바꾸기"}
	DrawLine      = Text{"Draw a straight line from the last cell", "마지막 칸부터 직선 그리기"}
	NudgeByKey    = Text{"Nudge the pattern up, left, down or right", "무늬를 위, 왼쪽, 아래, 오른쪽으로 한 칸 밀기"}
	LeaveEnlarged = Text{"Leave the enlarged grid", "크게 보기 끝내기"}
	ChooseCell    = Text{"Choose a cell", "칸 고르기"}
	MoveKey       = Text{"Move the key", "열쇠 이동"}
	TurnKey       = Text{"Turn the key", "열쇠 회전"}
	ReplayOrTurn  = Text{"Replay the answer; in Learn, turn the key", "정답 배치 다시 보기. 배우기에서는 열쇠 회전"}
	PlayOrPause   = Text{"Play or pause", "재생, 일시 정지"}
	Slower        = Text{"Slower", "느리게"}
	Faster        = Text{"Faster", "빠르게"}
)
