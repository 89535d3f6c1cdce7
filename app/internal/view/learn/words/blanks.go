package words

import (
	"example.com/lockkey/app/internal/view/learn/lesson"
)

// BlankHint is the comment above a blank of the skeleton.
func BlankHint(blank int) Text { return blankWords[blank].hint }

func writingTask(t lesson.Task, a lesson.Answer) (prompt, reply Text) {
	words := blankWords[t.Index]
	return Text{"Blank %d. %s", "빈칸 %d. %s"}.With(t.Index+1, words.hint), replyTo(a, words.replies...)
}

// blankWords follows the order of lesson.Blanks and of their choices.
var blankWords = []struct {
	hint    Text
	replies []Text
}{{
	Text{"Where does the cell land after a turn?", "회전하면 이 칸은 어디로 갈까요?"},
	[]Text{
		{"That is the transpose: a mirror image, not a turn.", "이건 전치예요. 회전이 아니라 거울상이 돼요."},
		{"That overwrites `key` while reading it, and leaves `turned` empty.", "읽고 있는 `key`를 덮어쓰고, `turned`는 빈 채로 남아요."},
		{"Yes: (r, c) goes to (c, M−1−r), in a new array.", "맞아요. 새 배열의 (c, M−1−r)로 가요."},
	},
}, {
	Text{"Where on the board is the lock's cell (r, c)?", "자물쇠의 (r, c)는 보드의 어디일까요?"},
	[]Text{
		{"That starts in the padding. The lock lies in the middle of the board.", "이러면 여백부터 읽게 돼요. 자물쇠는 보드 한가운데에 있어요."},
		{"Yes: the lock starts `pad` cells down and `pad` cells to the right.", "맞아요. 자물쇠는 아래와 오른쪽으로 `pad`칸 떨어진 곳에서 시작해요."},
		{"That works only if the padding is M. See where `solution` puts the lock.", "여백이 M일 때만 맞아요. `solution`이 자물쇠를 어디에 놓는지 보세요."},
	},
}, {
	Text{"Which sums keep the lock shut?", "합이 어떨 때 안 열릴까요?"},
	[]Text{
		{"Yes: that rejects both a gap, 0, and a collision, 2.", "맞아요. 빈 홈(0)과 충돌(2)을 한 번에 걸러요."},
		{"That finds gaps, but lets a collision pass.", "빈 홈은 찾지만 충돌을 놓쳐요."},
		{"That finds collisions, but lets a gap pass.", "충돌은 찾지만 빈 홈을 놓쳐요."},
	},
}, {
	Text{"How much padding does the key need?", "여백은 몇 칸이 필요할까요?"},
	[]Text{
		{"Then the key can never hang over the edge.", "이러면 열쇠가 자물쇠 밖으로 나갈 수 없어요."},
		{"Then the key can hang over by one cell only, whatever its size.", "이러면 열쇠가 아무리 커도 한 칸밖에 못 나가요."},
		{"Yes: all but one row or column of the key may hang over.", "맞아요. 한 줄만 걸치고 나머지는 모두 밖으로 나갈 수 있어요."},
	},
}, {
	Text{"How many positions are there along one side?", "한 줄에 놓을 수 있는 위치는 몇 곳일까요?"},
	[]Text{
		{"That stops before the key can hang over the bottom or the right.", "이러면 아래나 오른쪽으로 나가 보기 전에 끝나요."},
		{"Yes: from 0 to `side - m`, both included. That is N+M−1.", "맞아요. 0부터 `side - m`까지니까 모두 N+M−1곳이에요."},
		{"One short: the last position, `side - m` itself, is never tried.", "하나 모자라요. 마지막 위치인 `side - m`이 빠져요."},
	},
}, {
	Text{"Which sign gets the board ready for the next try?", "다음 시도를 위해 sign에 무엇을 넘길까요?"},
	[]Text{
		{"That adds the key a second time.", "열쇠를 한 번 더 더하게 돼요."},
		{"That leaves the key on the board, where it spoils every later try.", "열쇠가 보드에 남아서 이후의 시도가 모두 틀어져요."},
		{"Yes: subtracting the key leaves only the lock.", "맞아요. 열쇠를 빼면 자물쇠만 남아요."},
	},
}}
