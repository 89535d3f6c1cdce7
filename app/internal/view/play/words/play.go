// Package words holds what Play says, in English and Korean.
package words

import (
	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/view/play/game"
)

// Text is short for [locale.Text].
type Text = locale.Text

// The Play view.
var (
	Challenge    = Text{"Can you open this lock?", "이 자물쇠, 열 수 있을까요?"}
	Practice     = Text{"Practice", "연습"}
	OtherPuzzles = Text{"Other puzzles and more", "다른 퍼즐과 메뉴"}
	HowScored    = Text{
		"A wrong try or a hint adds 1 to the score, and the answer %d. Lower is better. Moves and time do not count.",
		"틀린 시도와 힌트는 벌점 1점, 정답 보기는 %d점이에요. 이동 횟수와 시간은 세지 않아요.",
	}.With(game.AnswerCost)
)

// The buttons of a round and of its ending.
var (
	TryKey       = Text{"Try it", "열어 보기"}
	Hint         = Text{"Hint", "힌트"}
	ShowAnswer   = Text{"Answer", "정답 보기"}
	CannotOpen   = Text{"It cannot open", "열 수 없음"}
	NewPuzzle    = Text{"New puzzle", "새 퍼즐"}
	Again        = Text{"Try again", "다시 하기"}
	SendScore    = Text{"Send your score", "내 기록 보내기"}
	DrawInReturn = Text{"Draw one back", "나도 문제 내기"}
	DrawYourOwn  = Text{"Draw your own", "직접 문제 내기"}
)

// The keys of Play.
var (
	InPlay         = Text{"In Play", "도전에서"}
	OnThePlayBoard = Text{"On Play’s board", "도전 화면의 열쇠에서"}
	AfterARound    = Text{"After a round", "한 판이 끝난 뒤"}
	GoOn           = Text{"Go on to what comes next", "다음으로"}
	PlayBoardKeys  = Text{"The key and the lock. Arrow keys move the key, and R turns it.", "열쇠와 자물쇠. 방향키로 열쇠를 이동하고 R로 회전해요."}
)

// The questions that ask for confirmation before a step that cannot be undone.
var (
	SureItIsShut = Text{"Sure that it cannot open? A wrong claim adds 1 to your score.", "정말 안 열릴까요? 틀리면 벌점 1점이에요."}
	YesItIsShut  = Text{"Yes, I’m sure", "네, 안 열려요"}
	SureToReveal = Text{"Show the answer? It adds %d to your score.", "정답을 볼까요? 벌점 %d점이 붙어요."}.With(game.AnswerCost)
	YesReveal    = Text{"Yes, show it", "네, 볼게요"}
	KeepLooking  = Text{"Keep looking", "더 찾아볼게요"}
)

// Prompt says what to do in an unfinished round. It reads the same whether or
// not the key fits anywhere, until a wrong claim has told the player.
func Prompt(g *game.Game) (title, detail Text) {
	r := g.Round()
	switch {
	case r.Missed():
		title = Text{"That does not fit", "여기는 아니에요"}
	case r.Refuted:
		title = Text{"Wrong: it does open", "아쉽네요, 열리는 자물쇠예요"}
	case g.ToBeat.Valid && g.Current == 0:
		title = scoreToBeat(g.ToBeat)
	case len(g.Rounds) > 1:
		title = LockNumber(g, g.Current)
	default:
		title = Text{"Open the lock", "자물쇠를 열어 보세요"}
	}
	switch {
	case r.Score.Hints > 0:
		return title, hint(r)
	case r.Missed():
		return title, Text{"The marks show why, until you move the key.", "표시된 칸이 맞지 않아요. 열쇠를 옮기면 표시는 사라져요."}
	case r.Refuted:
		return title, Text{"That added 1 to your score. There is a fit, so keep looking.", "벌점 1점이에요. 맞는 자리가 있으니 더 찾아보세요."}
	default:
		return title, howToPlay(g)
	}
}

func howToPlay(g *game.Game) Text {
	switch {
	case g.Round().Rules.Blind:
		return Text{
			"Drag the key, and tap it to turn it. Red marks show only when you press Try it. It may not open at all.",
			"열쇠는 끌어서 옮기고 눌러서 돌려요. 빨간 표시는 ‘열어 보기’를 눌러야 나와요. 안 열릴 수도 있어요.",
		}
	case g.IsDaily() && g.Current > 0:
		return Text{
			"The key may hang over the edge. From here on, a lock may be one that cannot open.",
			"열쇠가 자물쇠 밖으로 나가도 돼요. 여기부터는 안 열리는 자물쇠가 나올 수도 있어요.",
		}
	case g.IsDrawn():
		return locale.Join(" ", dragAndTap, Text{"It may not open at all.", "안 열릴 수도 있어요."})
	default:
		return dragAndTap
	}
}

var dragAndTap = Text{
	"Drag the key onto the lock, and tap it to turn it. Fill every groove and hit no bump.",
	"열쇠는 끌어서 옮기고 눌러서 돌려요. 돌기끼리 부딪히지 않게 홈을 모두 채우세요.",
}

