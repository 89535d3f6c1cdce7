package words

import (
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/view/learn/lesson"
)

func turningTask(t lesson.Task, a lesson.Answer) (prompt, reply Text) {
	switch t.Kind {
	case lesson.Predict:
		return predictTask(t, a)
	case lesson.PickFormula:
		return Text{"Which formula gives all four of these moves? Here M = 4.", "네 칸의 이동을 모두 설명하는 식은 무엇일까요? M = 4예요."},
			replyTo(a,
				Text{"That leaves (0, 0) where it was. It is the transpose, which comes next.", "이러면 (0, 0)이 제자리에 남아요. 이건 전치인데, 바로 다음에 살펴봐요."},
				Text{
					"That turns it anticlockwise. It would solve the problem too, but it does not give these moves.",
					"이건 반시계 방향 회전이에요. 문제를 푸는 데는 써도 되지만 여기 적힌 이동과는 달라요.",
				},
				Text{
					"Yes. The old column is the new row, and the old row is the new column counted from the right.",
					"맞아요. 원래 열이 새 행이 되고, 원래 행은 오른쪽에서부터 센 열이 돼요.",
				},
				Text{"That flips it left to right: every cell stays in its row.", "이건 좌우 뒤집기예요. 모든 칸이 원래 행에 그대로 있어요."})
	case lesson.MatchMirror:
		return mirrorTask(t, a)
	default:
		return inPlaceTask(t, a)
	}
}

func predictTask(t lesson.Task, a lesson.Answer) (prompt, reply Text) {
	key, from := lesson.TurningKey, lesson.Predictions[t.Index]
	m, to := key.Size(), lesson.Clockwise.Send(key, from)
	prompt = Text{
		"The key turns 90° clockwise. Where does number %d, at %s, land? Pick a cell on the right.",
		"열쇠를 시계 방향으로 90° 돌리면 %[2]s에 있는 %[1]d번 칸은 어디로 갈까요? 오른쪽 격자에서 골라 보세요.",
	}.With(lesson.IndexOf(from, m)+1, Pair(from))
	switch {
	case a.Number == lesson.Unanswered:
	case t.Accepts(a):
		reply = Text{"Yes, %s → %s. Row %d has become column %d.", "맞아요, %s → %s. %d행이 %d열이 됐어요."}.With(Pair(from), Pair(to), from.Row, to.Col)
	default:
		guess := lesson.CellOf(a.Number, m)
		reply = Text{
			"%s is where number %d lands. Picture the rows, from the top, swinging round to become the columns, from the right.",
			"%s에는 %d번 칸이 와요. 맨 윗줄은 맨 오른쪽 줄이 되고, 그다음 줄은 그 왼쪽 줄이 돼요.",
		}.With(Pair(guess), lesson.IndexOf(puzzle.Landing(key, guess, -1), m)+1)
	}
	return prompt, reply
}

func mirrorTask(t lesson.Task, a lesson.Answer) (prompt, reply Text) {
	prompt = Text{
		"Swapping rows and columns, (r, c) → (c, r), is the transpose. Is it a turn? Try to match it by turning the key.",
		"행과 열만 맞바꾸는 (r, c) → (c, r)을 전치라고 해요. 전치도 회전일까요? 열쇠를 돌려서 똑같이 만들어 보세요.",
	}
	switch {
	case t.Accepts(a):
		return prompt, Text{
			"None of the four rotations matches. A transpose mirrors the key in its diagonal, and the rules allow no mirroring.",
			"네 방향 모두 달라요. 전치는 대각선을 축으로 뒤집은 거울상인데, 열쇠를 뒤집는 건 안 돼요.",
		}
	case a.Number == 1:
		return prompt, Text{"Close, but left and right are swapped, as in a mirror.", "비슷하지만 거울에 비친 것처럼 좌우가 반대예요."}
	default:
		return prompt, Text{"At %s they differ.", "%s에서는 모양이 달라요."}.With(locale.Degrees(a.Number))
	}
}

func inPlaceTask(t lesson.Task, a lesson.Answer) (prompt, reply Text) {
	prompt = Text{
		"Can you do without a new array? Copy all nine cells with the right formula, both ways, and compare.",
		"새 배열 없이 돌릴 수는 없을까요? 같은 식으로 아홉 칸을 복사하면서 두 방식을 비교해 보세요.",
	}
	if a.Number == 0 {
		return prompt, Text{}
	}
	var numbers []Text
	for _, n := range lesson.InPlace(a.Number).Lost() {
		numbers = append(numbers, locale.Literal(locale.Number(n)))
	}
	lost := Text{"Lost in place: %s.", "같은 배열에서 사라진 숫자: %s."}.With(locale.Join(", ", numbers...))
	if t.Accepts(a) {
		return prompt, locale.Join(" ", lost, Text{
			"Cells were overwritten before they had been read, so the key is destroyed.",
			"아직 읽지 않은 칸을 덮어써서 열쇠가 망가졌어요.",
		})
	}
	from := lesson.CellOf(a.Number-1, lesson.InPlaceKey.Size())
	return prompt, Text{"%s → %s. %s", "%s → %s. %s"}.With(Pair(from), Pair(lesson.Clockwise.Send(lesson.InPlaceKey, from)), lost)
}
