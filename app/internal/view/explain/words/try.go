package words

import (
	"fmt"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// TrySentence says what a try did and how it ended.
func TrySentence(m method.Method, p solver.Puzzle, t method.Try, last bool) Text {
	var did Text
	switch m {
	case method.Pad, method.Triple:
		did = boardSentence(m, p, t)
	case method.Clip:
		did = clipSentence(t)
	case method.Count:
		did = countSentence(p, t)
	default:
		did = anchorSentence(t)
	}
	if _, marksAll := m.Padding(p); !marksAll && len(t.Unreached(p)) > 0 {
		did = locale.Join(" ", did, Text{"Faint crosses are collisions that it does not get to.", "흐린 ✕는 검사하기 전에 멈춰서 보지 못한 충돌이에요."})
	}
	switch {
	case t.Outcome == method.Fit:
		return locale.Join(" ", did, Text{"The answer is true.", "답은 true예요."})
	case last:
		return locale.Join(" ", did, Text{"No try is left, so the answer is false.", "더 시도할 배치가 없어서 답은 false예요."})
	}
	return did
}

// wrongSum says why a try gave up at a cell.
func wrongSum(cell Text, t method.Try) Text {
	cause := Text{"two bumps collide", "돌기끼리 충돌해요"}
	if t.Outcome == method.Gap {
		cause = Text{"a groove stays empty", "홈이 비어 있어요"}
	}
	return Text{"%s sums to %d: %s", "%s의 합이 %d, 즉 %s"}.With(cell, t.Sum(), cause)
}

func boardSentence(m method.Method, p solver.Puzzle, t method.Try) Text {
	if t.Outcome == method.Fit {
		return Text{"With the key added, every cell of the lock is exactly 1.", "열쇠를 더하니 자물쇠 영역이 모두 정확히 1이에요."}
	}
	sum := Text{"With the key added, %s.", "열쇠를 더하니 %s."}.With(wrongSum(boardCell(m, p, t.Cell.Row, t.Cell.Col), t))
	if m == method.Triple {
		return locale.Join(" ", sum, Text{"The key is subtracted again.", "열쇠를 다시 빼요."})
	}
	return sum
}

// boardCell writes a cell of the lock as the listing indexes it on its board.
func boardCell(m method.Method, p solver.Puzzle, row, col int) Text {
	padding, _ := m.Padding(p)
	return locale.Literal(fmt.Sprintf("board[%d][%d]", padding+row, padding+col))
}

func clipSentence(t method.Try) Text {
	switch t.Outcome {
	case method.Collision:
		return Text{"Going through the key’s cells, it stops at %s, where two bumps collide.", "열쇠를 한 칸씩 살피다가 %s에서 돌기끼리 충돌해 멈춰요."}.
			With(locale.RowAndColumn(t.Cell.Row, t.Cell.Col))
	case method.GroovesLeft:
		return Text{"Going through the key’s cells, it meets no collision, but leaves %s empty.", "열쇠를 끝까지 살펴도 충돌은 없지만 %s가 남아요."}.
			With(locale.Count(t.Left, locale.Groove))
	default:
		return Text{"Going through the key’s cells, it meets no collision and leaves no groove empty.", "열쇠를 끝까지 살펴도 충돌이 없고 남는 홈도 없어요."}
	}
}

func countSentence(p solver.Puzzle, t method.Try) Text {
	switch {
	case puzzle.Clamp(p, t.At) != t.At:
		return Text{"The key lies wholly off the lock, so the count stays at %d.", "열쇠가 자물쇠를 완전히 벗어나 있어 남은 홈은 그대로 %d개예요."}.With(t.Left)
	case t.Outcome == method.Fit:
		return Text{"Every lock cell under the key sums to 1, and the count reaches 0.", "열쇠 아래 칸의 합이 모두 1이고 남은 홈이 0개가 돼요."}
	case t.Outcome == method.GroovesLeft:
		return Text{"Every lock cell under the key sums to 1, but the count stops at %d.", "열쇠 아래 칸의 합은 모두 1이지만 홈이 %d개 남아요."}.With(t.Left)
	default:
		return Text{"The count is at %d when %s.", "홈이 %d개 남았을 때 %s."}.With(t.Left, wrongSum(locale.RowAndColumn(t.Cell.Row, t.Cell.Col), t))
	}
}

func anchorSentence(t method.Try) Text {
	if t.Outcome == method.Fit {
		return Text{"A bump is on the first groove (◇), and in every row the bumps equal the grooves.", "첫 홈(◇)에 돌기가 놓였고, 모든 행에서 돌기와 홈이 맞물려요."}
	}
	return Text{"A bump is on the first groove (◇), but in row %d the bumps differ from the grooves.", "첫 홈(◇)에 돌기가 놓였지만 %d행에서 돌기와 홈이 달라요."}.With(t.Cell.Row)
}

// NoTry says why anchor makes no try.
func NoTry(p solver.Puzzle) Text {
	if p.Lock.Grooves() == 0 {
		return Text{"The lock has no grooves, so the answer is true without a try.", "자물쇠에 홈이 없어서 시도하지 않고도 답은 true예요."}
	}
	return Text{
		"No placement covers the box with a bump on the first groove (◇), so the answer is false without a try.",
		"상자를 덮으면서 첫 홈(◇)에 돌기를 놓는 배치가 없어서 시도하지 않고도 답은 false예요.",
	}
}

// TryCaption gives the number that matters most to a method in a try.
func TryCaption(m method.Method, p solver.Puzzle, t method.Try, waiting, planned int) Text {
	switch m {
	case method.Pad, method.Triple:
		return Text{"%s, key at %s", "%s, 열쇠는 %s"}.With(locale.BoardSide(t.Board.Side), boardCell(m, p, t.At.Row, t.At.Col))
	case method.Clip:
		return Text{"Cells skipped outside the lock: %s", "자물쇠 밖이라 건너뛴 칸: %s개"}.With(locale.Number(t.Found(method.Skipped)))
	case method.Count:
		return Text{"Grooves left: %s → %s", "남은 홈: %s → %s"}.With(locale.Number(p.Lock.Grooves()), locale.Number(t.Left))
	default:
		return Text{"Worth a try: %[1]s of %[2]s. Left: %[3]s", "배치 %[2]s개 중 후보 %[1]s개, 남은 후보 %[3]s개"}.
			With(locale.Number(planned), locale.Number(puzzle.PlacementCount(p)), locale.Number(waiting))
	}
}
