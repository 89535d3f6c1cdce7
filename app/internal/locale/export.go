package locale

import "example.com/lockkey/solver"

// Taking a puzzle elsewhere.
var (
	CopyAsCode  = Text{"Copy as code", "코드로 복사"}
	ContestSite = Text{"Programmers", "프로그래머스"}
	Language    = Text{"Language", "언어"}
	Code        = Text{"Code", "코드"}
	Picture     = Text{"Save picture", "이미지 저장"}
	Format      = Text{"Format", "형식"}
	Save        = Text{"Save", "저장"}
	Drawing     = Text{"Drawing…", "그리는 중…"}
	SaveHint    = Text{
		"If saving does nothing in this browser, press and hold the picture, or right-click it.",
		"저장이 되지 않으면 이미지를 길게 누르거나 우클릭하세요.",
	}
	Panels           = Text{"Panels", "넣을 그림"}
	NoPanels         = Text{"Choose at least one panel.", "그림을 하나 이상 고르세요."}
	PanelNotes       = Text{"Show", "표시"}
	Digits           = Text{"Digits", "숫자"}
	AxisNumbers      = Text{"Rows and columns", "행·열 번호"}
	Captions         = Text{"Captions", "설명"}
	GIFNote          = Text{"The GIF shows the key turning and sliding into place.", "GIF에는 열쇠가 회전하고 이동하는 모습이 담겨요."}
	PictureNotCopied = Text{"This browser refuses to copy it.", "이 브라우저에서는 복사할 수 없어요."}
	ShareSheet       = Text{"Send with an app…", "다른 앱으로 보내기…"}
	EmbedCode        = Text{"For a blog or a course page", "블로그나 강의 자료에 넣기"}
	OpenApp          = Text{"Open in Lock and Key ↗", "자물쇠와 열쇠에서 열기 ↗"}
)

// FaultCount says what is wrong with a placement, or that it fits.
func FaultCount(p solver.Puzzle, at solver.Placement) Text {
	collisions, gaps := p.Faults(at)
	if len(collisions)+len(gaps) == 0 {
		return Text{"It fits", "딱 맞아요"}
	}
	return faults(solver.Score{Collisions: len(collisions), Gaps: len(gaps)})
}

// PlacementCaption gives a placement and, on a second line, its FaultCount.
func PlacementCaption(p solver.Puzzle, at solver.Placement) Text {
	return Join("\n", Placement(at), FaultCount(p, at))
}
