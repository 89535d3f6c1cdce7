// Package words holds what Check my code says, in English and Korean.
package words

import (
	"slices"
	"strconv"
	"strings"

	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/app/internal/checker/protocol"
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
	EarlierCode   = Text{"Older code", "더 예전 코드"}
	UndoCleaning  = Text{"Undo the clean-up", "코드 정리 되돌리기"}
	InCodeBox     = Text{"In the code box", "코드 입력란에서"}
	IndentLines   = Text{"Indent, outdent", "들여쓰기, 내어쓰기"}
	LeaveCodeBox  = Text{"Let the next Tab leave the box", "다음 Tab으로 입력란 벗어나기"}
	CodeBoxKeys   = Text{"Ctrl+Enter checks. Esc, then Tab leaves the box.", "Ctrl+Enter로 검사, Esc 다음 Tab으로 나가기"}
	OtherWays     = Text{"Other ways to check", "다른 검사 방법"}
	OtherWaysHint = Text{"A kit for your own machine, or cases to type in", "내 컴퓨터에서 돌리는 검사 코드, 직접 넣어 보는 케이스"}

	NoCode              = Text{"The box is empty. Paste your solution first.", "입력란이 비어 있어요. 먼저 코드를 붙여넣으세요."}
	CodeTooLong         = Text{"The box takes at most 100 KB of code. Paste only the solution.", "코드는 100 KB까지만 넣을 수 있어요. 풀이 코드만 붙여넣으세요."}
	NoClipboard         = Text{"The page may not read the clipboard. Paste into the box yourself.", "클립보드를 읽을 수 없어요. 입력란에 직접 붙여넣으세요."}
	CheckAgainForFix    = Text{"Check again to look for a fix.", "고칠 곳을 찾으려면 다시 검사하세요."}
	ResultFromElsewhere = Text{"This result was made elsewhere, and may be about other code.", "다른 곳에서 검사한 결과라, 이 코드의 결과가 아닐 수 있어요."}
	CodeChanged         = Text{"The code has changed since this result. Check it again.", "이 결과가 나온 뒤 코드가 바뀌었어요. 다시 검사해 보세요."}

	WhyCheck   = Text{"Does a hidden test fail?", "예제는 맞는데 제출하면 틀리나요?"}
	CheckSteps = []Text{
		{"Paste your solution and press Check. Python, JavaScript, Java and C++ run right here, with nothing to install.", "코드를 붙여넣고 검사를 누르세요. Python, JavaScript, Java, C++는 설치 없이 이 페이지에서 바로 실행돼요."},
		{"See the line that is probably at fault, and the smallest case that it gets wrong.", "틀린 것으로 보이는 줄과 가장 작은 반례를 보여 줘요."},
		{"Watch it run on that case, or ask for the fix if a small change makes it pass.", "그 반례에서 코드를 한 줄씩 따라가 볼 수 있고, 조금만 고쳐서 통과한다면 고친 코드도 볼 수 있어요."},
	}
)

// Downloading tells how much of a language's runtime has arrived, or without a language, of the checker.
func Downloading(l diagnose.Language, done, total int) Text {
	what := Text{"the checker", "검사기"}
	if l != "" {
		what = KitName(l)
	}
	return Text{"Loading %s… %s", "%s 불러오는 중… %s"}.With(what, strconv.Itoa(100*done/total)+"%")
}

// StartingRuntime is shown after the download, until the first case runs.
func StartingRuntime(l diagnose.Language) Text {
	return Text{"Starting %s…", "%s 시작하는 중…"}.With(KitName(l))
}

// RunningCase names the case that is running, given how many are done.
func RunningCase(done int) Text {
	if large := done - diagnose.SmallCaseCount(); large >= 0 {
		total := diagnose.CaseCount() - diagnose.SmallCaseCount()
		return Text{"Large case %d of %d…", "큰 케이스 %d / %d"}.With(min(large+1, total), total)
	}
	return Text{"Case %s of %s…", "케이스 %s / %s"}.With(locale.Number(done+1), locale.Number(diagnose.CaseCount()))
}

// RunSoFar says what is known while a check has no result.
func RunSoFar(l diagnose.Language, p protocol.Progress) (title, detail Text) {
	switch megabytes := language.Of(l).Megabytes; {
	case p.Ran == 0 && megabytes > 0:
		return Checking, Text{
			"%s runs inside this page. It is a download of %d MB the first time, and takes a few seconds to start. Later checks are quicker.",
			"%s 코드를 이 페이지 안에서 실행해요. 처음 한 번 %d MB를 내려받고, 시작하는 데 몇 초 걸려요. 다음 검사부터는 더 빨라요.",
		}.With(KitName(l), megabytes)
	case p.Ran == 0:
		return Checking, StartingRuntime(l)
	case p.Failed:
		return Checking, Text{"A case has failed. The other small cases are still running.", "틀린 케이스를 찾았어요. 남은 작은 케이스를 마저 실행하고 있어요."}
	case p.Ran < diagnose.SmallCaseCount() || p.Problem.Kind != "" && p.Case < diagnose.SmallCaseCount():
		return Checking, Text{"No case has failed so far.", "아직 틀린 케이스가 없어요."}
	default:
		return Text{"All %d small cases pass", "작은 케이스 %d개 모두 통과"}.With(diagnose.SmallCaseCount()),
			Text{"The %d large ones are still running.", "큰 케이스 %d개는 아직 실행하고 있어요."}.With(diagnose.CaseCount() - diagnose.SmallCaseCount())
	}
}

// CheckStopped says how far a check came before Stop.
func CheckStopped(done int) Text {
	return Text{"Stopped after %s of %s cases.", "케이스 %s / %s까지 실행하고 중지했어요."}.With(locale.Number(done), locale.Number(diagnose.CaseCount()))
}

// RunsElsewhere says that the page cannot run a language.
func RunsElsewhere(l diagnose.Language) Text {
	return Text{
		"%s does not run in the page. Check shows how to run the cases where your code runs.",
		"%s 코드는 이 페이지에서 실행할 수 없어요. 검사를 누르면 다른 방법을 안내해요.",
	}.With(KitName(l))
}

// CodeSummary tells saved code from the code in the box: by its first line that the box lacks, and its length.
func CodeSummary(code, inBox string) Text {
	lines := strings.Split(strings.TrimSpace(code), "\n")
	own := max(slices.IndexFunc(lines, func(line string) bool { return !strings.Contains(inBox, line) }), 0)
	return Text{"%.30s… (%d lines)", "%.30s… (%d줄)"}.With(strings.TrimSpace(lines[own]), len(lines))
}
