package words

import (
	"fmt"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/locale"
)

// The search for a fix.
var (
	ShowFix     = Text{"Show a fix", "수정안 보기"}
	ApplyFix    = Text{"Apply", "적용"}
	UndoFix     = Text{"Undo", "되돌리기"}
	CheckFixed  = Text{"Check again", "다시 검사"}
	FixInCode   = Text{"The change is in your code. Remember to copy it to the contest's editor.", "코드에 적용했어요. 제출할 코드에도 잊지 말고 반영하세요."}
	FixOutdated = Text{"Your code has changed since the check, so this cannot be applied.", "검사한 뒤에 코드가 바뀌어서 적용할 수 없어요."}
	FixRemoved  = Text{"removed", "삭제"}
	FixAdded    = Text{"added", "추가"}
)

// FixFound says what a fix changes and what it has passed, without giving it away.
func FixFound(s protocol.Search, cases int) Text {
	var changes []Text
	for _, kind := range s.Edits {
		changes = append(changes, Edits[kind])
	}
	change := Text{locale.Join(" and ", changes...).In(locale.English), locale.Join(", ", changes...).In(locale.Korean)}
	return Text{
		"A fix on %s %s. It passed all %s cases and %s new puzzles, up to 20×20.",
		"%s을 고치면 돼요(%s). 케이스 %s개와 새 퍼즐 %s개(최대 20×20)를 모두 통과했어요.",
	}.With(lineNumbers(s.Lines), change, locale.Number(cases), locale.Number(s.Puzzles))
}

// Edits says what each kind of edit changes.
var Edits = map[protocol.EditKind]Text{
	"operator":  {"changes an operator or a keyword", "연산자나 키워드 바꾸기"},
	"number":    {"changes a number", "숫자 바꾸기"},
	"bound":     {"changes a size or a bound", "크기나 경계 바꾸기"},
	"range":     {"changes a loop’s range", "반복 범위 바꾸기"},
	"name":      {"uses another variable", "다른 변수 쓰기"},
	"index":     {"changes an index", "인덱스 바꾸기"},
	"turn":      {"changes how a grid is turned", "회전 방법 바꾸기"},
	"copy":      {"makes new arrays where some were shared or left empty", "배열을 새로 만들어 쓰기"},
	"move":      {"moves a statement", "문장 옮기기"},
	"deletion":  {"deletes a statement", "문장 지우기"},
	"collision": {"makes a collision end the try", "충돌하면 그 시도 버리기"},
	"guard":     {"adds a check", "조건 검사 추가하기"},
	"return":    {"changes how the answer is returned", "답을 반환하는 방법 바꾸기"},
	"scope":     {"changes which variable a name means", "이름이 가리키는 변수 바로잡기"},
	"encoding":  {"changes how cells are stored or compared", "칸을 저장하거나 비교하는 방법 바꾸기"},
	"cell-test": {"changes how a cell is combined or tested", "칸을 합치거나 판정하는 방법 바꾸기"},
	"type":      {"changes how a value is passed or compared", "값을 넘기거나 비교하는 타입 바꾸기"},
	"uncovered": {"checks the grooves that the key does not cover", "열쇠가 덮지 않은 홈도 검사하기"},
}

// NoFix says how a search has ended without a fix.
func NoFix(s protocol.Search) Text {
	switch {
	case s.State == protocol.Stopped:
		return Text{"The search for a fix was stopped.", "수정안 찾기를 중단했어요."}
	case s.State == protocol.BrokeDown:
		return Text{"The search for a fix could not run in this browser.", "이 브라우저에서는 수정안 찾기를 실행하지 못했어요."}
	case len(s.Lines) > 0:
		return Text{"A change on %s mends most of the failures tried, but none was found that mends all.", "%s을 고치면 시험해 본 실패는 대부분 없어지지만, 전부 없애는 방법은 찾지 못했어요."}.With(lineNumbers(s.Lines))
	default:
		return Text{"No small change was found that makes it pass.", "조금만 고쳐서 통과하는 방법은 찾지 못했어요."}
	}
}

// FixSearching tells of a search that goes on, and of the change that it is confirming.
func FixSearching(s protocol.Search) Text {
	if len(s.Lines) == 0 {
		return Text{"Looking for a fix…", "수정안을 찾는 중…"}
	}
	return Text{
		"A change on %s has passed %s puzzles. The larger ones are still running…",
		"%s을 고친 코드가 퍼즐 %s개를 통과했어요. 더 큰 퍼즐을 확인하는 중…",
	}.With(lineNumbers(s.Lines), locale.Number(s.Puzzles))
}

// FixApplied says where the code has been changed.
func FixApplied(lines []int) Text {
	return Text{"Your code was changed on %s.", "%s을 고쳤어요."}.With(lineNumbers(lines))
}

// lineNumbers writes "line 7" or "lines 7, 8 and 12".
func lineNumbers(lines []int) Text { return listOfLines(lines, "%d") }

func listOfLines(lines []int, format string) Text {
	numbers := make([]Text, len(lines))
	for i, line := range lines {
		numbers[i] = locale.Literal(fmt.Sprintf(format, line))
	}
	if last := len(numbers) - 1; last > 0 {
		return Text{"lines %s and %s", "%s, %s번째 줄"}.With(locale.Join(", ", numbers[:last]...), numbers[last])
	}
	return Text{"line %s", "%s번째 줄"}.With(locale.Join("", numbers...))
}