// hint gives the hints that the player has asked for.
func hint(r *game.Round) Text {
	goal := r.Goal()
	turn := Text{"The key is already turned the best way.", "지금 방향이 가장 잘 맞아요."}
	if more := (goal.Turns - r.At.Turns) & 3; more > 0 {
		turn = Text{"Turn the key %s.", "열쇠를 %s 더 돌려 보세요."}.With(times(more, "more time", "more times", ""))
	}
	if r.Score.Hints == game.TurnHint {
		return turn
	}
	match, ok := r.Match()
	if !ok {
		return locale.Join(" ", turn, Text{"Even then it fills no groove.", "그래도 채워지는 홈은 없어요."})
	}
	return locale.Join(" ", turn, Text{"The blue dot goes in the outlined groove at %s.", "파란 점을 테두리 친 홈(%s)에 맞추세요."}.
		With(locale.RowAndColumn(match.Groove.Row, match.Groove.Col)))
}

// Outcome gives the end of a round in a few words, and then with its score.
func Outcome(g *game.Game) (title, detail Text) {
	r := g.Round()
	var why Text
	if !r.Puzzle.Opens() {
		why = locale.WhyShut(r.Puzzle, r.Study().Reason)
	}
	switch {
	case r.Ending == game.AlreadyOpen:
		return locale.NoGrooves, locale.AlreadyOpen(false)
	case r.Ending == game.Opened:
		title = Text{"You opened it!", "열었어요!"}
	case r.Ending == game.RightlyShut:
		title = Text{"Right: it stays shut", "정답! 안 열려요"}
	case r.Puzzle.Opens():
		title = Text{"Here is the fit", "이렇게 열려요"}
	default:
		title = Text{"It cannot open", "안 열리는 자물쇠예요"}
	}
	switch {
	case !g.Over():
		return title, locale.Join(" ", why, breakdown(r.Score))
	case len(g.Rounds) > 1:
		return title, locale.Join(" ", why, setSummary(g), comparison(g))
	default:
		return title, locale.Join(" ", why, breakdown(r.Score), comparison(g))
	}
}

// breakdown says what a score is made of.
func breakdown(s game.Score) Text {
	if s.Points() == 0 {
		return Text{"No wrong tries and no hints.", "틀린 시도도 힌트도 없었어요."}
	}
	var answer Text
	if s.SawAnswer {
		answer = Text{"the answer", "정답 보기"}
	}
	wrong, hints := times(s.Wrong, "wrong try", "wrong tries", "틀린 시도 "), times(s.Hints, "hint", "hints", "힌트 ")
	return Text{"Score %d: %s.", "벌점은 %d점이에요(%s)."}.With(s.Points(), locale.Join(", ", wrong, hints, answer))
}

// times counts something that the player does, and gives nothing for none.
func times(n int, one, many, korean string) Text {
	switch n {
	case 0:
		return Text{}
	case 1:
		many = one
	}
	return Text{locale.Number(n) + " " + many, korean + locale.Number(n) + "번"}
}

func scoreToBeat(t address.Target) Text {
	if t.Points == 0 {
		return Text{"Score to match: a perfect 0", "도전할 기록: 벌점 0점"}
	}
	return Text{"Score to beat: %d", "도전할 기록: 벌점 %d점"}.With(t.Points)
}

// comparison sets the player's result against the score in the link.
func comparison(g *game.Game) Text {
	own, theirs := g.Result(), g.ToBeat
	switch {
	case !theirs.Valid:
		return Text{}
	case !own.Valid:
		return Text{"The score to beat was %d.", "도전한 기록은 벌점 %d점이었어요."}.With(theirs.Points)
	case own.Points < theirs.Points:
		return Text{"Your %d beats their %d!", "벌점 %d 대 %d, 이겼어요!"}.With(own.Points, theirs.Points)
	case own.Points == theirs.Points:
		return Text{"A tie: you both scored %d.", "둘 다 벌점 %d점, 비겼어요."}.With(own.Points)
	default:
		return Text{"Their %[2]d beats your %[1]d.", "벌점 %[1]d 대 %[2]d, 아쉽게 졌어요."}.With(own.Points, theirs.Points)
	}
}

// Standing gives the score so far, against the score to beat or else the par.
func Standing(g *game.Game) Text {
	if g.ToBeat.Valid {
		return Text{"Score %d · to beat %d", "벌점 %d · 상대 %d"}.With(g.Points(), g.ToBeat.Points)
	}
	return againstPar(g)
}

// againstPar leaves out a par of 0, since "0 · par 0" tells a newcomer nothing.
func againstPar(g *game.Game) Text {
	if g.Par() == 0 {
		return Text{"Score %d · lower is better", "벌점 %d · 낮을수록 좋아요"}.With(g.Points())
	}
	return Text{"Score %d · par %d", "벌점 %d · 목표 %d 이하"}.With(g.Points(), g.Par())
}

// GameHeadline is the title of a game's page and of its link in a chat.
func GameHeadline(g *game.Game, linked address.Target) Text {
	headline := Challenge
	if len(g.Rounds) > 1 || g.Own != nil && g.Own.Title != "" {
		headline = SheetTitle(g)
	}
	if !linked.Valid {
		return headline
	}
	return locale.Join(" · ", headline, scoreToBeat(linked))
}

// KeyState tells a screen reader where the key is, with the faults that the board shows.
func KeyState(r *game.Round) Text {
	switch {
	case r.Marked():
		return locale.Faults(r.Puzzle, r.At)
	case r.OnLock():
		return locale.Placement(r.At)
	default:
		return locale.Join(", ", locale.Placement(r.At), Text{"off the lock", "자물쇠 바깥"})
	}
}
