// Package words holds what Check my code says, in English and Korean.
package words

import (
	"strconv"

	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver/diagnose"
)

// Text is short for [locale.Text].
type Text = locale.Text

// The code box.
var (
	YourCode      = Text{"Your code", "내 코드"}
	CodeLanguage  = Text{"The language of your code", "코드의 언어"}
	RunCheck      = Text{"Check", "검사"}
	CheckTheCode  = Text{"Check the code", "코드 검사"}
	Checking      = Text{"Checking…", "검사하는 중…"}
	StopCheck     = Text{"Stop", "중지"}
	StaysHere     = Text{"Your code stays in this browser.", "코드는 이 브라우저 밖으로 나가지 않아요."}
	CodeNotSaved  = Text{"This browser does not let the page save your code. A reload would lose it.", "브라우저가 저장을 막고 있어 새로고침하면 코드가 사라져요."}
	PasteCode     = Text{"Paste your solution(key, lock) here.", "solution(key, lock) 코드를 여기에 붙여넣으세요."}
	TrySample     = Text{"Try a sample with a mistake", "실수가 있는 예시 코드로 해 보기"}
	PasteToBox    = Text{"Paste code", "코드 붙여넣기"}
	ClearCode     = Text{"Clear", "지우기"}
	PreviousCode  = Text{"Restore my previous code", "이전 코드 되살리기"}
	InCodeBox     = Text{"In the code box", "코드 입력란에서"}
	IndentLines   = Text{"Indent, outdent", "들여쓰기, 내어쓰기"}
	LeaveCodeBox  = Text{"Let the next Tab leave the box", "다음 Tab으로 입력란 벗어나기"}
	CodeBoxKeys   = Text{"Ctrl+Enter checks. Esc, then Tab leaves the box.", "Ctrl+Enter로 검사, Esc 다음 Tab으로 나가기"}
	OtherWays     = Text{"Other ways to check", "다른 검사 방법"}
	OtherWaysHint = Text{"A kit for your own machine, or cases to type in", "내 컴퓨터에서 돌리는 검사 코드, 직접 넣어 보는 케이스"}

	NoCode      = Text{"The box is empty. Paste your solution first.", "입력란이 비어 있어요. 먼저 코드를 붙여넣으세요."}
	CodeTooLong = Text{"This code is over 100 KB, so it is not checked or saved. Paste only the solution.", "100 KB가 넘는 코드는 검사하거나 저장하지 않아요. 풀이 코드만 붙여넣으세요."}
	NoClipboard = Text{"The page may not read the clipboard. Paste into the box yourself.", "클립보드를 읽을 수 없어요. 입력란에 직접 붙여넣으세요."}
	CodeChanged = Text{"The code has changed since this result. Check it again.", "이 결과가 나온 뒤 코드가 바뀌었어요. 다시 검사해 보세요."}

	WhyCheck   = Text{"Does a hidden test fail?", "예제는 맞는데 제출하면 틀리나요?"}
	CheckSteps = []Text{
		{"Paste your solution and press Check. Python and JavaScript run right here, with nothing to install.", "코드를 붙여넣고 검사를 누르세요. Python과 JavaScript는 설치 없이 이 페이지에서 바로 실행돼요."},
		{"See the smallest case that it gets wrong, and watch it run on that case line by line.", "가장 작은 반례를 찾아 주고, 그 반례에서 코드가 어떻게 돌아가는지 한 줄씩 보여 줘요."},
		{"If a small change makes it pass, you are told the line.", "조금만 고쳐서 통과할 수 있다면 어느 줄인지 알려 줘요."},
	}
)

// DownloadingRuntime tells how much of a language's runtime has arrived.
func DownloadingRuntime(language diagnose.Language, done, total int) Text {
	return Text{"Loading %s… %s", "%s 불러오는 중… %s"}.With(KitName(language), strconv.Itoa(100*done/total)+"%")
}

// StartingRuntime is shown after the download, until the first case runs.
func StartingRuntime(language diagnose.Language) Text {
	return Text{"Starting %s…", "%s 시작하는 중…"}.With(KitName(language))
}

