// Package words holds what Explain says, in English and Korean.
package words

import (
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver/method"
)

// Text is short for [locale.Text].
type Text = locale.Text

// The controls of the Explain view.
var (
	Method      = Text{"Method", "풀이"}
	Run         = Text{"Run", "재생"}
	Pause       = Text{"Pause", "일시 정지"}
	FirstTry    = Text{"To the first try", "첫 시도로"}
	PreviousTry = Text{"Previous try", "이전 시도"}
	NextTry     = Text{"Next try", "다음 시도"}
	NextTurn    = Text{"Next rotation", "다음 회전"}
	LastTry     = Text{"To the last try", "마지막 시도로"}
	Speed       = Text{"Speed, in tries a second", "속도(초당 시도 횟수)"}
	Scrubber    = Text{"Try", "시도"}
	Running     = Text{"Running the method", "풀이를 실행하는 중"}

	ListingHint    = Text{"This try ends at the highlighted line", "이번 시도는 강조된 줄에서 끝나요"}
	HideCode       = Text{"Hide code", "코드 숨기기"}
	HideVerdict    = Text{"Hide answer", "답 숨기기"}
	StartWithLearn = Text{"Not solved it yet? Try Learn", "아직 못 풀었다면 배우기부터"}
	NotTried       = Text{"Not tried", "시도하지 않음"}
	PuzzleHint     = Text{"you can draw here too", "여기서도 그릴 수 있어요"}

	Comparison     = Text{"Compare the methods", "풀이 비교"}
	ComparisonHint = Text{"their work on this puzzle", "이 퍼즐에서의 연산량"}
	Answer         = Text{"Answer", "답"}
	Tries          = Text{"Tries", "시도"}
	Work           = Text{"Work", "연산"}
	Growth         = Text{"Growth", "복잡도"}
	WorkNote       = Text{
		"Work counts the cells copied, added or compared, set-up included. A row packed into one integer counts once. The key is M×M and the lock N×N.",
		"연산은 준비 과정까지 포함해 복사하거나 더하거나 비교한 칸의 수예요. 정수 하나에 담은 행은 한 번으로 세요. 열쇠는 M×M, 자물쇠는 N×N이에요.",
	}
	DisputedMethods = Text{
		"The methods disagree here. The lock has no grooves, and this key collides wherever it overlaps the lock. Padded board and Bounds check try only those placements, so they answer false. The others answer true. Published solutions split the same way.",
		"이 퍼즐은 풀이마다 답이 달라요. 자물쇠에 홈이 없는데, 이 열쇠는 조금이라도 겹치면 충돌하거든요. 보드 확장과 범위 검사는 겹치는 배치만 시도해서 false, 나머지는 true예요. 공개된 풀이들도 똑같이 갈려요.",
	}

	NeverTried = Text{"This method never tries this placement: it skips it, or stops before it.", "이 풀이는 이 배치를 건너뛰거나 그 전에 끝나서 시도하지 않아요."}
)

// PerSecond is a speed.
func PerSecond(tries int) Text { return Text{"%s/s", "%s회/초"}.With(locale.Number(tries)) }

// TryNumber says which try is on show. The total may be empty.
func TryNumber(step int, total string) Text {
	if total == "" {
		return Text{"Try %s", "시도 %s"}.With(locale.Number(step))
	}
	return Text{"Try %s of %s", "시도 %s / %s"}.With(locale.Number(step), total)
}

// AboutGIF says how much of a search its GIF shows.
func AboutGIF(shown, tries int) Text {
	if shown == tries {
		return Text{"The GIF shows the search, try by try.", "GIF에는 탐색 과정이 시도 하나하나 담겨요."}
	}
	return Text{"The GIF shows %[1]d of the %[2]s tries, evenly spread.", "GIF에는 시도 %[2]s번 중 %[1]d번이 고른 간격으로 담겨요."}.
		With(shown, locale.Number(tries))
}

// MethodName is a method's name in words.
func MethodName(m method.Method) Text { return methodWords[m].name }

// MethodIdea says in a sentence how a method works.
func MethodIdea(m method.Method) Text { return methodWords[m].idea }

var methodWords = map[method.Method]struct{ name, idea Text }{
	method.Pad: {
		Text{"Padded board", "보드 확장"},
		Text{"Pad the lock with zeros, add the key to a copy, and see if the lock’s cells are all 1.", "자물쇠 둘레를 0으로 채우고, 복사본에 열쇠를 더해 자물쇠 영역이 모두 1인지 봐요."},
	},
	method.Triple: {
		Text{"3N board", "3배 보드"},
		Text{"The textbooks’ way: on a board three times the lock’s size, add the key, check, and subtract it.", "책에 자주 나오는 풀이예요. 자물쇠의 3배 크기 보드에 열쇠를 더하고, 확인하고, 다시 빼요."},
	},
	method.Clip: {
		Text{"Bounds check", "범위 검사"},
		Text{"Use no board: let offsets go negative, and skip the cells outside the lock.", "보드 없이 음수 위치까지 이동하면서, 자물쇠 밖의 칸은 건너뛰어요."},
	},
	method.Count: {
		Text{"Count grooves", "홈 세기"},
		Text{"Count the grooves once, then count them off as the key fills them.", "홈의 개수를 미리 세어 두고, 열쇠가 채울 때마다 하나씩 빼요."},
	},
	method.Anchor: {
		Text{"Anchor", "기준점"},
		Text{"Try only where the key covers all the grooves and has a bump on the first one.", "열쇠가 홈을 모두 덮고, 첫 번째 홈에 돌기가 오는 배치만 시도해요."},
	},
}

// The headings in Help that say where a group of shortcuts works.
var (
	InExplain = Text{"In Explain", "해설에서"}
)

// What shortcuts do, where no button has the same label.
var (
	RunOrPause = Text{"Run or pause", "재생, 일시 정지"}
	Slower     = Text{"Slower", "느리게"}
	Faster     = Text{"Faster", "빠르게"}
)
