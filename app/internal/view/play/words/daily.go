package words

import (
	"strconv"
	"strings"
	"time"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/view/play/daily"
	"example.com/lockkey/app/internal/view/play/game"
)

// A day's set.
var (
	TodaysFive   = Text{"Today’s five", "오늘의 자물쇠"}
	DayBefore    = Text{"The day before", "하루 전 문제"}
	NextLock     = Text{"Next lock", "다음 자물쇠"}
	ShareResult  = Text{"Share result", "결과 공유"}
	YourResult   = Text{"Your result", "내 결과"}
	PastResults  = Text{"Past results", "지난 기록"}
	PrintSet     = Text{"Print worksheet", "학습지 인쇄"}
	ResultIsSafe = Text{"It gives no answer away, and the link carries your score.", "정답은 드러나지 않고, 링크에 내 기록이 담겨요."}
	AboutTheSet  = Text{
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

// The worksheet.
var (
	WorksheetAnswers = Text{"Answers", "정답"}
	WorksheetName    = Text{"Name", "이름"}
	WorksheetTask    = Text{
		"Turn the key by quarter turns and move it, even past the lock’s edge, so that its bumps (with dots) fill every white groove and hit no dark cell. It may not be flipped. Circle the bumps that go in. A lock may be one that cannot open.",
		"열쇠를 90°씩 회전하고 이동해서, 점이 찍힌 돌기로 자물쇠의 흰 홈을 모두 채우세요. 어두운 칸에 부딪히면 안 돼요. 자물쇠 밖으로 나가도 되지만 뒤집을 수는 없어요. 홈에 들어가는 돌기에 동그라미를 치세요. 열리지 않는 자물쇠가 있을 수도 있어요.",
	}
	WorksheetLegend = Text{
		"Moves start with the key on the lock’s top-left corner. A lock that stays shut is shown with its nearest miss.",
		"이동은 열쇠와 자물쇠의 왼쪽 위 칸을 맞춘 자리가 기준이에요. 열리지 않는 자물쇠에는 가장 아까운 배치를 그렸어요.",
	}
	WorksheetOpens = Text{"It opens, turned ______° clockwise", "시계 방향으로 ______° 회전하면 열린다"}
	WorksheetShut  = Text{"It cannot open", "열리지 않는다"}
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
	case g.Level != "":
		return LevelName(g.Level)
	default:
		return Text{"A challenge", "도전 문제"}
	}
}

// LockNumber names a lock of the set, given its index.
func LockNumber(index int) Text {
	return Text{"Lock %d of %d", "자물쇠 %d / %d"}.With(index+1, daily.Count)
}

// LockState names a lock of the set, with its score once it is over.
func LockState(index int, r *game.Round) Text {
	if !r.Over() {
		return LockNumber(index)
	}
	return Text{"%s, done, score %d", "%s, 완료, 벌점 %d점"}.With(LockNumber(index), r.Score.Points())
}

// Streak gives the number of days played in a row, and nothing for none.
func Streak(days int) Text {
	if days == 0 {
		return Text{}
	}
	return Text{"%d-day streak", "%d일 연속"}.With(days)
}

func setSummary(g *game.Game) Text {
	return Text{"All five done: score %d, par %d.", "다섯 개 완료: 벌점 %d점, 목표 %d점 이하."}.With(g.Points(), g.Par())
}

// NextSetIn gives the time to the next set, rounded up to a minute.
func NextSetIn(wait time.Duration) Text {
	minutes := int((wait + time.Minute - 1) / time.Minute)
	left := Text{"%d min", "%d분"}.With(minutes % 60)
	if minutes >= 60 {
		left = locale.Join(" ", Text{"%d h", "%d시간"}.With(minutes/60), left)
	}
	return Text{"Five more in %s", "새 자물쇠까지 %s"}.With(left)
}

// gradeSquares are the grades as a chat shows them.
var gradeSquares = map[game.Grade]string{game.Clean: "🟩", game.Helped: "🟨", game.GaveUp: "🟥"}

// ChatResult returns the lines that go above a finished set's link. They are made
// from the scores alone, so they cannot tell which lock stays shut.
func ChatResult(g *game.Game, streak int) Text {
	var squares string
	var points []string
	for _, r := range g.Rounds {
		squares += gradeSquares[r.Score.Grade()]
		points = append(points, strconv.Itoa(r.Score.Points()))
	}
	return locale.Join("\n",
		locale.Join(" · ", locale.AppName, date(g.Day)),
		locale.Literal(squares+" "+strings.Join(points, "+")),
		locale.Join(" · ", againstPar(g), Streak(streak)))
}

// ChatChallenge returns the line that goes above a won round's link.
func ChatChallenge(g *game.Game) Text {
	dare := Text{"Can you beat that?", "이 기록, 깰 수 있을까요?"}
	if g.Points() == 0 {
		dare = Text{"Can you match that?", "똑같이 해낼 수 있을까요?"}
	}
	return locale.Join("\n", locale.Join(" · ", locale.AppName, LevelName(g.Level)), locale.Join(" ", Text{"I scored %d.", "벌점 %d점으로 풀었어요."}.With(g.Points()), dare))
}
