package words

import (
	"time"

	"example.com/lockkey/app/internal/locale"
)

// Saved drawings.
var (
	NoRecent = Text{
		"Nothing yet. Whatever you draw is saved in this browser and listed here.",
		"아직 없어요. 그린 퍼즐은 이 브라우저에 저장되고 여기에 나타나요.",
	}
	RecentIsLocal = Text{
		"These are saved only in this browser, and Safari clears them after seven days without a visit. To keep them for good, copy the links. To bring them back, paste the links and press Save all.",
		"이 브라우저에만 저장되며, Safari는 7일 동안 방문하지 않으면 지워요. 오래 보관하려면 링크를 복사해 두세요. 나중에 붙여 넣고 ‘모두 저장’을 누르면 되살릴 수 있어요.",
	}
	CopyAllLinks = Text{"Copy all as links", "모두 링크로 복사"}
	AllLinks     = Text{"Links to all puzzles", "모든 퍼즐의 링크"}
	ShowMore     = Text{"Show more", "더 보기"}
	Deleted      = Text{"Deleted.", "삭제했어요."}
)

// YourSets heads the list of sets.
func YourSets(n int) Text {
	return Text{"Your sets (%s)", "내 문제집 %s개"}.With(locale.Number(n))
}

// AddNumberToSet names the button that adds a row of a list to the set.
func AddNumberToSet(number int) Text {
	return Text{"Add number %d to the set", "%d번을 문제집에 넣기"}.With(number)
}

// YourDrawings heads the list of drawings.
func YourDrawings(n int) Text {
	return Text{"Your drawings (%s)", "내가 그린 퍼즐 %s개"}.With(locale.Number(n))
}

// OnlyOpened heads the list of puzzles that were opened and not changed.
func OnlyOpened(n int) Text {
	return Text{"Only opened (%s)", "불러온 퍼즐 %s개"}.With(locale.Number(n))
}

// OpenedLimit says when such a puzzle is dropped.
func OpenedLimit(n int) Text {
	return Text{"past %d, the oldest is dropped", "%d개를 넘으면 오래된 것부터 지워요"}.With(n)
}

// Delete names the button that deletes a row of a list.
func Delete(number int, name Text) Text {
	return Text{"Delete number %d: %s", "%d번 삭제: %s"}.With(number, name)
}

// Ago says how long ago a drawing was edited.
func Ago(d time.Duration) Text {
	ago := func(n int, unit Text) Text {
		return Text{locale.Count(n, unit).In(locale.English) + " ago", locale.Number(n) + unit.In(locale.Korean) + " 전"}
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
