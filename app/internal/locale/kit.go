package locale

import (
	"errors"

	"example.com/lockkey/app/internal/check"
	"example.com/lockkey/solver/diagnose"
	"example.com/lockkey/solver/notation"
)

// The way to a report.
var (
	CheckView   = Text{"Check my code", "내 코드 검사"}
	CheckFirst  = Text{"Check your code", "코드 검사하기"}
	CheckAgain  = Text{"Check again", "다시 검사하기"}
	RunKit      = Text{"Run it", "실행하기"}
	RunKitHint  = Text{"If it hangs or dies, stop it and go on all the same: the output tells in which case.", "멈추거나 죽더라도 중단하고 다음 단계로 가세요. 어느 케이스였는지 출력에 남습니다."}
	Posix       = Literal("macOS, Linux")
	Windows     = Literal("Windows")
	PasteOutput = Text{"Open the link that it prints, or paste its output here", "출력된 링크를 열거나, 출력을 여기에 붙여넣기"}

	QuickHint = Text{
		"For the contest’s web editor and for any other language: add these as test cases, run them, and tick those that fail.",
		"프로그래머스 웹 편집기나 다른 언어를 쓴다면, 아래 케이스를 ‘테스트 케이스 추가하기’에 넣어 실행하고 실패한 것에 체크하세요.",
	}
	TickIfFailed = Text{"tick if it failed", "실패했으면 체크"}
	WrittenFor   = Text{"Written for", "케이스 표기 형식"}
	Diagnose     = Text{"Diagnose", "진단하기"}
)

// KitName is the word on a kit's button.
func KitName(kit diagnose.Language) Text {
	return map[diagnose.Language]Text{
		diagnose.Python:     Literal("Python"),
		diagnose.JavaScript: Literal("JavaScript"),
		diagnose.Java:       Literal("Java"),
		diagnose.CPP:        Literal("C++"),
		diagnose.Go:         Literal("Go"),
		check.Quick:         {"Web editor, or another language", "웹 편집기 · 다른 언어"},
	}[kit]
}

// PlaceKit says where a kit goes.
func PlaceKit(kit diagnose.Language) Text {
	if kit == diagnose.Go {
		return Text{"Save this kit as %s, beside your solution.go", "이 키트를 solution.go 옆에 %s로 저장하기"}.with(kit.Setup().File)
	}
	return Text{"Copy this kit to the end of your %s", "이 키트를 %s 맨 끝에 붙여넣기"}.with(kit.Setup().File)
}

// PrepareFile says what in a student's file would keep the kit from running.
func PrepareFile(kit diagnose.Language) Text {
	return map[diagnose.Language]Text{
		diagnose.Python: {
			"The file needs solution(key, lock). Remove every input(), or the kit will wait for you to type.",
			"파일에 solution(key, lock)이 있어야 합니다. input()이 있으면 입력을 기다리느라 멈추니 모두 지우세요.",
		},
		diagnose.JavaScript: {
			"The file needs solution(key, lock). Remove import, export, and any code that reads standard input.",
			"파일에 solution(key, lock)이 있어야 합니다. import, export와 표준 입력을 읽는 코드는 지우세요.",
		},
		diagnose.Java: {
			"The file needs class Solution with its method solution. Remove a package line. A main may stay; it is not run.",
			"파일에 Solution 클래스와 solution 메서드가 있어야 합니다. package 줄은 지우세요. main은 실행되지 않으니 두어도 됩니다.",
		},
		diagnose.CPP: {
			"The file needs solution(key, lock). A main may stay or be missing; it is not run.",
			"파일에 solution(key, lock)이 있어야 합니다. main은 실행되지 않으니 있어도 되고 없어도 됩니다.",
		},
		diagnose.Go: {
			"solution.go needs package main, solution(key, lock) and a main, which may be empty; it is not run.",
			"solution.go에는 package main, solution(key, lock), main 함수가 있어야 합니다. main은 실행되지 않으니 비어 있어도 됩니다.",
		},
	}[kit]
}

// CaseCount counts test cases.
func CaseCount(n int) Text { return count(n, Text{"case", "케이스"}) }

// CaseName calls a case by its number.
func CaseName(number int) Text { return Text{"Case %d", "%d번 케이스"}.with(number) }

// ReportProblem says why a link or a pasted output gives no report.
func ReportProblem(err error) Text {
	switch {
	case errors.Is(err, diagnose.ErrNoReport):
		return Text{
			"There is no report in this text. Paste all that the kit printed. If it printed only an error, mend that and run it again.",
			"이 글에는 검사 결과가 없습니다. 키트가 출력한 내용을 모두 붙여넣으세요. 오류만 출력됐다면 그것부터 고치고 다시 실행하세요.",
		}
	case errors.Is(err, diagnose.ErrLastRunFailed):
		return Text{
			"The last run in this output ends with an error and has no report. What comes before it is from an earlier run. Fix that error and run it again.",
			"마지막 실행이 오류로 끝나서 검사 결과가 없어요. 그 앞의 내용은 이전 실행의 결과예요. 오류를 고치고 다시 실행하세요.",
		}
	case errors.Is(err, notation.ErrNewer):
		return linkFault(err)
	case errors.Is(err, notation.ErrCutOff):
		return Text{
			"The report link is cut off, as terminals wrap long lines. Paste the kit’s whole output on this page.",
			"검사 결과 링크가 중간에 잘렸습니다. 터미널에서 줄이 바뀌면 그럴 수 있으니, 키트의 출력 전체를 이 페이지에 붙여넣으세요.",
		}
	default:
		return Text{
			"The report link is damaged. Paste the kit’s whole output on this page.",
			"검사 결과 링크가 손상되었습니다. 키트의 출력 전체를 이 페이지에 붙여넣으세요.",
		}
	}
}
