package locale

import (
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// The placement map.
var (
	Map     = Text{"Every placement", "배치 지도"}
	MapKeys = Text{"The map of placements. Arrow keys choose one, and R goes to the next rotation.", "배치 지도. 방향키로 배치를 고르고 R 키로 다음 회전으로 넘어가요."}
	MapNote = Text{
		"Each square is one placement of the key. The stronger its colour, the fewer cells are wrong; green with a tick is a fit. Choose one to see it.",
		"칸 하나가 배치 하나예요. 색이 진할수록 틀린 칸이 적고, 초록색 체크는 딱 맞는 배치예요. 눌러서 확인해 보세요.",
	}
	MapTried   = Text{"Orange squares have been tried.", "주황색은 지금까지 시도한 배치예요."}
	MapWaiting = Text{"Circles are still to be tried.", "동그라미는 아직 남은 후보예요."}
)

// MapSize counts the placements of a puzzle.
func MapSize(p solver.Puzzle) Text {
	span := puzzle.Span(p)
	return Text{"4 rotations × %[1]d × %[1]d = %[2]s", "회전 4가지 × %[1]d × %[1]d = %[2]s"}.With(span, Number(puzzle.PlacementCount(p)))
}
