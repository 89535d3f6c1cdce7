package words

import (
	"fmt"
	"strings"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/view/learn/lesson"
	"example.com/lockkey/solver"
)

// Task returns what a task asks for, and the reply to an answer. The reply is
// empty while there is nothing to say.
func Task(c lesson.Chapter, t lesson.Task, a lesson.Answer) (prompt, reply Text) {
	switch c {
	case lesson.Rules:
		return rulesTask(t, a)
	case lesson.Turning:
		return turningTask(t, a)
	case lesson.Reach:
		return reachTask(t, a)
	case lesson.Judging:
		return judgingTask(t, a)
	case lesson.Cost:
		return costTask(t, a)
	default:
		return writingTask(t, a)
	}
}

// Pair writes a cell as (row, column).
func Pair(at solver.Cell) Text {
	return locale.Literal(strings.ReplaceAll(fmt.Sprintf("(%d,\u00a0%d)", at.Row, at.Col), "-", "−"))
}

func rulesTask(t lesson.Task, a lesson.Answer) (prompt, reply Text) {
	switch t.Kind {
	case lesson.Collide:
		prompt = Text{"Move the yellow key until one of its bumps lands on a bump of the lock.", "노란 열쇠를 옮겨서 열쇠의 돌기를 자물쇠의 돌기 위에 올려 보세요."}
		reply = Text{"That cross is a collision. A single one keeps the lock shut.", "돌기끼리 부딪힌 빨간 칸이 충돌이에요. 충돌이 하나라도 있으면 안 열려요."}
	case lesson.LeaveGap:
		prompt = Text{"Fill just one of the two grooves, without a collision.", "이번에는 충돌 없이 홈 두 개 중 하나만 채워 보세요."}
		reply = Text{
			"No collision, and still shut. The dashed hole is a gap: every groove must be filled.",
			"충돌이 없는데도 안 열려요. 점선으로 표시된 빈 홈이 남았거든요. 홈은 전부 채워야 해요.",
		}
	default:
		prompt = Text{"Now open the lock. You will have to turn the key.", "이제 자물쇠를 열어 보세요. 열쇠를 돌려야 해요."}
		reply = Text{
			"Open! One bump hangs over the edge, and that is allowed: only the cells on the lock count.",
			"열렸어요! 돌기 하나가 밖으로 나갔지만 괜찮아요. 자물쇠 밖의 칸은 상관없어요.",
		}
	}
	switch score := lesson.Score(t.Puzzle, a.At); {
	case t.Accepts(a):
	case score.Wrong() == 0:
		reply = Text{"That opens it! But this task asks for something else.", "벌써 열었네요! 하지만 이번 과제는 다른 배치를 찾는 거예요."}
	default:
		reply = Text{"Here it has %s.", "지금은 %s가 있어요."}.With(locale.FaultList(score))
	}
	return prompt, reply
}

func reachTask(t lesson.Task, a lesson.Answer) (prompt, reply Text) {
	p := t.Puzzle
	m, n := p.Key.Size(), p.Lock.Size()
	if t.Kind == lesson.Renumber {
		prompt = Text{
			"Solutions number the same placement in three ways. Move the key down and right, until only one of its cells is on the lock.",
			"같은 배치라도 풀이마다 좌표를 다르게 매겨요. 열쇠를 오른쪽 아래 끝까지 옮겨서 한 칸만 자물쇠에 걸쳐 보세요.",
		}
		if t.Accepts(a) {
			return prompt, Text{
				"That is the last position. Offsets run from −(M−1) to N−1, and a board only adds its padding to them.",
				"여기가 마지막 위치예요. 자물쇠 기준으로는 −(M−1)부터 N−1까지이고, 보드의 좌표는 거기에 여백만 더한 값이에요.",
			}
		}
		return prompt, Text{
			"The key’s top-left cell is at %s from the lock’s. The N+2M−2 board adds M−1 = %d to that, and the 3N board adds N = %d.",
			"열쇠의 왼쪽 위 칸은 자물쇠 기준 %s에 있어요. N+2M−2 보드에서는 M−1 = %d, 3N 보드에서는 N = %d만큼 더해요.",
		}.With(Pair(solver.Cell{Row: a.At.Row, Col: a.At.Col}), m-1, n)
	}
	prompt = Text{"Here M = %d and N = %d. Find the least padding with which this lock opens.", "M = %d, N = %d예요. 이 자물쇠가 열리는 가장 작은 여백을 찾아보세요."}.With(m, n)
	reached, all := lesson.Padding(a.Number).Positions(p), puzzle.Span(p)*puzzle.Span(p)
	switch {
	case reached < all:
		return prompt, Text{
			"The key reaches %[1]d of its %[2]d positions, and fits at none of them, in any rotation.",
			"위치 %[2]d곳 중 %[1]d곳에만 갈 수 있어요. 어떻게 돌려도 그중에는 맞는 곳이 없어요.",
		}.With(reached, all)
	case reached == all:
		return prompt, Text{
			"With M−1 = %d the key can overlap the lock by a single cell. All %d positions are in reach, and it opens.",
			"여백이 M−1 = %d이면 열쇠가 한 칸만 걸치는 곳까지 나갈 수 있어요. 위치 %d곳에 모두 갈 수 있고, 자물쇠도 열려요.",
		}.With(m-1, all)
	default:
		return prompt, Text{
			"It opens, but less would do. At %d more positions the key misses the lock altogether, which is harmless.",
			"열리지만 더 줄일 수 있어요. 늘어난 %d곳에서는 열쇠가 자물쇠에 닿지도 않아요. 답에는 영향이 없어요.",
		}.With(reached - all)
	}
}

