package locale

import (
	"errors"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

// The frame around every view.
var (
	AppName      = Text{"Lock and Key", "자물쇠와 열쇠"}
	LanguageName = Text{"English", "한국어"}
	Question     = Text{"Can this key open that lock?", "이 열쇠로 열릴까요?"}
	Rules        = Join(" ", Question, HowToOpen)
	HowToOpen    = Text{
		"Turn it by quarter turns and move it, even past the edge, to fill every groove and hit no bump. No mirroring.",
		"90°씩 회전하고 이동해서, 돌기끼리 부딪히지 않게 홈을 모두 채우면 열려요. 밖으로 나가도 되지만 뒤집을 수는 없어요.",
	}
	Source       = Text{"Kakao 2020 · Programmers 60059", "2020 카카오 공채 · 프로그래머스 60059"}
	BumpIsOne    = Text{"bump = 1", "돌기 = 1"}
	GrooveIsZero = Text{"groove = 0", "홈 = 0"}
	Views        = Text{"Views", "화면"}
	DrawView     = Text{"Draw", "그리기"}
	ExplainView  = Text{"Explain", "해설"}
	LearnView    = Text{"Learn", "배우기"}
	PlayView     = Text{"Play", "도전"}
	CheckView    = Text{"Check my code", "코드 검사"}
	Examples     = Text{"Examples", "예제"}
	More         = Text{"More", "더 보기"}
	Close        = Text{"Close", "닫기"}
)

// What the page says while the app is not running.
var (
	Loading    = Text{"Loading the editor…", "편집기를 불러오는 중…"}
	LoadFailed = Text{
		"The editor could not be loaded. Check the connection, or try another browser.",
		"편집기를 불러오지 못했어요. 인터넷 연결을 확인하거나 다른 브라우저에서 열어 보세요.",
	}
	Crashed = Text{
		"Something went wrong and the app has stopped. Your puzzle is safe.",
		"오류가 나서 앱이 멈췄어요. 퍼즐은 그대로 남아 있어요.",
	}
	Reload      = Text{"Reload with this puzzle", "이 퍼즐로 다시 불러오기"}
	NeedsScript = Text{"Drawing needs JavaScript, which is turned off.", "그리려면 JavaScript를 켜야 해요."}
)

// The offer of a new release.
var (
	NewRelease  = Text{"A new version is ready.", "새 버전이 나왔어요."}
	UpdateNow   = Text{"Reload", "새로 고침"}
	UpdateLater = Text{"Later", "나중에"}
)

// Sharing.
var (
	Share     = Text{"Share", "공유"}
	Copy      = Text{"Copy", "복사"}
	Copied    = Text{"✓ Copied.", "✓ 복사했어요."}
	NotCopied = Text{
		"This browser refuses to copy. Select the text and copy it yourself.",
		"이 브라우저에서는 자동으로 복사할 수 없어요. 직접 선택해서 복사하세요.",
	}
)

// BadLink says why a link cannot be read and what is on screen in its place.
func BadLink(err error) Text {
	return Join(" ", LinkFault(err), Text{
		"The contest’s example is shown instead.",
		"대신 문제에 나온 예제를 보여 드려요.",
	})
}

// LinkFault says why a link cannot be read.
func LinkFault(err error) Text {
	if input, ok := errors.AsType[*solver.InputError](err); ok {
		return Join(" ", Text{"The puzzle in this link cannot be read.", "링크에 담긴 퍼즐을 읽을 수 없어요."}, gridFault(input))
	}
	switch {
	case errors.Is(err, notation.ErrCutOff):
		return Text{
			"This link is cut off. Copy all of it, or ask for it again.",
			"링크가 중간에 잘렸어요. 끝까지 복사하거나 다시 보내 달라고 하세요.",
		}
	case errors.Is(err, notation.ErrNewer):
		return Text{
			"This link is from a newer release of Lock and Key. Reload, or open it on the site where it was made.",
			"더 새로운 버전에서 만든 링크예요. 새로 고침하거나 링크를 만든 사이트에서 여세요.",
		}
	default:
		return Text{
			"This link is damaged or mistyped. Copy it again; capital letters matter.",
			"링크가 손상되었거나 잘못 입력되었어요. 대소문자까지 그대로 다시 복사하세요.",
		}
	}
}

func gridFault(err *solver.InputError) Text {
	grid := SideName(puzzle.Side(err.Grid))
	var cause Text
	switch {
	case errors.Is(err, solver.ErrEmpty):
		return Text{"%s: it is missing.", "%s: 내용이 없어요."}.With(grid)
	case errors.Is(err, solver.ErrTooLarge):
		cause = Text{"a grid can be %[1]d × %[1]d at most", "크기는 %[1]d × %[1]d까지만 돼요"}.With(solver.MaxSize)
	case errors.Is(err, solver.ErrValue):
		cause = Text{"a cell must be 0 or 1", "각 칸은 0 또는 1이어야 해요"}
	default:
		cause = Text{"each row needs as many cells as there are rows", "각 행의 칸 수가 행의 개수와 같아야 해요"}
	}
	return Text{"%s, %s: %s.", "%s %s: %s."}.With(grid, RowAndColumn(err.Row, err.Col), cause)
}

// DamagedLink is the title in the preview of a link that cannot be read.
var DamagedLink = Text{"This link cannot be read", "읽을 수 없는 링크"}

// Saved drawings.
var (
	Recent   = Text{"Recent", "최근 퍼즐"}
	NotSaved = Text{
		"This browser’s storage is blocked or full, so the drawing is not saved. Use Share to keep it as a link.",
		"브라우저 저장 공간이 차단되었거나 가득 차서 퍼즐을 저장하지 못했어요. 공유를 눌러 링크로 보관하세요.",
	}
)
