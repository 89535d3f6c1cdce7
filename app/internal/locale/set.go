package locale

import (
	"errors"

	"example.com/lockkey/app/internal/puzzle/set"
	"example.com/lockkey/solver/generate"
)

// Sets of puzzles, and challenges.
var (
	AddToSet       = Text{"Add to set", "문제집에 넣기"}
	Title          = Text{"Title", "제목"}
	GiveATitle     = Text{"Title (up to %d characters)", "제목 (%d자까지)"}.With(set.MaxTitle)
	BlindMarks     = Text{"Red marks only after a try", "열어 본 뒤에만 틀린 칸 표시"}
	PrintWorksheet = Text{"Print worksheet", "학습지 인쇄"}
)

// SetName is a set's title, or else says how many puzzles it has.
func SetName(s set.Set) Text {
	if s.Title != "" {
		return Literal(s.Title)
	}
	return LockCount(len(s.Puzzles))
}

// LockCount counts the puzzles of a set.
func LockCount(n int) Text { return Count(n, Text{"lock", "자물쇠"}) }

// SetRefusal says why a change to a set was not made, or not saved. It is empty for nil.
func SetRefusal(err error) Text {
	switch {
	case err == nil:
		return Text{}
	case errors.Is(err, set.ErrTwice):
		return Text{"That puzzle is in the set already.", "이미 문제집에 있는 퍼즐이에요."}
	case errors.Is(err, set.ErrFull):
		return Text{
			"A set holds at most %d puzzles, so no more were added.",
			"문제집에는 퍼즐을 %d개까지만 넣을 수 있어서 더 넣지 않았어요.",
		}.With(set.MaxPuzzles)
	case errors.Is(err, set.ErrTooLarge):
		return Text{
			"With that puzzle the set would be too large for one link. Use smaller grids, or start another set.",
			"이 퍼즐까지 넣으면 링크 하나에 담을 수 없어요. 크기를 줄이거나 문제집을 새로 만드세요.",
		}
	default:
		return NotSaved
	}
}

// LevelName names a level.
func LevelName(level generate.Level) Text {
	return map[generate.Level]Text{
		generate.Easy:   {"Easy", "쉬움"},
		generate.Medium: {"Medium", "보통"},
		generate.Hard:   {"Hard", "어려움"},
		generate.Expert: {"Expert", "고수"},
	}[level]
}
