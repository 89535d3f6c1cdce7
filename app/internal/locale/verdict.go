package locale

import (
	"cmp"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/solver"
)

// The things that are counted.
var (
	bump      = Text{"bump", "돌기"}
	Groove    = Text{"groove", "홈"}
	collision = Text{"collision", "충돌"}
	gap       = Text{"gap", "빈 홈"}
)

// Verdict is the answer in the fewest words.
func Verdict(opens bool) Text {
	if opens {
		return Text{"It opens", "열려요"}
	}
	return Text{"It stays shut", "안 열려요"}
}

// AnswerTitle is the Verdict, but neutral on a lock without grooves, which no key has opened.
func AnswerTitle(answer study.Answer) Text {
	if answer.Puzzle.Lock.Grooves() == 0 {
		return NoGrooves
	}
	return Verdict(answer.Opens)
}

// NoGrooves is the title over AlreadyOpen.
var NoGrooves = Text{"No grooves", "홈이 없어요"}

// Explanation says how the key gets to its fit, or why there is none.
func Explanation(answer study.Answer, fit solver.Placement) Text {
	studied := answer.Study
	switch {
	case answer.Puzzle.Lock.Grooves() == 0:
		return AlreadyOpen(studied != nil && studied.Reason == study.Disputed)
	case answer.Opens:
		return directions(fit)
	case studied == nil:
		return Text{"Looking for the reason…", "이유를 찾는 중…"}
	}
	return WhyShut(answer.Puzzle, studied.Reason)
}

// LongestExplanation is at least as long as any Explanation. The verdict keeps room for it.
var LongestExplanation = AlreadyOpen(true)

// AlreadyOpen explains a lock without grooves.
func AlreadyOpen(disputed bool) Text {
	if disputed {
		return Text{
			"It counts as open. But this key collides everywhere, so published solutions differ.",
			"열린 것으로 쳐요. 다만 이 열쇠는 어디에 놓아도 충돌해서 풀이마다 답이 달라요.",
		}
	}
	return Text{"With nothing to fill, the lock counts as open.", "채울 홈이 없으면 열린 것으로 쳐요."}
}

// WhyShut gives the reason why a lock does not open.
func WhyShut(p solver.Puzzle, reason study.Reason) Text {
	switch reason {
	case study.TooFewBumps:
		return Text{"The key has %s for the lock’s %s.", "열쇠의 %s로는 자물쇠의 %s를 채울 수 없어요."}.
			With(Count(p.Key.Bumps(), bump), Count(p.Lock.Grooves(), Groove))
	case study.OutOfReach:
		return Text{"The grooves span %d cells, but the key only %d.", "홈은 %d칸에 걸쳐 있는데 열쇠는 %d칸뿐이에요."}.
			With(puzzle.GrooveSpan(p.Lock), p.Key.Size())
	case study.OnlyMirrorFits:
		return Text{"Only the key’s mirror image fits, and flipping is not allowed.", "열쇠를 뒤집어야만 맞는데, 뒤집을 수는 없어요."}
	case study.SpareBump:
		return Text{"Wherever the key fills every groove, a spare bump hits the lock.", "홈을 다 채워도 남은 돌기가 자물쇠와 부딪혀요."}
	default:
		return Text{"No turn of the key has bumps in the shape of the grooves.", "어떻게 회전해도 돌기가 홈의 모양과 맞지 않아요."}
	}
}

// FaultList lists what is wrong with a placement, leaving out what is not.
func FaultList(score solver.Score) Text {
	collisions, gaps := Count(score.Collisions, collision), Count(score.Gaps, gap)
	switch {
	case score.Gaps == 0:
		return collisions
	case score.Collisions == 0:
		return gaps
	default:
		return Text{"%s and %s", "%s와 %s"}.With(collisions, gaps)
	}
}

// directions lead the key to a placement from the lock's top-left corner.
func directions(at solver.Placement) Text {
	path, degrees := Move(at.Row, at.Col), 90*at.Turns
	moves := path != Text{}
	switch {
	case degrees != 0 && moves:
		return Text{
			"Turn the key %d° clockwise, then move it %s.",
			"열쇠를 시계 방향으로 %d° 회전한 뒤 %s 이동하세요.",
		}.With(degrees, path)
	case degrees != 0:
		return Text{
			"Turn the key %d° clockwise and lay it on the lock’s top-left corner.",
			"열쇠를 시계 방향으로 %d° 회전해서 자물쇠의 왼쪽 위에 맞춰 놓으세요.",
		}.With(degrees)
	case moves:
		return Text{"Move the key %s, without turning it.", "열쇠를 회전하지 않고 %s 이동하세요."}.With(path)
	default:
		return Text{"Lay the key on the lock’s top-left corner, just as it is.", "열쇠를 그대로 자물쇠의 왼쪽 위에 맞춰 놓으세요."}
	}
}

// Move describes a move by some cells: "1 down and 2 left".
func Move(rows, columns int) Text {
	down := along(rows, Text{"down", "아래로"}, Text{"up", "위로"})
	right := along(columns, Text{"right", "오른쪽으로"}, Text{"left", "왼쪽으로"})
	return Text{Join(" and ", down, right).In(English), Join(", ", down, right).In(Korean)}
}

func along(cells int, forward, backward Text) Text {
	if cells == 0 {
		return Text{}
	}
	if cells < 0 {
		cells, forward = -cells, backward
	}
	return Text{"%[1]d %[2]s", "%[2]s %[1]d칸"}.With(cells, forward)
}

// RowAndColumn names a cell.
func RowAndColumn(row, col int) Text { return Text{"row %d, column %d", "%d행 %d열"}.With(row, col) }

// Degrees gives quarter turns as an angle.
func Degrees(turns int) Text { return Literal(Number(90*turns) + "°") }

// Offset gives the place of the key's top-left cell. Korean has no natural negative rows, so it says how the key moves.
func Offset(row, col int) Text {
	return Text{RowAndColumn(row, col).In(English), cmp.Or(Move(row, col).In(Korean), "제자리")}
}

// Placement gives a placement in numbers.
func Placement(at solver.Placement) Text {
	return Join(", ", Degrees(at.Turns), Offset(at.Row, at.Col))
}

// Collisions counts collisions.
func Collisions(n int) Text { return Count(n, collision) }

// Gaps counts gaps.
func Gaps(n int) Text { return Count(n, gap) }

// Faults gives a placement in numbers, with its collisions and gaps.
func Faults(p solver.Puzzle, at solver.Placement) Text {
	collisions, gaps := p.Faults(at)
	return Join(", ", Placement(at), Collisions(len(collisions)), Gaps(len(gaps)))
}

// AnswerHeadline gives a puzzle's sizes and its verdict.
func AnswerHeadline(answer study.Answer) Text {
	return Join(": ", Sizes(answer.Puzzle), AnswerTitle(answer))
}
