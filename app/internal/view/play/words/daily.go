package words

import (
	"strconv"
	"strings"
	"time"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/view/play/game"
)

// A day's set.
var (
	TodaysFive      = Text{"Today’s five", "오늘의 자물쇠"}
	DayBefore       = Text{"The day before", "전날 문제"}
	NextLock        = Text{"Next lock", "다음 자물쇠"}
	ShareResult     = Text{"Share result", "결과 공유"}
	YourResult      = Text{"Your result", "내 결과"}
	Locks           = Text{"The locks of the set", "자물쇠 목록"}
	EditACopy       = Text{"Edit a copy", "복사해서 편집"}
	FinishYesterday = Text{"Finish yesterday’s five", "어제 문제 마저 풀기"}
	PastResults     = Text{"Past results", "지난 기록"}
	ResultIsSafe    = Text{"It gives no answer away, and the link carries your score.", "정답은 드러나지 않고, 링크에 내 기록이 담겨요."}
	AboutTheSet     = Text{
		"Five new locks every day, the same for everyone. On most days one of them cannot open.",
		"매일 새 자물쇠 다섯 개를 모두가 똑같이 풀어요. 대개 그중 하나는 안 열려요.",
	}
	BadDay = Text{
		"The date in this link cannot be read: it must be like 2026-03-01, from the year 2000 on. Today’s five are shown instead.",
		"링크의 날짜를 읽을 수 없어요. 2000년 이후의 날짜를 2026-03-01처럼 적어야 해요. 대신 오늘의 자물쇠를 보여 드려요.",
	}
	ProgressNotSaved = Text{
		"This browser’s storage is blocked or full, so your progress and streak are not saved.",
		"브라우저 저장 공간이 차단되었거나 가득 차서 진행 상황과 연속 기록을 저장하지 못했어요.",
	}
)

// SetTitle names a day's set by its date.
func SetTitle(day address.Day) Text {
	return Text{"Five locks for %s", "%s의 자물쇠 다섯 개"}.With(date(day))
}

func date(day address.Day) Text {
	t := day.Time()
	return Text{t.Format("2 Jan 2006"), t.Format("2006년 1월 2일")}
}

// ShortDate gives a day without its year.
func ShortDate(day address.Day) Text {
	return Text{day.Time().Format("2 Jan"), day.Time().Format("1월 2일")}
}

// GameName says in a few words what is being played.
func GameName(g *game.Game, today address.Day) Text {
	switch {
	case g.Day == today:
		return TodaysFive
	case g.IsDaily():
		return date(g.Day)
	case g.Own != nil && (g.Own.Title != "" || len(g.Rounds) > 1):
		return locale.SetName(*g.Own)
	case g.Level != "":
		return locale.Join(" · ", Practice, locale.LevelName(g.Level))
	default:
		return Text{"A challenge", "받은 도전장"}
	}
}

// SheetTitle is the name of a set on paper and in a chat. A single round has none.
func SheetTitle(g *game.Game) Text {
	switch {
	case g.IsDaily():
		return SetTitle(g.Day)
	case g.Own != nil:
		return locale.SetName(*g.Own)
	default:
		return Text{}
	}
}

// LockNumber names a lock of a set, given its index.
func LockNumber(g *game.Game, index int) Text {
	return Text{"Lock %d of %d", "자물쇠 %d / %d"}.With(index+1, len(g.Rounds))
}

// LockState names a lock of a set, with its score once it is over.
func LockState(g *game.Game, index int) Text {
	if r := g.Rounds[index]; r.Over() {
		return Text{"%s, done, score %d", "%s, 완료, 벌점 %d점"}.With(LockNumber(g, index), r.Score.Points())
	}
	return LockNumber(g, index)
}

// Streak gives the number of days played in a row, and nothing for none.
func Streak(days int) Text {
	if days == 0 {
		return Text{}
	}
	return Text{"%d-day streak", "%d일 연속"}.With(days)
}

func setSummary(g *game.Game) Text {
	return Text{"All %d done, with a score of %d.", "%d개를 모두 마쳤어요. 벌점은 %d점이에요."}.With(len(g.Rounds), g.Points())
}

// NextSetIn gives the time to the next set, rounded up to a minute.
func NextSetIn(wait time.Duration) Text {
	minutes := int((wait + time.Minute - 1) / time.Minute)
	left := Text{"%d min", "%d분"}.With(minutes % 60)
	if minutes >= 60 {
		left = locale.Join(" ", Text{"%d h", "%d시간"}.With(minutes/60), left)
	}
	return Text{"New locks in %s", "새 자물쇠까지 %s"}.With(left)
}

// gradeSquares are the grades as a chat shows them.
var gradeSquares = map[game.Grade]string{game.Clean: "🟩", game.Helped: "🟨", game.GaveUp: "🟥"}

// ChatResult returns the lines that go above a finished set's link. They are made
// from the scores alone, so they cannot tell which lock stays shut.
func ChatResult(g *game.Game, streak int) Text {
	name := SheetTitle(g)
	if g.IsDaily() {
		name = date(g.Day)
	}
	var squares string
	var points []string
	for _, r := range g.Rounds {
		squares += gradeSquares[r.Score.Grade()]
		points = append(points, strconv.Itoa(r.Score.Points()))
	}
	return locale.Join("\n",
		locale.Join(" · ", locale.AppName, name),
		locale.Literal(squares+" "+strings.Join(points, "+")),
		locale.Join(" · ", againstPar(g), Streak(streak)))
}

// ChatChallenge returns the line that goes above a won round's link.
func ChatChallenge(g *game.Game) Text {
	dare := Text{"Can you beat that?", "이 기록, 깰 수 있을까요?"}
	if g.Points() == 0 {
		dare = Text{"Can you match that?", "똑같이 해낼 수 있을까요?"}
	}
	return locale.Join("\n", locale.Join(" · ", locale.AppName, locale.LevelName(g.Level)), locale.Join(" ", Text{"I scored %d.", "벌점 %d점으로 풀었어요."}.With(g.Points()), dare))
}
