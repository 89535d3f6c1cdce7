package words

import (
	"strconv"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/locale"
)

// The card that names the lines.
var (
	LookingForLine = Text{"Looking for the line…", "틀린 줄을 찾는 중…"}
	WatchThisTry   = Text{"Watch this try", "이 시도 따라가기"}
	OpenTheCase    = Text{"Open the case", "반례 보기"}

	ThisTry      = Text{"where this try has the key", "이 시도의 열쇠 위치"}
	NamedCell    = Text{"this try; blue: that cell", "이 시도. 파란 테두리: 그 칸"}
	LookedAt     = Text{"blue: the cells that it reads", "파란 테두리: 읽은 칸"}
	Reached      = Text{"the fit; blue: all that your code covers", "맞는 배치. 파란 테두리: 열쇠가 닿는 범위"}
	MissedFit    = Text{"the fit that it misses", "놓친 배치"}
	KeysTried    = Text{"the key as it is tried", "내 코드가 시도한 열쇠"}
	LockIsTurned = Text{"(the lock turned, as your code has it)", "(내 코드처럼 자물쇠를 돌린 모습)"}
)

// LookAt is the headline for some lines. It has a line's number between square brackets, for a link to take its place.
func LookAt(lines []int, finding protocol.Finding) Text {
	look := Text{"Look at %s", "%s을 보세요"}.With(listOfLines(lines, "[%d]"))
	if headline := findings[finding].headline; headline != (Text{}) {
		return Text{"%s: %s.", "%s. %s."}.With(look, headline)
	}
	return locale.Join("", look, locale.Literal("."))
}

// Fact says what a run shows. Code is between backticks. It is empty if there is nothing to add to a problem's message.
func Fact(s protocol.Suspect) Text {
	if s.Finding == protocol.FallsShort {
		return fallsShort(s.Details)
	}
	details := make([]any, len(s.Details))
	for i, detail := range s.Details {
		details[i] = detail
	}
	if fact := findings[s.Finding].fact; fact != (Text{}) {
		return fact.With(details...)
	}
	return Text{}
}

// MistakeLike returns the common mistake whose lesson suits a finding, or "".
func MistakeLike(finding protocol.Finding) string { return findings[finding].like }

func fallsShort(details []string) Text {
	counter, from, to := details[0], details[1], details[2]
	edge := map[string]Text{"top": {"top", "위쪽"}, "bottom": {"bottom", "아래쪽"}, "left": {"left", "왼쪽"}, "right": {"right", "오른쪽"}}[details[3]]
	reach := Text{"never hangs over the %s edge", "%s 가장자리 밖으로 나가지 못해요"}.With(edge)
	if over, _ := strconv.Atoi(details[4]); over > 0 {
		reach = Text{"hangs over the %s edge by at most %d", "%s 가장자리 밖으로 %d칸까지만 나가요"}.With(edge, over)
	}
	fact := Text{"The key %s.", "열쇠가 %s."}.With(reach)
	if counter != "" {
		fact = Text{"`%s` runs from %s to %s, so the key %s.", "`%s` 값의 범위가 %s부터 %s까지라서 열쇠가 %s."}.With(counter, from, to, reach)
	}
	return locale.Join(" ", fact, Text{"This fit hangs over by %s.", "이 배치는 %s칸 나가야 맞아요."}.With(details[5]))
}

var (
	notATurn      = Text{"the key is not turned right", "열쇠가 제대로 회전하지 않아요"}
	turnIsMissing = Text{"a turn is missing", "빠진 회전이 있어요"}
	shortReach    = Text{"the key does not move far enough", "열쇠가 끝까지 이동하지 않아요"}
	notClean      = Text{"a try does not start clean", "앞 시도의 흔적이 남아요"}
	gapPasses     = Text{"an empty groove is accepted", "빈 홈이 있어도 통과해요"}
	clashPasses   = Text{"a collision is accepted", "충돌이 있어도 통과해요"}
	fitFails      = Text{"a fit is not accepted", "맞는 배치를 놓쳐요"}
	resultIsLost  = Text{"a result is lost", "판정 결과가 사라져요"}
)