// RunningCase names the case that is running, given how many are done.
func RunningCase(done int) Text {
	if large := done - diagnose.SmallCaseCount(); large >= 0 {
		total := diagnose.CaseCount() - diagnose.SmallCaseCount()
		return Text{"Large case %d of %d…", "큰 케이스 %d / %d"}.With(min(large+1, total), total)
	}
	return Text{"Case %s of %s…", "케이스 %s / %s"}.With(locale.Number(done+1), locale.Number(diagnose.CaseCount()))
}

// FirstRunNote explains the wait before the first case.
func FirstRunNote(language diagnose.Language) Text {
	if language != diagnose.Python {
		return StartingRuntime(language)
	}
	return Text{
		"Python runs inside this page. It is a download of 6 MB the first time, and takes a few seconds to start. Later checks are quicker.",
		"Python을 이 페이지 안에서 실행해요. 처음 한 번 6 MB를 내려받고, 시작하는 데 몇 초 걸려요. 다음 검사부터는 더 빨라요.",
	}
}

// RunSoFar says what the cases that are done have shown.
func RunSoFar(done int, failed bool) Text {
	switch {
	case failed:
		return Text{"A case has failed. The other small cases are still running.", "틀린 케이스를 찾았어요. 남은 작은 케이스를 마저 실행하고 있어요."}
	case done < diagnose.SmallCaseCount():
		return Text{"No case has failed so far.", "아직 틀린 케이스가 없어요."}
	default:
		return Text{"All %d small cases pass. The large ones take longer.", "작은 케이스 %d개는 모두 통과했어요. 큰 케이스는 시간이 더 걸려요."}.With(diagnose.SmallCaseCount())
	}
}

// CheckStopped says how far a check came before Stop.
func CheckStopped(done int) Text {
	return Text{"Stopped after %s of %s cases.", "케이스 %s / %s까지 실행하고 중지했어요."}.With(locale.Number(done), locale.Number(diagnose.CaseCount()))
}

// RunsElsewhere says that the page cannot run a language.
func RunsElsewhere(language diagnose.Language) Text {
	return Text{
		"%s does not run in the page. Check shows how to run the cases where your code runs.",
		"%s 코드는 이 페이지에서 실행할 수 없어요. 검사를 누르면 다른 방법을 안내해요.",
	}.With(KitName(language))
}

// RuntimeMissing says that the site was built without a package.
func RuntimeMissing(language diagnose.Language, name string) (title, detail Text) {
	return cannotRun(language), Text{
		"This copy of the site lacks the package %s, which comes from npm. Whoever runs the site can install npm and start it again. Until then, use a kit under “Other ways to check”.",
		"이 사이트에는 npm에서 받는 %s 패키지가 빠져 있어요. 운영자가 npm을 설치하고 다시 시작하면 해결돼요. 그동안은 ‘다른 검사 방법’을 이용하세요.",
	}.With(name)
}

// RuntimeNotDownloaded says that a runtime could not be downloaded, and that this needs the network.
func RuntimeNotDownloaded(language diagnose.Language) (title, detail Text) {
	return Text{"%s could not be downloaded", "%s 실행기를 내려받지 못했어요"}.With(KitName(language)), Text{
		"The first check needs the network. Try again once you are online. If you are, reload the page: your code is kept.",
		"처음 검사할 때는 인터넷 연결이 필요해요. 연결을 확인하고 다시 시도하세요. 그래도 안 되면 새로고침하세요. 코드는 그대로 남아요.",
	}
}

// RuntimeFailed passes on the browser's reason for not starting the sandbox.
func RuntimeFailed(language diagnose.Language, err error) (title, detail Text) {
	return cannotRun(language), Text{
		"It did not start in this browser (%s). Try another browser, or a kit under “Other ways to check”.",
		"이 브라우저에서 실행기를 시작하지 못했어요(%s). 다른 브라우저나 ‘다른 검사 방법’을 이용하세요.",
	}.With(err.Error())
}

func cannotRun(language diagnose.Language) Text {
	return Text{"%s cannot run here", "여기서는 %s 코드를 실행할 수 없어요"}.With(KitName(language))
}

// GoToLine is the button that puts the cursor on a line.
func GoToLine(line int) Text { return Text{"Go to line %d", "%d번째 줄로 가기"}.With(line) }

