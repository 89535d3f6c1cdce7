package locale

import (
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// The parts of a diagnosis.
var (
	SmallestFailure = Text{"The smallest failing case", "가장 작은 반례"}
	OpenInDraw      = Text{"Open in Draw", "그리기에서 열기"}
	OpenInExplain   = Text{"Open in Explain", "풀이 보기에서 열기"}
	WhatFails       = Text{"What the failures share", "틀린 케이스의 공통점"}
	OpenSmallest    = Text{"Open the smallest", "가장 작은 것 열기"}
	Coverage        = Text{"Which fits your code finds", "내 코드가 찾는 배치"}
	Candidates      = Text{"It behaves like each of these", "다음 실수들과 똑같이 동작합니다"}
	NotRead         = Text{
		"It fails exactly the cases that this mistake fails. We have not read your code.",
		"이 실수를 한 코드와 정확히 같은 케이스에서 틀립니다. 코드를 직접 읽은 것은 아닙니다.",
	}
	LookFor = Text{"What to look for", "코드에서 확인할 곳"}
)

// Result sums up a diagnosis, in a few words and in a sentence.
func Result(d *diagnose.Diagnosis) (title, detail Text) {
	switch {
	case d.Reason == diagnose.StateKept:
		return inconclusive, Text{
			"A case that was repeated between the others changed its answer, so globals carry over from call to call. The contest would not mind. Run the kit as a file, where every case starts afresh.",
			"같은 케이스를 반복했더니 답이 달라졌습니다. 전역 변수가 다음 호출까지 남는 것 같은데, 실제 채점에서는 문제가 되지 않습니다. 케이스마다 새로 시작하도록 키트를 파일로 실행하세요.",
		}
	case d.Reason == diagnose.StoppedEarly:
		return inconclusive, Text{
			"The first %d of %d cases pass, but this report ends there. Let the kit finish, and use its last link.",
			"처음 %d개는 통과했지만 전체 %d개를 다 실행하기 전의 결과입니다. 키트가 끝날 때까지 기다렸다가 마지막 링크를 여세요.",
		}.with(d.Passed, d.Total)
	case d.Result == diagnose.Failed:
		return failed(d)
	case d.Quick:
		return allPass.with(d.Total), Text{
			"That rules out the classic mistakes, but it is no proof. A kit tests far more.",
			"흔한 실수는 아니라는 뜻일 뿐, 맞다는 증명은 아닙니다. 키트를 쓰면 훨씬 많이 검사합니다.",
		}
	default:
		return allPass.with(d.Total), Text{
			"That is strong evidence, and no proof. The contest also has a time limit, which the kit does not judge.",
			"맞는 코드라는 강한 근거지만 증명은 아닙니다. 실제 채점의 시간 제한은 키트가 판정하지 않습니다.",
		}
	}
}

var (
	inconclusive = Text{"Inconclusive", "판정 불가"}
	allPass      = Text{"All %d cases pass", "%d개 모두 통과"}
)

func failed(d *diagnose.Diagnosis) (title, detail Text) {
	title = Text{"Fails %[1]d of %[2]d cases", "%[2]d개 중 %[1]d개 실패"}.with(len(d.Failures), d.Run)
	if d.Run == 1 {
		title = Text{"Fails case %d", "%d번 케이스에서 실패"}.with(d.Failures[0].Number)
	}
	switch {
	case d.Mistake != nil:
		detail = Join("", BehavesLike(*d.Mistake), Literal("."))
	case d.Run < d.Total:
		detail = Text{"This report does not cover all %d cases.", "전체 %d개를 다 실행한 결과는 아닙니다."}.with(d.Total)
	case len(d.Candidates) == 0:
		detail = Text{
			"No classic mistake fails exactly these. Step through your code on the case below.",
			"흔한 실수 중에는 똑같이 틀리는 것이 없습니다. 아래 반례로 코드를 한 줄씩 따라가 보세요.",
		}
	}
	return title, detail
}

// BehavesLike names a mistake without claiming to know the code.
func BehavesLike(m diagnose.Mistake) Text {
	return Text{"It behaves like “%s”", "‘%s’ 실수처럼 동작합니다"}.with(Mistake(m).Name)
}

// CaseNumber is a failure's place in its list, with its sizes.
func CaseNumber(f diagnose.Failure) Text {
	return Join(" · ", CaseName(f.Number), Sizes(f.Puzzle))
}

// RightAnswer gives a case's answer as code has it.
func RightAnswer(opens bool) Text {
	return Text{"The right answer is %t.", "정답은 %t입니다."}.with(opens)
}

// YourAnswer says what the student's code did on a case. A tick tells only that it failed.
func YourAnswer(f diagnose.Failure, ticked bool) Text {
	if ticked {
		return Text{"Your code fails it.", "내 코드는 이 케이스에서 실패했습니다."}
	}
	return map[diagnose.Kind]Text{
		diagnose.WrongTrue:  {"Your code answers true.", "내 코드는 true를 반환합니다."},
		diagnose.WrongFalse: {"Your code answers false.", "내 코드는 false를 반환합니다."},
		diagnose.Exception:  {"Your code throws an exception, which the kit printed.", "내 코드에서는 예외가 발생합니다. 내용은 키트의 출력에 있습니다."},
		diagnose.NotBoolean: {"Your code returns neither true nor false. Is a return missing?", "내 코드는 true도 false도 반환하지 않습니다. return이 빠지지 않았나요?"},
		diagnose.TimedOut:   {"Your code does not answer in time.", "내 코드는 제한 시간 안에 끝나지 않습니다."},
		diagnose.Crashed:    {"Your code crashed or was stopped here.", "내 코드는 여기서 죽었거나 중단되었습니다."},
	}[f.Kind]
}

// Evidence says what a mistaken search does on the smallest failing case.
func Evidence(e diagnose.Evidence) Text {
	switch e.Slip {
	case diagnose.Missed:
		return Text{"On this case it misses the fit at %s.", "이 반례에서는 맞는 배치(%s)를 놓칩니다."}.with(Placement(e.At))
	case diagnose.Mirrored:
		return Text{"On this case it accepts this mirror image of the key.", "이 반례에서는 이렇게 뒤집힌 열쇠를 맞다고 판단합니다."}
	case diagnose.Garbled:
		return Text{"On this case it accepts this key, which is no turn of the real one.", "이 반례에서는 회전하다 망가진 이 열쇠를 맞다고 판단합니다."}
	default:
		collisions, gaps := e.Puzzle.Faults(e.At)
		return Text{"On this case it accepts the key at %[1]s, despite %[2]s.", "이 반례에서는 %[2]s가 있는 배치(%[1]s)를 맞다고 판단합니다."}.
			with(Placement(e.At), faults(solver.Score{Collisions: len(collisions), Gaps: len(gaps)}))
	}
}

// GroupName counts the failures of one kind.
func GroupName(g diagnose.Group) Text {
	return Join(": ", map[diagnose.Kind]Text{
		diagnose.WrongTrue:  {"Wrongly true", "잘못된 true"},
		diagnose.WrongFalse: {"Wrongly false", "잘못된 false"},
		diagnose.Exception:  {"Exceptions", "예외"},
		diagnose.NotBoolean: {"Neither true nor false", "true도 false도 아님"},
		diagnose.TimedOut:   {"Out of time", "시간 초과"},
		diagnose.Crashed:    {"Crashed or stopped", "비정상 종료"},
	}[g.Kind], CaseCount(g.Count))
}

// Traits says what the failures of a group share, a sentence for each thing.
func Traits(g diagnose.Group) []Text {
	switch {
	case g.Count < diagnose.FewestForTrait:
		return []Text{{"Too few to show a pattern.", "공통점을 말하기에는 수가 적습니다."}}
	case len(g.Traits) == 0:
		return []Text{{"No one turn, side or size sets them apart.", "특정한 회전, 방향, 크기에 몰려 있지 않습니다."}}
	}
	sentences := make([]Text, len(g.Traits))
	for i, t := range g.Traits {
		sentences[i] = trait(t)
	}
	return sentences
}

func trait(t diagnose.Trait) Text {
	hangs := Text{"In all of them the key hangs over the lock’s %s.", "모두 열쇠가 자물쇠의 %s으로 나가야 맞습니다."}
	return map[diagnose.TraitKind]Text{
		diagnose.CollisionsIgnored: {"All of them open once collisions are ignored.", "모두 충돌을 무시하면 열리는 경우입니다."},
		diagnose.MirrorOpens:       {"All of them open with the key’s mirror image.", "모두 열쇠를 뒤집으면 열리는 경우입니다."},
		diagnose.NoGrooves:         {"All of them have a lock without grooves.", "모두 자물쇠에 홈이 없습니다."},
		diagnose.KeySmaller:        {"In all of them the key is smaller than the lock (M < N).", "모두 열쇠가 자물쇠보다 작습니다(M < N)."},
		diagnose.SameSize:          {"In all of them key and lock have one size (M = N).", "모두 열쇠와 자물쇠의 크기가 같습니다(M = N)."},
		diagnose.KeyAbove:          Text{"All of them have a larger key: M > %d.", "모두 열쇠가 큰 경우입니다(M > %d)."}.with(t.Number),
		diagnose.LockAbove:         Text{"All of them have a larger lock: N > %d.", "모두 자물쇠가 큰 경우입니다(N > %d)."}.with(t.Number),
		diagnose.KeyEven:           {"In all of them the key’s size is even.", "모두 열쇠의 크기가 짝수입니다."},
		diagnose.Turn:              Text{"All of them fit only at %d°.", "모두 시계 방향 %d°에서만 맞습니다."}.with(90 * t.Number),
		diagnose.Turned:            {"All of them need the key turned.", "모두 열쇠를 회전해야 맞습니다."},
		diagnose.OverTop:           hangs.with(Text{"top (row < 0)", "위쪽(행 < 0)"}),
		diagnose.OverLeft:          hangs.with(Text{"left edge (column < 0)", "왼쪽(열 < 0)"}),
		diagnose.OverBottom:        hangs.with(Text{"bottom", "아래쪽"}),
		diagnose.OverRight:         hangs.with(Text{"right edge", "오른쪽"}),
		diagnose.OverNearSide:      hangs.with(Text{"top or left edge: an offset is negative", "위쪽이나 왼쪽(음수 좌표)"}),
		diagnose.OverFarSide:       hangs.with(Text{"bottom or right edge", "아래쪽이나 오른쪽"}),
		diagnose.FirstOffset:       {"All of them fit only at the first offset, −(M−1).", "모두 이동 범위의 처음인 −(M−1)에서만 맞습니다."},
		diagnose.LastOffset:        {"All of them fit only at the last offset, N−1.", "모두 이동 범위의 끝인 N−1에서만 맞습니다."},
		diagnose.AtRow:             Text{"All of them fit only with the key at row %d.", "모두 열쇠가 %d행에 있을 때만 맞습니다."}.with(t.Number),
		diagnose.AtCol:             Text{"All of them fit only with the key at column %d.", "모두 열쇠가 %d열에 있을 때만 맞습니다."}.with(t.Number),
		diagnose.RowNotCol:         {"All of them fit only where row ≠ column. Is one index typed for the other?", "모두 행 ≠ 열인 위치에서만 맞습니다. 인덱스를 바꿔 쓰지 않았나요?"},
	}[t.Kind]
}

// CoverageCount says how much of the map is missed.
func CoverageCount(c diagnose.Coverage) Text {
	return Text{"it misses %[1]d of %[2]d at M = %[3]d, N = %[4]d", "M = %[3]d, N = %[4]d에서 %[2]d개 중 %[1]d개를 놓침"}.
		with(len(c.Missed), len(c.Missed)+len(c.Found), c.KeySize, c.LockSize)
}

// CoverageNote explains the map.
var CoverageNote = Text{
	"Each square is one turn, row and column of the key’s top-left cell, tested by a puzzle that opens only there. A tick means that your code opened it, and a cross that it did not.",
	"칸 하나가 열쇠의 회전과 왼쪽 위 칸의 위치(행, 열)입니다. 그 배치로만 열리는 퍼즐로 검사해서, 내 코드가 찾았으면 체크, 놓쳤으면 가위표입니다.",
}
