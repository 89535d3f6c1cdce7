package words

// Taking a puzzle elsewhere.
var (
	ContestSite = Text{"Programmers", "프로그래머스"}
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
	PaddedLock       = Text{"Padded lock", "여백을 붙인 자물쇠"}
	FourTurns        = Text{"The key’s four turns", "열쇠의 네 방향"}
	PictureNotCopied = Text{"This browser refuses to copy it.", "이 브라우저에서는 복사할 수 없어요."}
	EmbedCode        = Text{"For a blog or a course page", "블로그나 강의 자료에 넣기"}
)
