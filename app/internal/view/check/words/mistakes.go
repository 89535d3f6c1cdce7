package words

import (
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver/diagnose"
)

// The list of common mistakes.
var (
	Mistakes     = Text{"Common mistakes", "흔한 실수"}
	MistakesHint = Text{"each with a small counterexample", "실수마다 작은 반례가 하나씩 있어요"}
	Open         = Text{"Open", "불러오기"}
)

// MistakeWords describe a common mistake.
type MistakeWords struct {
	Duty                protocol.Duty // the one that it breaks
	Name, Does, LookFor Text
}

// Duties says what every right solution does.
var Duties = map[protocol.Duty]Text{
	protocol.Turning:   {"Turn the key all four ways", "열쇠를 네 방향으로 돌리기"},
	protocol.Moving:    {"Move it over every offset", "모든 위치로 옮기기"},
	protocol.Laying:    {"Lay it on the lock", "자물쇠에 겹치기"},
	protocol.Cleaning:  {"Start each try clean", "시도마다 새로 시작하기"},
	protocol.Judging:   {"Judge every cell of the lock", "자물쇠의 모든 칸 판정하기"},
	protocol.Answering: {"Return the answer", "답 반환하기"},
}

// Mistake returns the words that describe a mistake.
func Mistake(m diagnose.Mistake) MistakeWords { return mistakes[m.Name] }

var (
	wholeRange = Text{
		"The loops that move the key. Row and column both run from −(M−1) to N−1: that is N+M−1 offsets each.",
		"열쇠를 이동하는 반복문. 행과 열 모두 −(M−1)부터 N−1까지, 각각 N+M−1가지를 돌아야 해요.",
	}
	rightTurn = Text{
		"The rotation. It is new[c][M−1−r] = key[r][c]; without the M−1− it mirrors.",
		"회전 식. new[c][M−1−r] = key[r][c]여야 하고, M−1−가 빠지면 뒤집기가 돼요.",
	}
)