// findings has the wording of each finding. The arguments of a fact are the finding's details.
var findings = map[protocol.Finding]struct {
	like           string
	headline, fact Text
}{
	protocol.NoAnswer: {},
	protocol.OutOfRange: {like: "far-edge-short", headline: Text{"an index is out of range", "인덱스가 범위를 벗어나요"}, fact: Text{
		"Line %[1]s asks for `%[2]s`, but `%[3]s` is %[4]s×%[4]s.",
		"%[1]s번째 줄에서 `%[2]s`에 접근하는데, `%[3]s`의 크기는 %[4]s×%[4]s밖에 안 돼요."}},
	protocol.NotBoolean: {like: "no-return-false", headline: Text{"the answer is neither true nor false", "true도 false도 반환하지 않아요"}, fact: Text{
		"The call ends on line %s, and its value is `%s`.",
		"호출이 %s번째 줄에서 끝나고, 반환값으로 `%s` 값이 나와요."}},
	protocol.ReturnsEarly: {like: "no-grooves-fails", headline: Text{"the answer comes too early", "답을 너무 일찍 내요"}, fact: Text{
		"Line %s returns `%s`, so the loop on line %s never runs.",
		"%s번째 줄에서 `%s` 값을 반환해서 %s번째 줄의 반복문은 실행되지 않아요."}},
	protocol.GivesUp: {like: "no-return-false", headline: Text{"the search gives up too early", "탐색을 너무 일찍 포기해요"}, fact: Text{
		"Line %s returns `%s` from inside the loop on line %s, which ends the whole search.",
		"%[3]s번째 줄의 반복문을 도는 중에 %[1]s번째 줄에서 `%[2]s` 값을 반환해서 탐색 전체가 끝나요."}},
	protocol.Forgets: {like: "always-false", headline: resultIsLost, fact: Text{
		"`%s` becomes %s on line %s, and later line %s changes it back.",
		"`%[1]s` 값이 %[3]s번째 줄에서 %[2]s가 되는데, 나중에 %[4]s번째 줄이 다시 덮어써요."}},
	protocol.IgnoresTrue: {like: "always-false", headline: resultIsLost, fact: Text{
		"In try %s the key fits and line %s returns true, but that never becomes the answer.",
		"%s번째 시도에서 열쇠가 맞고 %s번째 줄이 true를 반환하는데, 그 값이 답으로 이어지지 않아요."}},
	protocol.IgnoresFalse: {like: "ignores-collisions", headline: resultIsLost, fact: Text{
		"Line %s returns false in this try, and line %s makes no use of that.",
		"이 시도에서 %s번째 줄이 false를 반환하는데, %s번째 줄은 그 값을 쓰지 않아요."}},
	protocol.Shadows: {like: "reads-the-example", headline: Text{"a global does not get this case’s value", "전역 변수에 이 케이스의 값이 들어가지 않아요"}, fact: Text{
		"Line %[2]s uses the `%[1]s` of line %[3]s, which this call of solution never sets.",
		"%[2]s번째 줄이 쓰는 `%[1]s` 변수는 %[3]s번째 줄의 것인데, solution이 도는 동안 한 번도 대입되지 않아요."}},

	protocol.SharedRows: {like: "shared-rows", headline: Text{"all rows are one list", "모든 행이 같은 배열이에요"}, fact: Text{
		"The rows of `%s` are one and the same, so line %s writes to all of them at once.",
		"`%s`의 행들이 같은 배열 하나를 가리켜서, %s번째 줄이 모든 행을 한꺼번에 바꿔요."}},
	protocol.Mirrors: {like: "transposes", headline: Text{"the key is mirrored", "열쇠가 뒤집혀요"}, fact: Text{
		"What line %s reads from `%s` is a mirror image of the key, which no turn gives.",
		"%s번째 줄이 `%s`에서 읽는 모양은 열쇠의 거울상이에요. 회전으로는 나올 수 없어요."}},
	protocol.Garbles: {like: "turns-in-place", headline: notATurn, fact: Text{
		"What line %s reads from `%s` is none of the key’s four turns.",
		"%s번째 줄이 `%s`에서 읽는 모양은 열쇠의 네 회전 중 어느 것도 아니에요."}},
	protocol.Resizes: {like: "fixed-size-buffer", headline: notATurn, fact: Text{
		"Line %[1]s first reads the key from `%[2]s`, but later that is %[3]s×%[3]s.",
		"%[1]s번째 줄이 읽는 `%[2]s`에 처음에는 열쇠가 있는데, 나중에는 %[3]s×%[3]s 배열이 들어 있어요."}},
	protocol.MissesTurn: {like: "misses-a-turn", headline: turnIsMissing, fact: Text{
		"The key fits at %[2]s°, and no try turns it that way (%[1]s tried).",
		"열쇠는 %[2]s°에서 맞는데, 시도 %[1]s번 중에 그렇게 돌린 적이 없어요."}},
	protocol.TurnsAway: {like: "misses-a-turn", headline: turnIsMissing, fact: Text{
		"The key gets to row %s, column %s, but never in the turn that fits there.",
		"열쇠가 (%s, %s)에 놓이기는 하지만, 그 자리에 맞는 방향인 적은 없어요."}},
	protocol.FewTurns: {like: "misses-a-turn", headline: turnIsMissing, fact: Text{
		"The loop on line %s ends after round %s, and the key has 4 turns.",
		"%s번째 줄의 반복문은 %s번만 도는데, 열쇠의 방향은 4가지예요."}},

	protocol.FallsShort: {like: "no-negative-offsets", headline: shortReach},
	protocol.SkipsPlace: {like: "row-for-column", headline: Text{"a place is left out", "빠진 위치가 있어요"}, fact: Text{
		"The key fits at row %s, column %s, and is never put there in that turn.",
		"열쇠는 (%s, %s)에서 맞는데, 그 방향으로 그 자리에 놓아 본 적이 없어요."}},
	protocol.FewOffsets: {like: "no-negative-offsets", headline: shortReach, fact: Text{
		"The loop on line %s never gets past round %s, and the key touches the lock at %s offsets in each direction.",
		"%s번째 줄의 반복문은 많아야 %s번 도는데, 열쇠가 자물쇠와 겹치는 위치는 가로세로 각각 %s가지예요."}},

	protocol.Tangles: {like: "row-for-column", headline: Text{"the indexes are mixed up", "인덱스가 섞였어요"}, fact: Text{
		"In one try, line %s pairs both `%s` and `%s` with `%s`.",
		"한 번의 시도에서 %s번째 줄이 `%s`, `%s` 두 칸을 모두 `%s` 한 칸에 대응시켜요."}},
	protocol.Wraps: {like: "negative-index-wraps", headline: Text{"a negative index wraps around", "음수 인덱스가 반대쪽을 가리켜요"}, fact: Text{
		"Line %s uses `%s`, which is `%s`, on the far side.",
		"%s번째 줄이 쓰는 `%s` 칸은 반대쪽 끝에 있는 `%s` 칸이에요."}},
	protocol.Overwrites: {like: "key-overwrites-lock", headline: Text{"the key overwrites the lock", "열쇠가 자물쇠를 덮어써요"}, fact: Text{
		"Line %s assigns to `%s` without reading it, and a bump of the lock was there.",
		"%s번째 줄이 `%s` 칸을 읽지 않고 대입하는데, 그 칸에는 자물쇠의 돌기가 있었어요."}},
	protocol.LockIsWrong: {like: "window-uses-key-size", headline: Text{"only part of the lock is copied", "자물쇠가 일부만 복사돼요"}, fact: Text{
		"Line %s copies the lock but never gets to `%s`, where a bump belongs.",
		"%s번째 줄이 자물쇠를 복사하면서, 돌기가 들어가야 할 `%s` 칸에는 닿지 않아요."}},
	protocol.Apart: {like: "window-misplaced", headline: Text{"the key and the lock are on different grids", "열쇠와 자물쇠가 서로 다른 배열에 놓여요"}, fact: Text{
		"Line %s writes the key to one grid, and line %s writes the lock to another.",
		"%s번째 줄은 열쇠를 한 배열에 쓰고, %s번째 줄은 자물쇠를 다른 배열에 써요."}},
	protocol.IgnoresLock: {like: "reads-the-example", headline: Text{"the lock is never used", "자물쇠를 쓰지 않아요"}, fact: Text{
		"solution takes nothing from `%s` but its size.",
		"solution이 `%s`에서 크기만 읽고 칸은 하나도 읽지 않아요."}},
	protocol.LeftOver: {like: "board-not-restored", headline: notClean, fact: Text{
		"When this try begins, `%s` still has what line %s wrote in an earlier one.",
		"이 시도를 시작할 때 `%s` 칸에, 앞 시도에서 %s번째 줄이 쓴 값이 남아 있어요."}},
	protocol.CarriesOver: {like: "board-not-restored", headline: notClean, fact: Text{
		"`%s` is still %s from an earlier try. Line %s sets it, but not for each try.",
		"`%s`에 앞 시도의 값(%s)이 남아 있어요. %s번째 줄의 초기화가 시도마다 실행되지 않아요."}},

	protocol.LooksAstray: {like: "window-misplaced", headline: Text{"a cell outside the lock is checked", "자물쇠 밖의 칸을 검사해요"}, fact: Text{
		"Line %s reads `%s`, but the lock lies from `%s` to `%s`.",
		"%s번째 줄이 `%s` 칸을 읽는데, 자물쇠는 `%s`부터 `%s`까지예요."}},
	protocol.LooksAtPart: {like: "window-uses-key-size", headline: Text{"only part of the lock is checked", "자물쇠의 일부만 검사해요"}, fact: Text{
		"Line %s reads from `%s` to `%s`, but the lock lies from `%s` to `%s`.",
		"%s번째 줄은 `%s`부터 `%s`까지 읽는데, 자물쇠는 `%s`부터 `%s`까지예요."}},
	protocol.AcceptsEarly: {like: "counts-after-collision", headline: Text{"a try is accepted too early", "다 확인하기 전에 통과시켜요"}, fact: Text{
		"Line %s returns true while the loop on line %s is still running.",
		"%[2]s번째 줄의 반복문이 끝나기 전에 %[1]s번째 줄이 true를 반환해요."}},
	protocol.MissesGap: {like: "overlap-only", headline: gapPasses, fact: Text{
		"The groove at `%s` stays empty, and this try is accepted all the same.",
		"`%s` 자리의 홈이 비어 있는데도 이 시도가 통과해요."}},
	protocol.MissesClash: {like: "ignores-collisions", headline: clashPasses, fact: Text{
		"Two bumps meet at `%s`, and this try is accepted all the same.",
		"`%s` 자리에서 돌기끼리 부딪히는데도 이 시도가 통과해요."}},
	protocol.PassesGap: {like: "ignores-gaps", headline: gapPasses, fact: Text{
		"Line %s reads `%s`, where a groove stays empty, and the try is still accepted.",
		"%s번째 줄이 홈이 비어 있는 `%s` 칸을 읽고도 이 시도를 통과시켜요."}},
	protocol.PassesClash: {like: "ignores-collisions", headline: clashPasses, fact: Text{
		"Line %s reads `%s`, where two bumps meet, and the try is still accepted.",
		"%s번째 줄이 돌기끼리 부딪히는 `%s` 칸을 읽고도 이 시도를 통과시켜요."}},
	protocol.JumpsAtClash: {like: "counts-after-collision", headline: clashPasses, fact: Text{
		"Two bumps meet at `%[3]s`. Line %[1]s runs `%[2]s` there, and the try is still accepted.",
		"`%[3]s` 칸에서 돌기끼리 부딪혀요. %[1]s번째 줄의 `%[2]s` 뒤에도 이 시도는 통과해요."}},
	protocol.RejectsFit: {like: "always-false", headline: fitFails, fact: Text{
		"Try %s has the key where it fits, and the answer is still false.",
		"%s번째 시도에서 열쇠가 맞는 자리에 놓이는데도 답은 false예요."}},
	protocol.RejectsAtLine: {like: "outside-collides", headline: fitFails, fact: Text{
		"Try %s has the key where it fits, but line %s gives `%s`.",
		"%s번째 시도에서 열쇠가 맞는 자리에 놓이는데, %s번째 줄에서 `%s` 값이 나와요."}},
	protocol.Accepts: {like: "ignores-collisions", headline: Text{"a misfit is accepted", "맞지 않는 배치가 통과해요"}, fact: Text{
		"Line %s makes the answer true in try %s, but this key fits nowhere.",
		"%[2]s번째 시도에서 %[1]s번째 줄이 답을 true로 정하는데, 이 열쇠는 어디에도 맞지 않아요."}},
}