func judgingTask(t lesson.Task, a lesson.Answer) (prompt, reply Text) {
	var measure, moral Text
	switch t.Kind {
	case lesson.FoolNoZeros:
		prompt = Text{"“It opens if no 0 is left in the lock.”", "“자물쇠에 0이 안 남으면 열린다.”"}
		measure = Text{"Zeros left: %d.", "남은 0은 %d개."}
		moral = Text{"Fooled: it overlooks the 2, a collision.", "반례예요! 합이 2인 칸, 즉 충돌을 놓쳤어요."}
	case lesson.FoolUnderKey:
		prompt = Text{"“It opens if every lock cell under the key is 1.”", "“열쇠와 겹친 칸만 모두 1이면 열린다.”"}
		measure = Text{"Wrong cells under the key: %d.", "겹친 칸 중 1이 아닌 칸은 %d개."}
		moral = Text{"Fooled: it never looks at a gap that the key does not cover.", "반례예요! 열쇠가 덮지 않은 곳의 빈 홈을 놓쳤어요."}
	case lesson.FoolTotal:
		prompt = Text{"“It opens if the lock’s cells add up to N² = %d.”", "“자물쇠 칸의 총합이 N² = %d이면 열린다.”"}.With(t.Puzzle.Lock.Size() * t.Puzzle.Lock.Size())
		measure = Text{"The total is %d.", "총합은 %d."}
		moral = Text{"Fooled: a 0 and a 2 add up to the same as two 1s.", "반례예요! 0 + 2도 1 + 1도 2라서, 총합만 보면 구별할 수 없어요."}
	default:
		prompt = Text{"Now the real test: make every cell of the lock exactly 1.", "이제 올바른 판정법이에요. 자물쇠의 모든 칸을 정확히 1로 만들어 보세요."}
		measure = Text{"Wrong cells: %d.", "1이 아닌 칸은 %d개."}
		moral = Text{"It opens. This test cannot be fooled, because it is the rule itself.", "열렸어요. 이 판정법은 규칙 그대로라서 반례가 없어요."}
	}
	figure, passes := lesson.Shortcut(t.Kind, t.Puzzle, a.At)
	isShortcut := t.Kind != lesson.SumToOne
	if isShortcut {
		prompt = locale.Join(" ", prompt, Text{"Find a placement that passes this test but does not open the lock.", "이 조건은 만족하는데 열리지는 않는 배치를 찾아보세요."})
	}
	switch {
	case t.Accepts(a):
	case passes:
		moral = Text{"This one really opens, so the shortcut is right here.", "이 배치는 정말로 열려서 반례가 아니에요."}
	case isShortcut:
		moral = Text{"The shortcut says shut, and here it is right.", "이 판정법도 안 열린다고 하니 아직 반례가 아니에요."}
	default:
		moral = Text{"Try another rotation too.", "열쇠를 돌려서도 해 보세요."}
	}
	return prompt, locale.Join(" ", measure.With(figure), moral)
}

func costTask(t lesson.Task, a lesson.Answer) (prompt, reply Text) {
	switch t.Kind {
	case lesson.CountTries:
		return Text{"Start small, with M = N = 3. How many placements are there to try?", "M = N = 3부터 세어 봐요. 시도할 배치는 모두 몇 가지일까요?"},
			replyTo(a,
				Text{"That is the number of dots. But the key can lie on each of them in four rotations.", "점의 개수는 맞아요. 그런데 점마다 네 방향으로 놓을 수 있어요."},
				Text{"That counts only the dots on the lock. The key can start above it or to its left too.", "자물쇠 위의 점만 센 값이에요. 열쇠는 자물쇠보다 위나 왼쪽에서 시작할 수도 있어요."},
				Text{"Yes: 4 rotations × 5 rows × 5 columns.", "맞아요. 4방향 × 5행 × 5열이에요."})
	case lesson.Grow:
		bill := lesson.BillFor(a.Number)
		return Text{"Slide up to the largest input, M = N = 20.", "가장 큰 입력인 M = N = 20까지 키워 보세요."},
			Text{"4 × %[1]d × %[1]d = %[2]s tries.", "4 × %[1]d × %[1]d = %[2]s번 시도해요."}.With(bill.Positions, locale.Number(bill.Tries))
	default:
		bill := lesson.BillFor(puzzle.ContestMax)
		hint := Text{"Multiply %s tries by %s cells.", "시도 %s번에 %s칸을 곱해 보세요."}.With(locale.Number(bill.Tries), locale.Number(bill.PerTry))
		return Text{
				"A try adds the key, checks the lock and subtracts the key. How many cells is that in all, at worst?",
				"한 번 시도할 때마다 열쇠를 더하고, 자물쇠를 확인하고, 열쇠를 빼요. 최악의 경우 모두 몇 칸을 볼까요?",
			}, replyTo(a,
				locale.Join(" ", Text{"More than that.", "그보다 많아요."}, hint),
				Text{
					"About 7 million. As a rule of thumb, a second is 100 million simple steps in C++ or Java, and 10 million in Python.",
					"약 730만 칸이에요. 흔히 1초에 C++나 자바는 1억 번, 파이썬은 1천만 번쯤 계산한다고 어림해요.",
				},
				locale.Join(" ", Text{"Far fewer.", "훨씬 적어요."}, hint))
	}
}

// replyTo picks the reply to the choice that was made.
func replyTo(a lesson.Answer, replies ...Text) Text {
	if a.Number == lesson.Unanswered {
		return Text{}
	}
	return replies[a.Number]
}
