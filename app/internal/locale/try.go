package locale

import (
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// TrySentence says what a try did and how it ended.
func TrySentence(m method.Method, p solver.Puzzle, t method.Try, last bool) Text {
	var did Text
	switch m {
	case method.Pad:
		did = padSentence(t)
	case method.Clip:
		did = clipSentence(t)
	case method.Count:
		did = countSentence(p, t)
	default:
		did = anchorSentence(t)
	}
	switch {
	case t.Outcome == method.Fit:
		return Join(" ", did, Text{"The answer is true.", "답은 true입니다."})
	case last:
		return Join(" ", did, Text{"No try is left, so the answer is false.", "더 시도할 배치가 없으므로 답은 false입니다."})
	}
	return did
}

// wrongSum names the cell at which a try gave up.
func wrongSum(t method.Try) Text {
	cause := Text{"two bumps collide", "돌기끼리 충돌합니다"}
	if t.Outcome == method.Gap {
		cause = Text{"a groove stays empty", "홈이 비어 있습니다"}
	}
	return Text{"%s sums to %d: %s", "%s의 합이 %d입니다. %s"}.with(position(t.Cell.Row, t.Cell.Col), t.Sum(), cause)
}

func padSentence(t method.Try) Text {
	if t.Outcome == method.Fit {
		return Text{"With the key added, every cell of the lock’s window is exactly 1.", "열쇠를 더하니 자물쇠 영역의 모든 칸이 정확히 1입니다."}
	}
	return Text{"With the key added, the window’s %s.", "열쇠를 더하니 자물쇠 영역 %s."}.with(wrongSum(t))
}

func clipSentence(t method.Try) Text {
	switch t.Outcome {
	case method.Collision:
		return Text{"The walk over the key gives up at %s, where two bumps collide.", "열쇠를 한 칸씩 살피다가 %s에서 돌기끼리 충돌해 그만둡니다."}.
			with(position(t.Cell.Row, t.Cell.Col))
	case method.GroovesLeft:
		return Text{"The walk over the key meets no collision, but leaves %s empty.", "열쇠를 끝까지 살펴도 충돌은 없지만 %s가 남습니다."}.
			with(count(t.Left, groove))
	default:
		return Text{"The walk over the key meets no collision and leaves no groove empty.", "열쇠를 끝까지 살펴도 충돌이 없고 남는 홈도 없습니다."}
	}
}

func countSentence(p solver.Puzzle, t method.Try) Text {
	switch {
	case puzzle.Clamp(p, t.At) != t.At:
		return Text{"The key lies wholly off the lock, so the count stays at %d.", "열쇠가 자물쇠를 완전히 벗어나 있어 남은 홈은 그대로 %d개입니다."}.with(t.Left)
	case t.Outcome == method.Fit:
		return Text{"Every lock cell under the key sums to 1, and the count reaches 0.", "열쇠 아래 칸의 합이 모두 1이고 남은 홈이 0개가 됩니다."}
	case t.Outcome == method.GroovesLeft:
		return Text{"Every lock cell under the key sums to 1, but the count stops at %d.", "열쇠 아래 칸의 합은 모두 1이지만 홈이 %d개 남습니다."}.with(t.Left)
	default:
		return Text{"The count is at %d when %s.", "홈이 %d개 남았을 때 %s."}.with(t.Left, wrongSum(t))
	}
}

func anchorSentence(t method.Try) Text {
	if t.Outcome == method.Fit {
		return Text{"A bump is on the first groove (◇), and in every row the bumps equal the grooves.", "첫 홈(◇)에 돌기가 놓였고, 모든 행에서 돌기와 홈이 일치합니다."}
	}
	return Text{"A bump is on the first groove (◇), but in row %d the bumps differ from the grooves.", "첫 홈(◇)에 돌기가 놓였지만 %d행에서 돌기와 홈이 다릅니다."}.with(t.Cell.Row)
}

// NoTry says why anchor takes none.
func NoTry(p solver.Puzzle) Text {
	if p.Lock.Grooves() == 0 {
		return Text{"The lock has no grooves, so the answer is true without a try.", "자물쇠에 홈이 없으므로 시도하지 않고도 답은 true입니다."}
	}
	return Text{
		"No placement covers the box with a bump on the first groove (◇), so the answer is false without a try.",
		"상자를 덮으면서 첫 홈(◇)에 돌기를 놓는 배치가 없으므로, 시도하지 않고도 답은 false입니다.",
	}
}

// TryCaption gives the figure that a method keeps its eye on.
func TryCaption(m method.Method, p solver.Puzzle, t method.Try, step, planned int) Text {
	switch m {
	case method.Pad:
		return Text{"Board %[1]d×%[1]d, with the lock’s window outlined", "%[1]d×%[1]d 보드, 테두리 안이 자물쇠 영역"}.with(t.Board.Side)
	case method.Clip:
		return Text{"Cells skipped outside the lock: %s", "자물쇠 밖이라 건너뛴 칸: %s개"}.with(Number(t.Found(method.Skipped)))
	case method.Count:
		return Text{"Grooves left: %s → %s", "남은 홈: %s → %s"}.with(Number(p.Lock.Grooves()), Number(t.Left))
	default:
		return Text{"Worth a try: %[1]s of %[2]s. Left: %[3]s", "배치 %[2]s개 중 후보 %[1]s개, 남은 후보 %[3]s개"}.
			with(Number(planned), Number(puzzle.PlacementCount(p)), Number(planned-step))
	}
}
