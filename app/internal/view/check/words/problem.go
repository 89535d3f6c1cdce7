package words

import (
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver/diagnose"
)

// RunFailure says why the page could not run code.
func RunFailure(l diagnose.Language, f *protocol.Failure) (title, detail Text) {
	cannotRun := Text{"%s cannot run here", "여기서는 %s 코드를 실행할 수 없어요"}.With(KitName(l))
	switch f.Kind {
	case protocol.NoPackage:
		return cannotRun, Text{
			"This copy of the site lacks the package %s, which comes from npm. Whoever runs the site can install npm and start it again. Until then, use a kit under “Other ways to check”.",
			"이 사이트에는 npm에서 받는 %s 패키지가 빠져 있어요. 운영자가 npm을 설치하고 다시 시작하면 해결돼요. 그동안은 ‘다른 검사 방법’을 이용하세요.",
		}.With(f.Detail)
	case protocol.NotDownloaded:
		return Text{"%s could not be downloaded", "%s 실행기를 내려받지 못했어요"}.With(KitName(l)), Text{
			"The first check in each language needs the network. Try again once you are online. If you are, reload the page: your code is kept.",
			"언어마다 처음 검사할 때는 인터넷 연결이 필요해요. 연결을 확인하고 다시 시도하세요. 그래도 안 되면 새로고침하세요. 코드는 그대로 남아요.",
		}
	default:
		return cannotRun, Text{
			"It did not start in this browser (%s). Try another browser, or a kit under “Other ways to check”.",
			"이 브라우저에서 실행기를 시작하지 못했어요(%s). 다른 브라우저나 ‘다른 검사 방법’을 이용하세요.",
		}.With(f.Detail)
	}
}

// GoToLine is the button that puts the cursor on a line.
func GoToLine(line int) Text { return Text{"Go to line %d", "%d번째 줄로 가기"}.With(line) }

// CodeProblem says why code gave no answer, and what to do about it.
func CodeProblem(p protocol.Problem) (title, advice Text) {
	if p.Ours {
		return ourLimit(p)
	}
	switch p.Kind {
	case protocol.Syntax:
		title, advice = Text{"Syntax error", "문법 오류"}, Text{"No case was run. Make sure that all of the code is here, and that the language is the right one.", "케이스는 실행하지 않았어요. 코드가 잘리지 않았는지, 언어가 맞는지도 확인하세요."}
	case protocol.Unsupported:
		title = Text{"This code cannot run in the page", "이 코드는 페이지에서 실행할 수 없어요"}
	case protocol.NoSolution:
		title, advice = noSolution(p)
	case protocol.MissingImport:
		title = Text{"%s is not available here", "여기서는 %s 모듈을 쓸 수 없어요"}.With(p.Detail)
		advice = Text{"The page has only the standard library. Remove the import if it is unused, or run the cases where your code runs, as shown below.", "이 페이지에는 표준 라이브러리만 있어요. 쓰지 않는 모듈이면 그 줄을 지우고, 필요하다면 아래 방법으로 검사하세요."}
	case protocol.Recursion:
		title, advice = Text{"Recursion too deep", "재귀가 너무 깊어요"}, Text{"Look for a call that never reaches its base case. If it does end, use a loop, or in Python sys.setrecursionlimit.", "종료 조건에 닿지 못하는 호출이 있는지 확인하세요. 끝나는 재귀라면 반복문으로 바꾸거나, Python에서는 sys.setrecursionlimit을 쓰세요."}
	case protocol.Endless:
		title, advice = Text{"It does not finish", "실행이 끝나지 않아요"}, Text{"It was stopped after millions of loop rounds and calls. That is usually an endless loop.", "반복과 호출이 수백만 번을 넘어 중단했어요. 무한 루프일 가능성이 커요."}
	case protocol.Memory:
		title, advice = Text{"Out of memory", "메모리 초과"}, Text{"Look for a list that keeps growing.", "끝없이 커지는 리스트나 배열이 있는지 확인하세요."}
	case protocol.Breakdown:
		title, advice = stoppedAnswering, Text{"Look for a statement outside solution that takes very long.", "solution 밖에 아주 오래 걸리는 문장이 있는지 확인하세요."}
	default:
		title = Text{"Runtime error", "런타임 에러"}
	}
	if p.Reason != "" {
		advice = Reason(p)
	}
	if p.Reason != "" && p.Kind == protocol.Syntax {
		title = Text{"Compile error", "컴파일 에러"}
	}
	if p.Line > 0 {
		title = Text{"%s (line %d)", "%s (%d번째 줄)"}.With(title, p.Line)
	}
	return title, advice
}

// noSolution says what the file has instead.
func noSolution(p protocol.Problem) (title, advice Text) {
	title = Text{"No function named solution", "solution 함수가 없어요"}
	advice = Text{"The contest calls solution(key, lock), defined at the top level of the file.", "채점할 때는 파일 최상위에 정의된 solution(key, lock)을 호출해요."}
	switch {
	case p.Line > 0:
		title = Text{"solution is inside %s", "solution이 %s 안에 있어요"}.With(p.Detail)
	case p.Detail != "":
		advice = locale.Join(" ", advice, Text{"This code defines: %s.", "이 코드에 있는 함수: %s"}.With(p.Detail))
	}
	return title, advice
}

// ourLimit says that the page could not finish a case, which is no failure of the code.
func ourLimit(p protocol.Problem) (title, advice Text) {
	var where Text
	switch p.Kind {
	case protocol.Recursion:
		title, where = Text{"The browser ran out of stack", "브라우저의 스택이 모자랐어요"}, Text{"The recursion was at line %d.", "%d번째 줄에서 재귀 호출 중이었어요."}
	case protocol.Endless:
		title, where = Text{"Too much work for this page", "이 페이지에서 돌리기에는 계산이 너무 많아요"}, Text{"It was in the loop at line %d.", "%d번째 줄의 반복문을 도는 중이었어요."}
	case protocol.Memory:
		title, where = Text{"The page ran out of memory", "이 페이지의 메모리가 모자랐어요"}, Text{"It was at line %d.", "%d번째 줄을 실행하는 중이었어요."}
	default:
		title = stoppedAnswering
	}
	advice = Text{
		"This case does not count as a failure, since the contest’s limits differ from ours. “Other ways to check” runs it on your own computer.",
		"실제 채점과는 한도가 달라서 이 케이스는 실패로 치지 않아요. ‘다른 검사 방법’으로 내 컴퓨터에서 확인할 수 있어요.",
	}
	if p.Line > 0 {
		advice = locale.Join(" ", where.With(p.Line), advice)
	}
	return title, advice
}

var stoppedAnswering = Text{"The run stopped answering", "실행이 응답하지 않아요"}

// SkippedStatement tells of a top-level statement that failed.
func SkippedStatement(p protocol.Problem) Text {
	return Text{
		"Line %d, outside solution, failed here and was skipped (%s). If it fails in the contest too, no test will pass.",
		"solution 밖의 %d번째 줄은 여기서 오류가 나서 건너뛰었어요(%s). 실제 채점에서도 오류가 나면 모든 테스트가 실패해요.",
	}.With(p.Line, p.Detail)
}
