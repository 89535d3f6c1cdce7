package words

// The card of the program for the contest's editor.
var (
	ProgramTitle    = Text{"Check it in the contest’s editor", "프로그래머스에서 검사하기"}
	PlaceProgram    = Text{"Copy this program, and paste it there in place of your code", "이 코드를 복사해서 내 코드 대신 붙여넣기"}
	ProgramHint     = Text{"It is your code with the check added. Your own code stays in the box on this page.", "내 코드에 검사를 덧붙인 코드예요. 원래 코드는 이 페이지의 입력란에 그대로 있어요."}
	ProgramFoldHint = Text{"with its own compiler", "실제 컴파일러로"}
	CopyOwnCode     = Text{"Copy my own code", "원래 코드 복사"}
	EditorCutsOff   = Text{"The program for the contest’s editor stops after 7 seconds. To run every case, download it and run it on your own computer.", "프로그래머스용 검사 코드는 7초가 지나면 멈춰요. 모든 케이스를 실행하려면 파일로 내려받아 내 컴퓨터에서 실행하세요."}
	RunProgram      = Text{"Press Run, not Submit", "‘제출’이 아니라 ‘코드 실행’ 누르기"}
	RunHint         = Text{"It stops within 10 seconds. Put your own code back before you submit.", "10초 안에 끝나요. 제출하기 전에는 꼭 원래 코드로 되돌리세요."}

	RunLocally     = Text{"Or run it on your own computer", "내 컴퓨터에서 실행하기"}
	RunLocallyHint = Text{"without the 10-second limit", "10초 제한 없이"}
)

// DownloadFile labels the link to a file.
func DownloadFile(name string) Text { return Text{"Download %s", "%s 내려받기"}.With(name) }
