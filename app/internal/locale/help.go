package locale

// Help is the title of the rules and the list of keys.
var Help = Text{"Rules and keys", "규칙과 단축키"}

// FinePrint completes the Rules.
var FinePrint = Text{
	"The key may hang over the lock’s edge, but may not be flipped. Moves are counted from the lock’s top-left corner. A cross marks a collision, and a ring a gap: a groove left empty.",
	"열쇠가 자물쇠 밖으로 나가도 되지만 뒤집을 수는 없습니다. 이동은 자물쇠의 왼쪽 위에서부터 셉니다. 가위표는 충돌, 동그라미는 채우지 못한 홈입니다.",
}

// A Shortcut is what some keys do. Keys has a space between one and the next.
type Shortcut struct {
	Keys string
	Does Text
}

// A ShortcutGroup lists the keys that work in one place.
type ShortcutGroup struct {
	Where     Text
	Shortcuts []Shortcut
}

// Shortcuts lists every key.
var Shortcuts = []ShortcutGroup{
	{Text{"Anywhere", "어디서나"}, []Shortcut{
		{"Tab", Text{"Next grid or button", "다음 격자나 버튼으로"}},
		{"Ctrl+Z", Undo},
		{"Ctrl+Y Ctrl+Shift+Z", Redo},
		{"Ctrl+V", Paste},
		{"[ ]", Text{"Previous or next way", "이전 방법, 다음 방법"}},
		{"?", Text{"This list", "이 목록"}},
	}},
	{Text{"On the key or the lock", "열쇠나 자물쇠에서"}, []Shortcut{
		{"← ↑ ↓ →", Text{"Move the cursor", "커서 이동"}},
		{"Home End", Text{"To either end of the row", "행의 처음이나 끝으로"}},
		{"Space Enter", Text{"Change the cell", "칸 바꾸기"}},
		{"Shift+→", Text{"Paint the cell’s value along, with any arrow", "현재 칸의 값을 방향키 쪽으로 이어 칠하기"}},
		{"R", Turn},
		{"F", Flip},
		{"I", Invert},
		{"Delete", Clear},
		{"− +", Text{"Smaller or larger", "줄이기, 키우기"}},
	}},
	{Text{"On the fit or the map", "맞춰 보기나 배치 지도에서"}, []Shortcut{
		{"← ↑ ↓ →", Text{"Move the key", "열쇠 이동"}},
		{"R", Text{"Turn the key", "열쇠 회전"}},
		{"Space Enter", Replay},
	}},
	{Text{"In Play", "도전에서"}, []Shortcut{
		{"← ↑ ↓ →", Text{"Move the key", "열쇠 이동"}},
		{"R", Text{"Turn the key", "열쇠 회전"}},
		{"H", Hint},
	}},
	{Text{"In Explain", "풀이 보기에서"}, []Shortcut{
		{"Space P", Text{"Play or pause", "재생, 일시 정지"}},
		{"← →", Text{"Previous or next try", "이전 시도, 다음 시도"}},
		{"N", NextTurn},
		{"Home End", Text{"To the first or the last try", "첫 시도나 마지막 시도로"}},
		{"− +", Text{"Slower or faster", "느리게, 빠르게"}},
	}},
}
