package locale

// Examples is the title of their list.
var Examples = Text{"Examples", "예제"}

// The name of each example, and the one thing that it teaches.
var (
	ContestExample = Text{"The contest’s example", "문제의 예제"}
	ContestLesson  = Text{"One turn and one diagonal step fill both grooves.", "한 번 회전하고 대각선으로 한 칸 이동하면 두 홈이 모두 채워져요."}

	OverhangExample = Text{"Over the edge", "밖으로 나가도 된다"}
	OverhangLesson  = Text{"Bumps that hang outside the lock do not matter.", "자물쇠 밖으로 나간 돌기는 아무 영향도 주지 않아요."}

	CornerExample = Text{"One cell is enough", "한 칸만 겹쳐도 된다"}
	CornerLesson  = Text{
		"The key may start above and left of the lock, and there can be several ways.",
		"열쇠는 자물쇠의 위쪽과 왼쪽 바깥에서 시작해도 되고, 방법이 여러 가지일 수 있어요.",
	}

	SpareExample = Text{"One bump too many", "남는 돌기"}
	SpareLesson  = Text{"Filling every groove is not enough if a bump collides.", "홈을 모두 채워도 돌기가 하나라도 충돌하면 열리지 않아요."}

	FarExample = Text{"A forgotten groove", "멀리 떨어진 홈"}
	FarLesson  = Text{"Grooves that are not under the key count too.", "열쇠가 덮지 않은 곳의 홈도 채워야 해요."}

	MirrorExample = Text{"Mirror image", "거울상"}
	MirrorLesson  = Text{"No turn makes a mirror image. Flip the key, and it opens.", "아무리 회전해도 거울상은 되지 않아요. 열쇠를 뒤집어 보면 열려요."}

	OpenExample = Text{"No grooves", "홈이 없는 자물쇠"}
	OpenLesson  = Text{"A lock with nothing to fill is open, whatever the key.", "채울 홈이 없으면 열쇠가 무엇이든 열려 있어요."}
)
