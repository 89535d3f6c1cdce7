package words

import (
	"errors"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/view/check/source"
	"example.com/lockkey/solver/diagnose"
	"example.com/lockkey/solver/notation"
)

// The kit's card and the quick cases.
var (
	CheckFirst  = Text{"Check your code", "코드 검사하기"}
	CheckAgain  = Text{"Check again", "다시 검사하기"}
	RunKit      = Text{"Run it", "실행하기"}
	RunKitHint  = Text{"If it hangs or crashes, stop it and paste the output anyway.", "멈추거나 비정상 종료해도 괜찮아요. 중단하고 그때까지의 출력을 붙여넣으세요."}
	Posix       = locale.Literal("macOS, Linux")
	Windows     = locale.Literal("Windows")
	PasteOutput = Text{"Paste the output here, or open the link in it", "출력을 여기에 붙여넣거나, 출력된 링크 열기"}

	QuickHint = Text{
		"For any other language: add these as test cases in the contest’s editor, run them, and tick those that fail.",
		"다른 언어를 쓴다면, 아래 케이스를 프로그래머스의 ‘테스트 케이스 추가하기’에 넣어 실행하고 실패한 것에 체크하세요.",
	}
	TickIfFailed = Text{"tick if it failed", "실패했으면 체크"}
	WrittenFor   = Text{"Written for", "케이스 표기 형식"}
	Diagnose     = Text{"Diagnose", "진단하기"}
)

// PlaceKit says where a kit goes. After a report the kit may be there already,
// and a second copy would not compile.
func PlaceKit(kit diagnose.Language, again bool) Text {
	place := Text{"Copy this kit to the end of your %s", "이 검사 코드를 %s 맨 끝에 붙여넣기"}
	switch {
	case again:
		place = Text{"Fix your code, and leave the kit in %s", "코드를 고치고, 검사 코드는 %s에 그대로 두기"}
	case kit == diagnose.Python:
		place = Text{"Copy this kit to the top of your %s", "이 검사 코드를 %s 맨 위에 붙여넣기"}
	case kit == diagnose.Go:
		place = Text{"Save this kit as %s, beside your solution.go", "이 검사 코드를 solution.go 옆에 %s로 저장하기"}
	}
	return place.With(kit.Setup().File)
}

// PrepareFile says what a student's file needs for the kit to run.
func PrepareFile(kit diagnose.Language, again bool) Text {
	if again {
		first := Text{"Only if it is not there yet: %s.", "아직 넣지 않았을 때만: %s."}.With(PlaceKit(kit, false))
		return locale.Join(" ", first, PrepareFile(kit, false))
	}
	return map[diagnose.Language]Text{
		diagnose.Python: {
			"The file needs solution(key, lock). Test calls, asserts and input() may stay. In a notebook, run the kit after your code.",
			"파일에 solution(key, lock)만 있으면 돼요. 테스트 호출, assert, input()은 그대로 둬도 돼요. 노트북에서는 내 코드 다음 셀에서 실행하세요.",
		},
		diagnose.JavaScript: {
			"The file needs solution(key, lock). Remove import, export, and any code that reads standard input.",
			"파일에 solution(key, lock)이 있어야 해요. import, export와 표준 입력을 읽는 코드는 지우세요.",
		},
		diagnose.Java: {
			"The file needs class Solution with its method solution. Remove a package line. A main may stay; it is not run.",
			"파일에 Solution 클래스와 solution 메서드가 있어야 해요. package 줄은 지우세요. main은 실행되지 않으니 둬도 돼요.",
		},
		diagnose.CPP: {
			"The file needs solution(key, lock). A main may stay or be missing; it is not run.",
			"파일에 solution(key, lock)이 있어야 해요. main은 실행되지 않으니 있어도 되고 없어도 돼요.",
		},
		diagnose.Kotlin: {
			"The file needs solution(key, lock), in class Solution or at the top level. Remove a package line. A main may stay; it is not run.",
			"Solution 클래스 안이나 최상위에 solution(key, lock)이 있어야 해요. package 줄은 지우세요. main은 실행되지 않으니 둬도 돼요.",
		},
		diagnose.Go: {
			"solution.go needs package main, solution(key, lock) and a main, which may be empty; it is not run.",
			"solution.go에는 package main, solution(key, lock), main 함수가 있어야 해요. main은 실행되지 않으니 비어 있어도 돼요.",
		},
	}[kit]
}

// CaseName calls a case by its number.
func CaseName(number int) Text { return Text{"Case %d", "%d번 케이스"}.With(number) }

// ReportProblem says why a link or a pasted output gives no report.
func ReportProblem(err error) Text {
	switch {
	case errors.Is(err, diagnose.ErrNoReport):
		return Text{
			"There is no report in this text. Paste the whole output. If that is only an error, fix it and run it again.",
			"붙여넣은 내용에 검사 결과가 없어요. 출력 전체를 붙여넣으세요. 오류만 출력됐다면 그것부터 고치고 다시 실행하세요.",
		}
	case errors.Is(err, diagnose.ErrLastRunFailed):
		return Text{
			"The last run in this output ends with an error and has no report. What comes before it is from an earlier run. Fix that error and run it again.",
			"마지막 실행이 오류로 끝나서 검사 결과가 없어요. 그 앞의 내용은 이전 실행의 결과예요. 오류를 고치고 다시 실행하세요.",
		}
	case errors.Is(err, notation.ErrNewer):
		return locale.LinkFault(err)
	case errors.Is(err, notation.ErrCutOff):
		return Text{
			"The report link is cut off, as terminals wrap long lines. Paste the whole output on this page.",
			"검사 결과 링크가 중간에 잘렸어요. 터미널에서 줄이 바뀌면 그럴 수 있으니, 출력 전체를 이 페이지에 붙여넣으세요.",
		}
	default:
		return Text{
			"The report link is damaged. Paste the whole output on this page.",
			"검사 결과 링크가 손상됐어요. 출력 전체를 이 페이지에 붙여넣으세요.",
		}
	}
}

// KitName is the word on a kit's button.
func KitName(kit diagnose.Language) Text {
	if kit == address.QuickKit {
		return Text{"Another language", "다른 언어"}
	}
	if kit == source.Swift {
		return locale.Literal("Swift")
	}
	return locale.LanguageOfCode(kit)
}