// CodeProblem says why code gave no answer, and what to do about it.
func CodeProblem(p runner.Problem) (title, advice Text) {
	switch p.Kind {
	case runner.Syntax:
		title, advice = Text{"Syntax error", "문법 오류"}, Text{"No case was run. Make sure that all of the code is here, and that the language is the right one.", "케이스는 실행하지 않았어요. 코드가 잘리지 않았는지, 언어가 맞는지도 확인하세요."}
	case runner.NoSolution:
		title, advice = Text{"No function named solution", "solution 함수가 없어요"}, Text{"The contest calls solution(key, lock), defined at the top level of the file.", "채점할 때는 파일 최상위에 정의된 solution(key, lock)을 호출해요."}
		if p.Detail != "" {
			advice = locale.Join(" ", advice, Text{"This code defines: %s.", "이 코드에 있는 함수: %s"}.With(p.Detail))
		}
	case runner.MissingImport:
		title = Text{"%s is not available here", "여기서는 %s 모듈을 쓸 수 없어요"}.With(p.Detail)
		advice = Text{"The page has only the standard library. Remove the import if it is unused, or run the cases where your code runs, as shown below.", "이 페이지에는 표준 라이브러리만 있어요. 쓰지 않는 모듈이면 그 줄을 지우고, 필요하다면 아래 방법으로 검사하세요."}
	case runner.Recursion:
		title, advice = Text{"Recursion too deep", "재귀가 너무 깊어요"}, Text{"Look for a call that never reaches its base case.", "종료 조건에 닿지 못하는 호출이 있는지 확인하세요."}
	case runner.Endless:
		title, advice = Text{"It does not finish", "실행이 끝나지 않아요"}, Text{"It was stopped at the time limit. On so small a case, that is usually an endless loop.", "제한 시간이 지나 중단했어요. 작은 케이스라서 무한 루프일 가능성이 커요."}
	case runner.Memory:
		title, advice = Text{"Out of memory", "메모리 초과"}, Text{"Look for a list that keeps growing.", "끝없이 커지는 리스트나 배열이 있는지 확인하세요."}
	case runner.Breakdown:
		title, advice = Text{"The run crashed", "실행이 비정상 종료됐어요"}, Text{"The usual causes are too much memory and very deep recursion.", "메모리를 너무 많이 쓰거나 재귀가 아주 깊을 때 주로 생겨요."}
	default:
		title = Text{"Runtime error", "런타임 에러"}
	}
	if p.Line > 0 {
		title = Text{"%s (line %d)", "%s (%d번째 줄)"}.With(title, p.Line)
	}
	return title, advice
}

// SlowOnLargeCase says that a large case ran out of time, which is not a wrong answer.
func SlowOnLargeCase(seconds, line int) (title, advice Text) {
	advice = Text{
		"It was stopped after %d s. That is slowness, not a wrong answer. Code can run a few times slower in a browser than in the contest.",
		"%d초가 지나 중단했어요. 오답이 아니라 느린 거예요. 브라우저에서는 실제 채점보다 몇 배 느릴 수 있어요.",
	}.With(seconds)
	if line > 0 {
		advice = locale.Join(" ", advice, Text{"It was in the loop at line %d.", "%d번째 줄의 반복문을 도는 중이었어요."}.With(line))
	}
	return Text{"Too slow on a large case", "큰 케이스에서 너무 느려요"}, advice
}

// SlowestCase warns of code that is right but close to too slow.
func SlowestCase(seconds int) Text {
	return Text{
		"The slowest large case took %d s here. That is no wrong answer, but the contest has a time limit too.",
		"가장 느린 큰 케이스는 여기서 %d초 걸렸어요. 오답은 아니지만 실제 채점에는 시간 제한이 있어요.",
	}.With(seconds)
}

// SkippedStatement tells of a top-level statement that failed.
func SkippedStatement(p runner.Problem) Text {
	return Text{
		"Line %d, outside solution, failed and was skipped (%s). Remove or fix it before you submit.",
		"solution 밖의 %d번째 줄은 오류가 나서 건너뛰었어요(%s). 제출하기 전에 지우거나 고치세요.",
	}.With(p.Line, p.Detail)
}
