package words

import (
	"strconv"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/locale"
)

// The search for a fix.
var (
	FixTitle    = Text{"Find the fix", "고칠 곳 찾기"}
	ShowFix     = Text{"Show the change", "수정 내용 보기"}
	ApplyFix    = Text{"Apply", "적용"}
	UndoFix     = Text{"Undo", "되돌리기"}
	CheckFixed  = Text{"Check again", "다시 검사"}
	FixInCode   = Text{"The change is in your code. Remember to copy it to the contest's editor.", "코드에 적용했어요. 제출할 코드에도 잊지 말고 반영하세요."}
	FixOutdated = Text{"Your code has changed since the check, so this cannot be applied.", "검사한 뒤에 코드가 바뀌어서 적용할 수 없어요."}
	FixRemoved  = Text{"removed", "삭제"}
	FixAdded    = Text{"added", "추가"}

	WatchInstead = Text{"Step through the failing case to see where it goes wrong.", "반례를 한 줄씩 따라가며 어디서 어긋나는지 확인해 보세요."}
	GoToWatch    = Text{"Watch your code", "내 코드 따라가기"}
)

// FixFound says where a change passes, without giving it away.
func FixFound(lines []int) Text {
	return Text{"A change on %s passes every case.", "%s을 고치면 모든 케이스를 통과해요."}.With(lineNumbers(lines))
}

// NoFix says how a search has ended without a fix.
var NoFix = map[protocol.SearchState]Text{
	protocol.NotFound:  {"No small change was found that makes it pass.", "조금만 고쳐서 통과하는 방법은 찾지 못했어요."},
	protocol.Stopped:   {"The search for a fix was stopped.", "고칠 곳 찾기를 중단했어요."},
	protocol.BrokeDown: {"The search for a fix could not run in this browser.", "이 브라우저에서는 고칠 곳 찾기를 실행하지 못했어요."},
}

// FixSearching tells of a search that goes on, and of the change that it is confirming.
func FixSearching(s protocol.Search) (headline, hint Text) {
	if len(s.Lines) == 0 {
		return Text{"Looking for a small change that makes it pass…", "조금만 고쳐서 통과할 수 있는지 찾는 중…"}, Text{}
	}
	return Text{"The mistake may be on %s.", "%s이 원인일 수 있어요."}.With(lineNumbers(s.Lines)), Text{
		"A change there has passed %s puzzles so far. The larger ones are still running.",
		"그곳을 고친 코드가 지금까지 퍼즐 %s개를 통과했어요. 더 큰 퍼즐은 아직 확인하고 있어요.",
	}.With(locale.Number(s.Puzzles))
}

// FixApplied says where the code has been changed.
func FixApplied(lines []int) Text {
	return Text{"Your code was changed on %s.", "%s을 고쳤어요."}.With(lineNumbers(lines))
}

// FixEvidence says what a change has passed.
func FixEvidence(cases, puzzles int) Text {
	return Text{
		"It passed all %s cases and %s new random puzzles, up to 20×20.",
		"케이스 %s개와 새로 만든 무작위 퍼즐 %s개(최대 20×20)를 모두 통과했어요.",
	}.With(locale.Number(cases), locale.Number(puzzles))
}

// lineNumbers writes "line 7" or "lines 7, 8 and 12".
func lineNumbers(lines []int) Text {
	numbers := make([]Text, len(lines))
	for i, line := range lines {
		numbers[i] = locale.Literal(strconv.Itoa(line))
	}
	if last := len(numbers) - 1; last > 0 {
		return Text{"lines %s and %s", "%s, %s번째 줄"}.With(locale.Join(", ", numbers[:last]...), numbers[last])
	}
	return Text{"line %s", "%s번째 줄"}.With(locale.Join("", numbers...))
}
