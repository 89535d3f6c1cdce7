package locale

import (
	"time"

	"example.com/lockkey/solver"
)

// Saved drawings.
var (
	Recent   = Text{"Recent", "최근 퍼즐"}
	NoRecent = Text{
		"Nothing yet. Whatever you draw is saved in this browser and listed here.",
		"아직 없어요. 그린 퍼즐은 이 브라우저에 저장되고 여기에 나타나요.",
	}
	RecentIsLocal = Text{
		"These are saved only in this browser, and Safari clears them after seven days without a visit. To keep them for good, copy the links. To bring them back, paste the links and press Save all.",
		"이 브라우저에만 저장되며, Safari는 7일 동안 방문하지 않으면 지워요. 오래 보관하려면 링크를 복사해 두세요. 나중에 붙여 넣고 ‘모두 저장’을 누르면 되살릴 수 있어요.",
	}
	NotSaved = Text{
		"This browser’s storage is blocked or full, so the drawing is not saved. Use Share to keep it as a link.",
		"브라우저 저장 공간이 차단되었거나 가득 차서 퍼즐을 저장하지 못했어요. 공유를 눌러 링크로 보관하세요.",
	}
	CopyAllLinks = Text{"Copy all as links", "모두 링크로 복사"}
	SaveAll      = Text{"Save all", "모두 저장"}
	AllLinks     = Text{"Links to all puzzles", "모든 퍼즐의 링크"}
	ShowMore     = Text{"Show more", "더 보기"}
	Deleted      = Text{"Deleted.", "삭제했어요."}
)

// YourDrawings heads the list of drawings.
func YourDrawings(n int) Text {
	return Text{"Your drawings (%s)", "내가 그린 퍼즐 %s개"}.with(Number(n))
}

// OnlyOpened heads the list of puzzles that were opened and not changed.
func OnlyOpened(n int) Text {
	return Text{"Only opened (%s)", "열어 본 퍼즐 %s개"}.with(Number(n))
}

// OpenedLimit says when such a puzzle is dropped.
func OpenedLimit(n int) Text {
	return Text{"past %d, the oldest is dropped", "%d개를 넘으면 오래된 것부터 지워요"}.with(n)
}

// Delete names the button that deletes a row of a list.
func Delete(number int, p solver.Puzzle) Text {
	return Text{"Delete number %d: %s", "%d번 삭제: %s"}.with(number, Sizes(p))
}

// Ago says how long ago a drawing was edited.
func Ago(d time.Duration) Text {
	ago := func(n int, unit Text) Text {
		return Text{count(n, unit).en + " ago", Number(n) + unit.ko + " 전"}
	}
	switch {
	case d < time.Minute:
		return Text{"just now", "방금"}
	case d < time.Hour:
		return ago(int(d.Minutes()), Text{"minute", "분"})
	case d < 24*time.Hour:
		return ago(int(d.Hours()), Text{"hour", "시간"})
	default:
		return ago(int(d.Hours()/24), Text{"day", "일"})
	}
}
