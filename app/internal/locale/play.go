package locale

import (
	"fmt"

	"example.com/lockkey/app/internal/play"
	"example.com/lockkey/solver/generate"
)

// The Play view.
var (
	PlayView      = Text{"Play", "도전"}
	Challenge     = Text{"Can you open this lock?", "이 자물쇠, 열 수 있을까요?"}
	ChallengeLink = Text{"As a challenge, with the answer hidden", "답을 숨긴 도전 링크"}
	NewPuzzle     = Text{"New puzzle", "새 퍼즐"}
	Hint          = Text{"Hint", "힌트"}
	ShowAnswer    = Text{"Answer", "정답 보기"}
	CannotOpen    = Text{"It cannot open", "열 수 없다"}
	Again         = Text{"Try again", "다시 하기"}
	Random        = Text{"Random", "무작위"}
	YourTurn      = Text{"Open the lock", "자물쇠를 여세요"}
	howToPlay     = Text{
		"Drag the key to move it, and tap it to turn it. Fill every groove, with no collision.",
		"열쇠를 끌면 이동하고 누르면 회전합니다. 충돌 없이 모든 홈을 채우세요.",
	}
)

// LevelName names a level.
func LevelName(level generate.Level) Text {
	return map[generate.Level]Text{
		generate.Easy:   {"Easy", "쉬움"},
		generate.Medium: {"Medium", "보통"},
		generate.Hard:   {"Hard", "어려움"},
		generate.Expert: {"Expert", "고수"},
	}[level]
}

// Advice is what to do in a round, or its latest hint. It reads the same whether
// or not the key fits anywhere.
func Advice(r *play.Round) Text {
	if r.Hints == 0 {
		return howToPlay
	}
	turn := Text{"The key does best as it is turned now.", "지금 방향이 가장 잘 맞습니다."}
	if more := (r.Best().Turns - r.At.Turns) & 3; more > 0 {
		turn = Text{"The key does best after %[1]s more, at %[2]d°.", "%[1]s 더 돌린 %[2]d° 방향이 가장 잘 맞습니다."}.
			with(Text{count(more, Text{"turn", "번"}).en, Number(more) + "번"}, 90*r.Best().Turns)
	}
	if r.Hints == play.TurnHint {
		return turn
	}
	groove, _, ok := r.Match()
	if !ok {
		return Join(" ", turn, Text{"Even then it fills no groove.", "그래도 채워지는 홈은 없습니다."})
	}
	return Join(" ", turn, Text{"The outlined bump goes in the groove at %s.", "테두리 친 돌기가 %s의 홈에 들어갑니다."}.with(position(groove.Row, groove.Col)))
}

// Outcome gives the end of a round in a few words, and then in a sentence.
func Outcome(r *play.Round) (title, detail Text) {
	seconds := int(r.Took().Seconds())
	score := Text{"%s, %s, %s.", "%s, %s, %s."}.with(
		Text{count(r.Moves, Text{"move", "이동"}).en, "이동 " + Number(r.Moves) + "번"},
		fmt.Sprintf("%d:%02d", seconds/60, seconds%60), count(r.Hints, Text{"hint", "힌트"}))
	nearest := Text{"This is the nearest miss.", "이것이 가장 가까운 배치입니다."}
	switch {
	case r.Ending == play.Opened:
		return Text{"You opened it!", "열었습니다!"}, score
	case r.Ending == play.AlreadyOpen:
		return Verdict(true), alreadyOpen(false)
	case r.Ending == play.RightlyShut:
		return Text{"Right: it stays shut", "정답! 열리지 않습니다"}, Join(" ", nearest, score)
	case r.Ending == play.WronglyShut:
		return Text{"Wrong: it does open", "아쉽네요. 열립니다"}, Join(" ", Text{"Here is how.", "이렇게 놓으면 됩니다."}, score)
	case r.Puzzle.Opens():
		return Text{"Here is the fit", "정답은 이 배치입니다"}, score
	default:
		return Verdict(false), Join(" ", nearest, score)
	}
}
