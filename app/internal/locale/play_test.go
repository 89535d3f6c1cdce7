package locale

import (
	"strings"
	"testing"

	"example.com/lockkey/app/internal/daily"
	"example.com/lockkey/app/internal/play"
	"example.com/lockkey/app/internal/storage"
)

// cleanSet returns a day's set, finished without a mistake.
func cleanSet(day daily.Day) *play.Game {
	g := play.NewStore(storage.Memory{}, storage.Memory{}).Daily(day)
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
	first := daily.Parse("2027-01-01")
	for day := first; day < first+10; day++ {
		_, got, _ := strings.Cut(ChatResult(cleanSet(day), 3).en, "\n")
		if want := "🟩🟩🟩🟩🟩 0+0+0+0+0\nScore 0 · par 4 · 3-day streak"; got != want {
			t.Errorf("%s gives %q", day, got)
		}
	}
}

func TestScoresAreComparedAtTheEnd(t *testing.T) {
	g := cleanSet(daily.Parse("2027-01-01"))
	g.Rounds[0].Score.Wrong = 2
	for theirs, want := range map[int]Text{
		1: {"Their 1 beats your 2.", "벌점 2 대 1, 아쉽게 졌어요."},
		2: {"A tie: you both scored 2.", "둘 다 벌점 2점, 비겼어요."},
		3: {"Your 2 beats their 3!", "벌점 2 대 3, 이겼어요!"},
	} {
		if g.ToBeat = (play.Target{Points: theirs, Valid: true}); comparison(g) != want {
			t.Errorf("against %d: %q", theirs, comparison(g))
		}
	}
}
