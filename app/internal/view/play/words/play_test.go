package words

import (
	"strings"
	"testing"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/app/internal/view/play/game"
	"example.com/lockkey/solver/generate"
)

// cleanSet returns a day's set, finished without a mistake.
func cleanSet(day address.Day) *game.Game {
	g := game.NewStore(storage.Memory{}, storage.Memory{}).Daily(day)
	for _, r := range g.Rounds {
		if !r.Puzzle.Opens() {
			r.ClaimShut()
		}
		r.Move(r.Goal())
		r.Try()
	}
	return g
}

func TestAChatResultDoesNotTellWhichLockStaysShut(t *testing.T) {
	first := address.ParseDay("2027-01-01")
	for day := first; day < first+10; day++ {
		_, got, _ := strings.Cut(ChatResult(cleanSet(day), 3).In(locale.English), "\n")
		if want := "🟩🟩🟩🟩🟩 0+0+0+0+0\nScore 0 · par 4 · 3-day streak"; got != want {
			t.Errorf("%s gives %q", day, got)
		}
	}
}

func TestScoresAreComparedAtTheEnd(t *testing.T) {
	g := cleanSet(address.ParseDay("2027-01-01"))
	g.Rounds[0].Score.Wrong = 2
	for theirs, want := range map[int]Text{
		1: {"Their 1 beats your 2.", "벌점 2 대 1, 아쉽게 졌어요."},
		2: {"A tie: you both scored 2.", "둘 다 벌점 2점, 비겼어요."},
		3: {"Your 2 beats their 3!", "벌점 2 대 3, 이겼어요!"},
	} {
		if g.ToBeat = (address.Target{Points: theirs, Valid: true}); comparison(g) != want {
			t.Errorf("against %d: %q", theirs, comparison(g))
		}
	}
}

func TestAScoreNamesOnlyWhatItIsMadeOf(t *testing.T) {
	for score, want := range map[game.Score]Text{
		{Hints: 1}:                  {"Score 1: 1 hint.", "벌점은 1점이에요(힌트 1번)."},
		{Wrong: 2, Hints: 2}:        {"Score 4: 2 wrong tries, 2 hints.", "벌점은 4점이에요(틀린 시도 2번, 힌트 2번)."},
		{Wrong: 1, SawAnswer: true}: {"Score 6: 1 wrong try, the answer.", "벌점은 6점이에요(틀린 시도 1번, 정답 보기)."},
	} {
		if got := breakdown(score); got != want {
			t.Errorf("%+v gives %q", score, got)
		}
	}
}

func TestAChallengeExplainsItself(t *testing.T) {
	g := game.NewStore(storage.Memory{}, storage.Memory{}).Single(generate.Easy.Puzzle("1"), "")
	if got, want := Standing(g), (Text{"Score 0 · lower is better", "벌점 0 · 낮을수록 좋아요"}); got != want {
		t.Errorf("the score reads %q", got)
	}
	if _, detail := Prompt(g); !strings.Contains(detail.In(locale.English), "may not open") {
		t.Errorf("the prompt reads %q", detail)
	}
}
