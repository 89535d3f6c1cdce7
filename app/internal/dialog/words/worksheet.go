package words

import (
	"strconv"
	"strings"
)

// The worksheet.
var (
	AboutWorksheet = Text{
		"The worksheet has the puzzles, and a QR code to play them. The answers start on a page of their own.",
		"학습지에는 퍼즐과, 그 퍼즐을 풀어 볼 수 있는 QR 코드가 들어가요. 정답은 별도 페이지에 인쇄돼요.",
	}
	WithAnswers = Text{"With the answers", "정답 포함"}
	Print       = Text{"Print", "인쇄"}

	WorksheetAnswers = Text{"Answers", "정답"}
	WorksheetName    = Text{"Name", "이름"}
	WorksheetTask    = Text{
		"Turn the key by quarter turns and move it, even past the lock’s edge, so that its bumps (with dots) fill every white groove and hit no dark cell. It may not be flipped. Circle the bumps that go in. A lock may be one that cannot open.",
		"열쇠를 90°씩 회전하고 이동해서, 점이 찍힌 돌기로 자물쇠의 흰 홈을 모두 채우세요. 어두운 칸에 부딪히면 안 돼요. 자물쇠 밖으로 나가도 되지만 뒤집을 수는 없어요. 홈에 들어가는 돌기에 동그라미를 치세요. 열리지 않는 자물쇠가 있을 수도 있어요.",
	}
	WorksheetLegend = Text{
		"Moves start with the key on the lock’s top-left corner. A lock that stays shut is shown with its nearest miss.",
		"이동은 열쇠와 자물쇠의 왼쪽 위 칸을 맞춘 자리가 기준이에요. 열리지 않는 자물쇠에는 가장 가까운 배치를 그렸어요.",
	}
	WorksheetOpens = Text{"It opens, turned ______° clockwise", "시계 방향으로 ______° 회전하면 열린다"}
	WorksheetShut  = Text{"It cannot open", "열리지 않는다"}
)

// RightTurns lists the angles that a teacher should accept, if there are several.
func RightTurns(turns []int) Text {
	if len(turns) < 2 {
		return Text{}
	}
	angles := make([]string, len(turns))
	for i, turn := range turns {
		angles[i] = strconv.Itoa(90*turn) + "°"
	}
	return Text{"Each of these turns is right: %s.", "정답으로 인정되는 회전: %s"}.With(strings.Join(angles, ", "))
}
