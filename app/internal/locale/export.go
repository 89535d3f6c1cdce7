package locale

// Taking a puzzle elsewhere.
var (
	CopyAsCode  = Text{"Copy as code", "코드로 복사"}
	ContestSite = Text{"Programmers", "프로그래머스"}
	Language    = Text{"Language", "언어"}
	Code        = Text{"Code", "코드"}
	Picture     = Text{"Picture", "그림"}
	Format      = Text{"Format", "형식"}
	Save        = Text{"Save", "저장"}
	Drawing     = Text{"Drawing…", "그리는 중…"}
	SaveHint    = Text{
		"If saving does nothing in this browser, press and hold the picture, or right-click it.",
		"저장이 되지 않으면 그림을 길게 누르거나 오른쪽 버튼으로 클릭하세요.",
	}
	PictureNotCopied = Text{"This browser refuses to copy it.", "이 브라우저에서는 복사할 수 없습니다."}
	ShareSheet       = Text{"Send with an app…", "다른 앱으로 보내기…"}
	EmbedCode        = Text{"For a blog or a course page", "블로그나 강의 자료에 넣기"}
	OpenApp          = Text{"Open in Lock and Key ↗", "자물쇠와 열쇠에서 열기 ↗"}
)
