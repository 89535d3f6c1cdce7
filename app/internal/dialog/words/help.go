package words

// FinePrint completes the Rules.
var FinePrint = Text{
	"Moves are counted from the lock’s top-left corner. A cross marks a collision, and a dashed hole a gap: a groove left empty.",
	"이동은 자물쇠의 왼쪽 위가 기준이에요. ✕는 충돌, 점선은 채우지 못한 홈이에요.",
}

// TouchHelp says how to draw with a finger.
var TouchHelp = Text{
	"On a touch screen, a quick swipe up or down may scroll the page. To be sure of drawing, hold a moment first, or enlarge the grid.",
	"터치 화면에서 위아래로 빠르게 밀면 스크롤될 수 있어요. 그럴 때는 잠깐 눌렀다가 끌거나 격자를 크게 보세요.",
}
