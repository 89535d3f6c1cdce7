// Package example lists the puzzles that come with the app.
package example

import (
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver"
)

// An Example is a puzzle that teaches one thing.
type Example struct {
	Name, Lesson locale.Text
	Puzzle       solver.Puzzle
}

// Contest is the example of the problem statement, which a newcomer sees first.
var Contest = mustParse("000,100,011", "111,110,101")

// All lists the examples in the order of their dialog.
var All = []Example{
	{
		locale.Text{"The contest’s example", "문제에 나온 예제"},
		locale.Text{"One turn and one diagonal step fill both grooves.", "한 번 회전하고 대각선으로 한 칸 이동하면 두 홈이 모두 채워져요."},
		Contest,
	},
	{
		locale.Text{"Over the edge", "밖으로 나가는 열쇠"},
		locale.Text{"Bumps that hang outside the lock do not matter.", "자물쇠 밖으로 나간 돌기는 아무 영향도 주지 않아요."},
		mustParse("0110,0100,1101,0001", "111111,111111,111111,011111,000111,110111"),
	},
	{
		locale.Text{"One cell is enough", "한 칸만 걸치기"},
		locale.Text{
			"The key may start above and left of the lock, and there can be several ways.",
			"열쇠는 자물쇠의 위쪽과 왼쪽 바깥에서 시작해도 되고, 방법이 여러 가지일 수 있어요.",
		},
		mustParse("110,100,001", "011,111,111"),
	},
	{
		locale.Text{"One bump too many", "남는 돌기"},
		locale.Text{"Filling every groove is not enough if a bump collides.", "홈을 모두 채워도 돌기가 하나라도 충돌하면 열리지 않아요."},
		mustParse("110,010,001", "11111,10011,11011,11111,11111"),
	},
	{
		locale.Text{"A forgotten groove", "멀리 떨어진 홈"},
		locale.Text{"Grooves that are not under the key count too.", "열쇠가 덮지 않은 곳의 홈도 채워야 해요."},
		mustParse("010,111,010", "10001,11011,11111,11111,11110"),
	},
	{
		locale.Text{"Mirror image", "거울상"},
		locale.Text{"No turn makes a mirror image. Flip the key, and it opens.", "아무리 회전해도 거울상은 되지 않아요. 열쇠를 뒤집어 보면 열려요."},
		mustParse("100,100,110", "11111,11011,11011,10011,11111"),
	},
	{
		locale.Text{"No grooves", "홈이 없는 자물쇠"},
		locale.Text{"A lock with nothing to fill is open, whatever the key.", "채울 홈이 없으면 열쇠가 무엇이든 열려 있어요."},
		mustParse("101,010,101", "111,111,111"),
	},
}

func mustParse(key, lock string) solver.Puzzle {
	p, err := solver.ParsePuzzle(key, lock)
	if err != nil {
		panic(err)
	}
	return p
}