var mistakes = map[string]MistakeWords{
	"no-negative-offsets": {
		protocol.Moving,
		Text{"No negative offsets", "음수 위치 누락"},
		Text{"The key is kept from hanging over the top edge, the left edge, or both.", "열쇠가 위쪽과 왼쪽 중 적어도 한쪽 밖으로는 나가지 못해요."},
		wholeRange,
	},
	"no-overhang": {
		protocol.Moving,
		Text{"No overhang", "자물쇠 안에서만 이동"},
		Text{"The key is only tried where all of it lies on the lock.", "열쇠 전체가 자물쇠 안에 들어가는 위치만 시도해요."},
		wholeRange,
	},
	"far-edge-short": {
		protocol.Moving,
		Text{"One short at the far edge", "끝이 한 칸 모자람"},
		Text{"The offsets stop at N−2, one before the lock’s last row or column.", "이동이 N−2에서 끝나 마지막 행이나 열에 닿지 못해요."},
		locale.Join(" ", wholeRange, Text{"Look for a < that should be ≤, or a range that lacks its + 1.", "≤여야 할 곳에 <를 썼거나 range에서 + 1을 빠뜨리지 않았는지 보세요."}),
	},
	"near-edge-short": {
		protocol.Moving,
		Text{"One short at the near edge", "시작이 한 칸 모자람"},
		Text{"The offsets start at −(M−2), one too late.", "이동이 −(M−2)에서 한 칸 늦게 시작해요."},
		locale.Join(" ", wholeRange, Text{"A padded board needs a margin of M−1.", "보드를 확장한다면 여백이 M−1은 되어야 해요."}),
	},
	"both-edges-short": {
		protocol.Moving,
		Text{"One short at both edges", "양쪽 끝이 한 칸씩 모자람"},
		Text{"The offsets run from −(M−2) to N−2, so an overlap of one row or column is never tried.", "이동 범위가 −(M−2)부터 N−2까지라, 한 줄만 겹치는 위치를 시도하지 않아요."},
		wholeRange,
	},
	"fixed-padding": {
		protocol.Moving,
		Text{"Fixed padding", "여백 크기 고정"},
		Text{"The key hangs over the lock by one or two cells at most, whatever its size.", "열쇠 크기와 상관없이 자물쇠 밖으로 한두 칸까지만 내보내요."},
		Text{"The margin around the lock. It has to be at least M−1 on every side.", "자물쇠 둘레의 여백. 사방으로 M−1칸 이상이어야 해요."},
	},
	"range-uses-key-size": {
		protocol.Moving,
		Text{"Range uses the key’s size", "이동 범위에 열쇠 크기 사용"},
		Text{"The offsets stop at M−1, so the far part of a larger lock is never reached.", "이동이 M−1에서 끝나, 자물쇠가 더 크면 먼 쪽에 닿지 못해요."},
		locale.Join(" ", wholeRange, Text{"Look for the key’s length where the lock’s belongs.", "자물쇠의 길이를 쓸 곳에 열쇠의 길이를 쓰지 않았는지 보세요."}),
	},
	"row-for-column": {
		protocol.Moving,
		Text{"Row offset used for the column", "열에도 행 오프셋 사용"},
		Text{"The key moves only along the diagonal.", "열쇠가 대각선으로만 움직여요."},
		Text{"The line that lays the key down. One offset goes with the row and the other with the column.", "열쇠를 올리는 줄. board[x+i][x+j]처럼 같은 오프셋을 두 번 쓰지 않았는지 보세요."},
	},
	"negative-index-wraps": {
		protocol.Laying,
		Text{"Negative indexes wrap round", "음수 인덱스가 반대편을 가리킴"},
		Text{"A bump above or left of the lock lands on its far side, as lock[-1] does in Python.", "자물쇠 위나 왼쪽으로 나간 돌기가 Python의 lock[-1]처럼 반대편 칸에 닿아요."},
		Text{"The bounds check. It needs 0 ≤ index as well as index < N, for rows and for columns.", "범위 검사. 행과 열 모두 N보다 작은지뿐 아니라 0 이상인지도 봐야 해요."},
	},
	"no-turns": {
		protocol.Turning,
		Text{"No rotation", "회전 누락"},
		Text{"The key is only tried as it is given.", "열쇠를 주어진 방향으로만 시도해요."},
		Text{"Whether the rotated key is used at all: a function that returns it does nothing unless the result is assigned.", "회전한 열쇠를 실제로 쓰는지. 함수가 반환한 결과를 변수에 대입하지 않으면 회전되지 않아요."},
	},
	"one-turn-only": {
		protocol.Turning,
		Text{"Only one rotation", "한 방향만 시도"},
		Text{"The key is rotated, but every search uses the same rotation.", "열쇠를 회전하기는 하지만 매번 같은 방향으로 탐색해요."},
		Text{"Whether each pass rotates the previous result and not the original key, and whether return false is inside the loop.", "원본이 아니라 직전 결과를 회전하는지, return false가 회전 반복문 안에 들어가 있지는 않은지 보세요."},
	},
	"two-turns-only": {
		protocol.Turning,
		Text{"Only two rotations", "두 방향만 시도"},
		Text{"Only the key as given and one rotation of it are tried.", "처음 방향과 다른 한 방향만 시도해요."},
		Text{"Whether each pass rotates the previous result, by exactly 90°, and whether the loop runs four times.", "직전 결과를 정확히 90°씩 회전하는지, 반복이 네 번 도는지 보세요."},
	},
	"misses-a-turn": {
		protocol.Turning,
		Text{"A rotation left out", "회전 하나 누락"},
		Text{"Only three of the four rotations are tried.", "네 방향 중 세 방향만 시도해요."},
		Text{"The loop over the rotations. It takes four searches, one of them with the key as it is given.", "회전 반복문. 처음 방향을 포함해 네 번 탐색해야 해요."},
	},
	"transposes": {
		protocol.Turning,
		Text{"Transposed, not rotated", "회전 대신 전치"},
		Text{"Rows and columns are swapped, which mirrors the key and does not rotate it.", "행과 열만 맞바꿔서, 열쇠가 회전하지 않고 뒤집혀요."},
		rightTurn,
	},
	"allows-mirror": {
		protocol.Turning,
		Text{"Mirror images allowed", "뒤집기 허용"},
		Text{"The flipped key is tried too.", "뒤집은 열쇠도 시도해요."},
		Text{"A flip, reverse or transpose that is searched by itself. Only the four rotations are allowed.", "뒤집거나 전치한 열쇠로도 탐색하는 부분. 네 방향의 회전만 허용돼요."},
	},
	"turns-in-place": {
		protocol.Turning,
		Text{"Rotating in place", "제자리 회전"},
		Text{"The rotation writes into the array that it still reads, which garbles the key.", "읽고 있는 배열에 회전 결과를 덮어써서 열쇠가 망가져요."},
		Text{"The rotation. It needs a new array; an assignment or a shallow copy still shares the rows.", "회전 함수. 새 배열이 필요해요. 대입이나 얕은 복사로는 행이 그대로 공유돼요."},
	},
	"shared-rows": {
		protocol.Turning,
		Text{"Shared rows", "행 공유"},
		Text{"All rows of the rotated key are one and the same list.", "회전한 열쇠의 모든 행이 같은 리스트예요."},
		Text{"[[0]*M]*M in Python, or Array(M).fill([…]) in JavaScript. Make each row on its own.", "Python의 [[0]*M]*M, JavaScript의 Array(M).fill([…]). 행을 하나씩 따로 만드세요."},
	},
	"outer-ring-only": {
		protocol.Turning,
		Text{"Only the outer ring rotates", "바깥 테두리만 회전"},
		Text{"The inside of the key stays as it was, which shows from M = 4 on.", "열쇠 안쪽은 회전하지 않아서 M이 4 이상이면 틀려요."},
		Text{"The rotation. Going ring by ring takes a loop over all M/2 rings.", "회전 함수. 테두리 단위로 돌린다면 M/2개의 테두리를 모두 돌려야 해요."},
	},
	"fixed-size-buffer": {
		protocol.Turning,
		Text{"Size fixed at 3", "크기를 3으로 고정"},
		Text{"The code works only for a 3×3 key like the example’s.", "예제처럼 열쇠가 3×3일 때만 제대로 동작해요."},
		Text{"An array with three rows, or a 2 or 3 where the key’s size belongs. The rotation is the usual place.", "행이 3개뿐인 배열이나, 열쇠 크기 대신 적은 2나 3. 주로 회전 함수에 있어요."},
	},
	"board-not-restored": {
		protocol.Cleaning,
		Text{"Board not restored", "보드 복구 누락"},
		Text{"The key is added to the board and never taken off again.", "보드에 더한 열쇠를 다시 빼지 않아요."},
		Text{"What happens after a try fails. Subtract the key again, or start each try from a deep copy.", "시도가 실패한 뒤의 처리. 열쇠를 다시 빼거나, 매번 깊은 복사본에서 시작하세요."},
	},
	"key-overwrites-lock": {
		protocol.Laying,
		Text{"Key overwrites the lock", "열쇠가 자물쇠를 덮어씀"},
		Text{"The key’s cells replace the lock’s, so collisions vanish and the key’s zeros make gaps.", "열쇠 값을 보드에 대입해서, 충돌은 사라지고 열쇠의 0은 빈 홈이 돼요."},
		Text{"The line that lays the key down. It needs += and not =.", "열쇠를 올리는 줄. =가 아니라 +=여야 해요."},
	},
	"window-uses-key-size": {
		protocol.Judging,
		Text{"Check uses the key’s size", "검사 범위에 열쇠 크기 사용"},
		Text{"Only the lock’s top-left M×M cells are checked.", "자물쇠의 왼쪽 위 M×M 칸만 검사해요."},
		Text{"The loops that check the lock. They have to cover N×N cells, not M×M.", "자물쇠를 검사하는 반복문. M×M이 아니라 N×N 칸을 모두 봐야 해요."},
	},
	"window-misplaced": {
		protocol.Judging,
		Text{"Checking the wrong area", "검사 위치가 어긋남"},
		Text{"The lock is put at one offset on the board and checked at another.", "보드에서 자물쇠를 놓은 위치와 검사하는 위치가 달라요."},
		Text{"The offset where the lock is copied in and the one where the check starts. They must be the same.", "자물쇠를 복사해 넣는 오프셋과 검사를 시작하는 오프셋. 둘이 같아야 해요."},
	},
	"ignores-collisions": {
		protocol.Judging,
		Text{"Collisions ignored", "충돌 무시"},
		Text{"A bump on a bump passes for a filled cell.", "돌기끼리 부딪힌 칸도 채워진 것으로 쳐요."},
		Text{"The test of a cell. Its sum must be exactly 1: a test for 0 alone, or an OR, lets a 2 through.", "칸을 검사하는 조건. 합이 정확히 1이어야 해요. 0인지만 보거나 OR를 쓰면 2가 통과해요."},
	},
	"ignores-gaps": {
		protocol.Judging,
		Text{"Gaps ignored", "빈 홈 무시"},
		Text{"Any try without a collision passes, even with grooves left empty.", "충돌만 없으면 홈이 비어 있어도 성공으로 쳐요."},
		Text{"The test of a cell. Its sum must be exactly 1: a test for 2 alone lets a 0 through.", "칸을 검사하는 조건. 합이 정확히 1이어야 해요. 2인지만 보면 0이 통과해요."},
	},
	"checks-the-sum": {
		protocol.Judging,
		Text{"Checking only the total", "전체 합만 검사"},
		Text{"The lock’s cells are added up, so a collision makes up for a gap.", "자물쇠 칸의 합만 봐서 충돌(2)과 빈 홈(0)이 상쇄돼요."},
		Text{"A comparison with N×N. Each cell has to be 1 by itself.", "합을 N×N과 비교하는 부분. 칸 하나하나가 1인지 봐야 해요."},
	},
	"counts-after-collision": {
		protocol.Judging,
		Text{"Counting after a collision", "충돌 뒤에도 개수만 비교"},
		Text{"A collision ends the loop, but the try still passes if enough grooves were filled by then.", "충돌하면 반복은 멈추지만, 그때까지 홈을 다 채웠으면 성공으로 쳐요."},
		Text{"The break at a collision. It has to fail the whole try, not just skip to comparing the count.", "충돌했을 때의 break. 개수 비교로 넘어가지 말고 그 시도 전체를 실패로 처리해야 해요."},
	},
	"bounding-box-only": {
		protocol.Judging,
		Text{"Only around the grooves", "홈 주변만 검사"},
		Text{"Only the box around the grooves is compared, so collisions beyond it go unseen.", "홈을 감싸는 사각형만 비교해서 그 밖의 충돌을 놓쳐요."},
		Text{"Where the grooves’ shape is cut out and matched. The key’s other bumps must miss the lock too.", "홈 모양만 잘라 비교하는 부분. 열쇠의 나머지 돌기도 자물쇠와 부딪히면 안 돼요."},
	},
	"overlap-only": {
		protocol.Judging,
		Text{"Only under the key", "겹친 부분만 검사"},
		Text{"Grooves that the key does not cover go unseen.", "열쇠가 덮지 않은 홈을 놓쳐요."},
		Text{"The test for success. Look at the whole lock, or compare the grooves filled with the total.", "성공을 판정하는 부분. 자물쇠 전체를 보거나, 채운 홈의 수를 전체 홈의 수와 비교하세요."},
	},
	"outside-collides": {
		protocol.Judging,
		Text{"Bumps outside rejected", "바깥도 충돌로 처리"},
		Text{"A bump outside the lock fails the try.", "자물쇠 밖으로 나간 돌기 때문에 실패로 쳐요."},
		Text{"The bounds check. A cell off the lock must be skipped, not counted as a failure.", "범위 검사. 자물쇠 밖의 칸은 실패가 아니라 건너뛰어야 해요."},
	},
	"ambiguous-cell-codes": {
		protocol.Laying,
		Text{"Two cells share a code", "서로 다른 칸이 같은 값이 됨"},
		Text{"Row and column are joined into one value, so that (1, 11) and (11, 1) become the same cell.", "행과 열을 값 하나로 합치면서 (1, 11)과 (11, 1) 같은 두 칸이 구분되지 않아요."},
		Text{"A key such as f\"{r}{c}\" or r * 10 + c. Use a pair, a separator, or a base larger than any column.", "f\"{r}{c}\"나 r * 10 + c 같은 식. 튜플이나 구분자를 쓰거나, 어떤 열 번호보다도 큰 수를 곱하세요."},
	},
	"rows-in-32-bits": {
		protocol.Laying,
		Text{"Rows in 32 bits", "한 행을 32비트에 저장"},
		Text{"A padded row has up to 58 cells, and a 32-bit mask loses some.", "확장한 보드의 한 행은 최대 58칸이라 32비트에 다 들어가지 않아요."},
		Text{"Shifts of an int. Use 64 bits: long and 1L, long long and 1LL, or BigInt.", "int를 시프트하는 부분. long과 1L, long long과 1LL, BigInt처럼 64비트를 쓰세요."},
	},
	"no-grooves-fails": {
		protocol.Answering,
		Text{"Lock without grooves", "홈 없는 자물쇠 처리 누락"},
		Text{"A lock without grooves gets false, or a crash.", "홈이 없는 자물쇠에서 false를 반환하거나 오류가 나요."},
		Text{"Code that takes the first groove, or their smallest and largest index. With none, return true at once.", "첫 번째 홈이나 홈의 최소·최대 좌표를 구하는 부분. 홈이 없으면 바로 true를 반환하세요."},
	},
	"no-bumps-fails": {
		protocol.Answering,
		Text{"Key without bumps", "돌기 없는 열쇠 처리 누락"},
		Text{"A key without bumps causes a crash or a wrong answer.", "돌기가 없는 열쇠에서 오류가 나거나 답이 틀려요."},
		Text{"Code that takes the first bump, or their smallest and largest index. Such a key opens only a lock without grooves.", "첫 번째 돌기나 돌기의 최소·최대 좌표를 구하는 부분. 돌기가 없으면 홈이 없는 자물쇠만 열려요."},
	},
	"always-true": {
		protocol.Answering,
		Text{"Always true", "항상 true"},
		Text{"Every lock opens.", "어떤 자물쇠든 열린다고 답해요."},
		Text{"A check that cannot fail: a loop over an empty range, a flag that is never cleared, or the template’s answer = true.", "실패할 수 없는 검사. 한 번도 돌지 않는 반복문, 바뀌지 않는 플래그, 기본 코드의 answer = true를 확인하세요."},
	},
	"always-false": {
		protocol.Answering,
		Text{"Always false", "항상 false"},
		Text{"No lock with grooves ever opens.", "홈이 있는 자물쇠는 하나도 열지 못해요."},
		Text{"A check that cannot pass: it may take in the padding, run before the key is laid down, or have its result dropped.", "통과할 수 없는 검사. 여백까지 검사하거나, 열쇠를 올리기 전에 검사하거나, 결과를 버리고 있지 않은지 보세요."},
	},
	"no-return-false": {
		protocol.Answering,
		Text{"Missing return false", "return false 누락"},
		Text{"When nothing fits, the function ends without an answer.", "맞는 배치가 없으면 아무 값도 반환하지 않고 끝나요."},
		Text{"The end of solution. After the last loop it has to return false.", "solution의 끝. 반복문이 다 끝나면 false를 반환해야 해요."},
	},
	"reads-the-example": {
		protocol.Cleaning,
		Text{"Reading the sample’s key or lock", "예제의 key나 lock을 읽음"},
		Text{"A helper uses a top-level key or lock, left over from a test, in place of its argument.", "함수가 인자 대신, 테스트하려고 바깥에 선언한 key나 lock을 읽어요."},
		Text{"Helpers that mention key or lock without taking it as a parameter. Delete the sample, and the error will show where.", "key나 lock을 매개변수로 받지 않고 쓰는 함수. 예제 변수를 지우면 오류가 그 위치를 알려 줘요."},
	},
}
