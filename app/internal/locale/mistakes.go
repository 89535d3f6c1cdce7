package locale

import "example.com/lockkey/solver/diagnose"

// The list of classic mistakes.
var (
	Mistakes     = Text{"Classic mistakes", "흔한 실수"}
	MistakesHint = Text{"each with a smallest counterexample", "실수마다 가장 작은 반례가 있습니다"}
	Open         = Text{"Open", "열기"}
)

// MistakeWords describe a classic mistake.
type MistakeWords struct{ Name, Does, LookFor Text }

// Mistake returns the words for one.
func Mistake(m diagnose.Mistake) MistakeWords { return mistakes[m.Name] }

var (
	wholeRange = Text{
		"The loops that move the key. Row and column both run from −(M−1) to N−1: that is N+M−1 offsets each.",
		"열쇠를 이동하는 반복문. 행과 열 모두 −(M−1)부터 N−1까지, 각각 N+M−1가지를 돌아야 합니다.",
	}
	rightTurn = Text{
		"The turn. It is new[c][M−1−r] = key[r][c]; without the M−1− it mirrors.",
		"회전 식. new[c][M−1−r] = key[r][c]여야 하고, M−1−가 빠지면 뒤집기가 됩니다.",
	}
)

var mistakes = map[string]MistakeWords{
	"no-negative-offsets": {
		Text{"No negative offsets", "음수 위치 누락"},
		Text{"The key never hangs over the top or the left edge.", "열쇠를 위쪽이나 왼쪽 밖으로는 내보내지 않습니다."},
		wholeRange,
	},
	"no-overhang": {
		Text{"No overhang", "자물쇠 안에서만 이동"},
		Text{"The key is only tried where all of it lies on the lock.", "열쇠 전체가 자물쇠 안에 들어가는 위치만 시도합니다."},
		wholeRange,
	},
	"far-edge-short": {
		Text{"One short at the far edge", "끝이 한 칸 모자람"},
		Text{"The offsets stop at N−2, one before the lock’s last row or column.", "이동이 N−2에서 끝나 마지막 행이나 열에 닿지 못합니다."},
		Join(" ", wholeRange, Text{"Look for a < that should be ≤.", "≤여야 할 곳에 <를 쓰지 않았는지 보세요."}),
	},
	"near-edge-short": {
		Text{"One short at the near edge", "시작이 한 칸 모자람"},
		Text{"The offsets start at −(M−2), one too late.", "이동이 −(M−2)에서 한 칸 늦게 시작합니다."},
		Join(" ", wholeRange, Text{"A padded board needs a margin of M−1.", "보드를 확장한다면 여백이 M−1은 되어야 합니다."}),
	},
	"range-uses-key-size": {
		Text{"Range by the key’s size", "이동 범위에 열쇠 크기 사용"},
		Text{"The offsets stop at M−1, so the far part of a larger lock is never reached.", "이동이 M−1에서 끝나, 자물쇠가 더 크면 먼 쪽에 닿지 못합니다."},
		Join(" ", wholeRange, Text{"Look for the key’s length where the lock’s belongs.", "자물쇠의 길이를 쓸 곳에 열쇠의 길이를 쓰지 않았는지 보세요."}),
	},
	"window-uses-key-size": {
		Text{"Check by the key’s size", "검사 범위에 열쇠 크기 사용"},
		Text{"Only the lock’s top-left M×M cells are checked.", "자물쇠의 왼쪽 위 M×M 칸만 검사합니다."},
		Text{"The loops that check the lock. They have to cover N×N cells, not M×M.", "자물쇠를 검사하는 반복문. M×M이 아니라 N×N 칸을 모두 봐야 합니다."},
	},
	"no-turns": {
		Text{"No turns", "회전 누락"},
		Text{"The key is only tried as it is given.", "열쇠를 주어진 방향으로만 시도합니다."},
		Text{"Whether the turned key is used at all: a function that returns it does nothing unless the result is assigned.", "회전한 열쇠를 실제로 쓰는지. 함수가 반환한 결과를 변수에 대입하지 않으면 회전되지 않습니다."},
	},
	"misses-a-turn": {
		Text{"A turn left out", "회전 하나 누락"},
		Text{"Only three of the four turns are tried.", "네 방향 중 세 방향만 시도합니다."},
		Text{"The loop over the turns. It takes four searches, one of them with the key as it is given.", "회전 반복문. 처음 방향을 포함해 네 번 탐색해야 합니다."},
	},
	"transposes": {
		Text{"Transposing for turning", "회전 대신 전치"},
		Text{"Rows and columns are swapped, which mirrors the key and does not turn it.", "행과 열만 맞바꿔서, 열쇠가 회전하지 않고 뒤집힙니다."},
		rightTurn,
	},
	"allows-mirror": {
		Text{"Mirror images allowed", "뒤집기 허용"},
		Text{"The flipped key is tried too.", "뒤집은 열쇠도 시도합니다."},
		Text{"A flip, reverse or transpose that is searched by itself. Only the four turns are allowed.", "뒤집거나 전치한 열쇠로도 탐색하는 부분. 네 방향의 회전만 허용됩니다."},
	},
	"turns-in-place": {
		Text{"Turning in place", "제자리 회전"},
		Text{"The turn writes into the array that it still reads, which garbles the key.", "읽고 있는 배열에 회전 결과를 덮어써서 열쇠가 망가집니다."},
		Text{"The turn. It needs a new array; an assignment or a shallow copy still shares the rows.", "회전 함수. 새 배열이 필요합니다. 대입이나 얕은 복사로는 행이 그대로 공유됩니다."},
	},
	"shared-rows": {
		Text{"Shared rows", "행 공유"},
		Text{"All rows of the turned key are one and the same list.", "회전한 열쇠의 모든 행이 같은 리스트입니다."},
		Text{"[[0]*M]*M in Python, or Array(M).fill([…]) in JavaScript. Make each row on its own.", "Python의 [[0]*M]*M, JavaScript의 Array(M).fill([…]). 행을 하나씩 따로 만드세요."},
	},
	"board-not-restored": {
		Text{"Board not restored", "보드 복구 누락"},
		Text{"The key is added to the board and never taken off again.", "보드에 더한 열쇠를 다시 빼지 않습니다."},
		Text{"What happens after a try fails. Subtract the key again, or start each try from a deep copy.", "시도가 실패한 뒤의 처리. 열쇠를 다시 빼거나, 매번 깊은 복사본에서 시작하세요."},
	},
	"ignores-collisions": {
		Text{"Collisions ignored", "충돌 무시"},
		Text{"A bump on a bump passes for a filled cell.", "돌기끼리 부딪힌 칸도 채워진 것으로 칩니다."},
		Text{"The test of a cell. Its sum must be exactly 1: a test for 0 alone, or an OR, lets a 2 through.", "칸을 검사하는 조건. 합이 정확히 1이어야 합니다. 0인지만 보거나 OR를 쓰면 2가 통과합니다."},
	},
	"counts-after-collision": {
		Text{"Counting after a collision", "충돌 뒤에도 개수만 비교"},
		Text{"A collision ends the loop, but the try still passes if enough grooves were filled by then.", "충돌하면 반복은 멈추지만, 그때까지 홈을 다 채웠으면 성공으로 칩니다."},
		Text{"The break at a collision. It has to fail the whole try, not just skip to comparing the count.", "충돌했을 때의 break. 개수 비교로 넘어가지 말고 그 시도 전체를 실패로 처리해야 합니다."},
	},
	"bounding-box-only": {
		Text{"Only around the grooves", "홈 주변만 검사"},
		Text{"Only the box around the grooves is compared, so collisions beyond it go unseen.", "홈을 감싸는 사각형만 비교해서 그 밖의 충돌을 놓칩니다."},
		Text{"Where the grooves’ shape is cut out and matched. The key’s other bumps must miss the lock too.", "홈 모양만 잘라 비교하는 부분. 열쇠의 나머지 돌기도 자물쇠와 부딪히면 안 됩니다."},
	},
	"overlap-only": {
		Text{"Only under the key", "겹친 부분만 검사"},
		Text{"Grooves that the key does not cover go unseen.", "열쇠가 덮지 않은 홈을 놓칩니다."},
		Text{"The test for success. Look at the whole lock, or compare the grooves filled with all there are.", "성공을 판정하는 부분. 자물쇠 전체를 보거나, 채운 홈의 수를 전체 홈의 수와 비교하세요."},
	},
	"outside-collides": {
		Text{"The outside collides", "바깥도 충돌로 처리"},
		Text{"A bump outside the lock fails the try.", "자물쇠 밖으로 나간 돌기 때문에 실패로 칩니다."},
		Text{"The bounds check. A cell off the lock is skipped; it is no failure.", "범위 검사. 자물쇠 밖의 칸은 실패가 아니라 건너뛰어야 합니다."},
	},
	"no-grooves-fails": {
		Text{"No grooves, no answer", "홈 없는 자물쇠 처리 누락"},
		Text{"A lock without grooves gets false, or a crash.", "홈이 없는 자물쇠에서 false를 반환하거나 오류가 납니다."},
		Text{"Code that takes the first groove, or their least and greatest index. With none, return true at once.", "첫 번째 홈이나 홈의 최소·최대 좌표를 구하는 부분. 홈이 없으면 바로 true를 반환하세요."},
	},
}
