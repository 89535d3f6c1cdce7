package words

import (
	"slices"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver/diagnose"
)

// The cards that describe the failures.
var (
	AllFailures     = Text{"All the failures", "틀린 케이스 전체"}
	AllFailuresHint = Text{"groups and the map", "유형별 정리와 배치 지도"}
	OpenSmallest    = Text{"Open the smallest", "가장 작은 반례 보기"}
	Coverage        = Text{"Which fits your code finds", "내 코드가 찾는 배치"}
	CoverageNote    = Text{
		"Each square is a rotation, and a row and column for the key’s top-left cell. A tick: your code passes a case that opens only that way. A cross: it fails a case that opens only at that row and column. The corners get no tick, because a case that opens there opens in all four rotations.",
		"칸 하나가 열쇠의 회전과 왼쪽 위 칸의 위치(행, 열)예요. 체크는 그 배치로만 열리는 케이스를 통과했다는 뜻이고, ✕는 그 위치에서만 열리는 케이스를 틀렸다는 뜻이에요. 네 모서리는 어느 회전으로도 열려서 구분할 수 없으니 체크하지 않아요.",
	}
)

// CoverageCount says how much of the map is missed.
func CoverageCount(c diagnose.Coverage) Text {
	return Text{"it misses %[1]d of %[2]d at M = %[3]d, N = %[4]d", "M = %[3]d, N = %[4]d에서 %[2]d개 중 %[1]d개를 놓침"}.
		With(len(c.Missed), c.Placements(), c.KeySize, c.LockSize)
}

// Pattern says what holds for a whole run. Offsets are those of its map.
func Pattern(p diagnose.Pattern, c diagnose.Coverage) Text {
	switch p.Kind {
	case diagnose.Throws:
		return Text{
			"It throws an exception on %s. Start with the error’s message and line.",
			"%s에서 예외가 발생해요. 오류 메시지와 줄 번호부터 확인하세요.",
		}.With(locale.CaseCount(p.Count))
	case diagnose.Crashes:
		return Text{
			"It crashes or is stopped on %s. A common cause of a crash is an index outside an array.",
			"%s에서 비정상 종료했거나 중단됐어요. 배열 범위를 벗어난 인덱스가 흔한 원인이에요.",
		}.With(locale.CaseCount(p.Count))
	case diagnose.OnlyTurns:
		return onlyTurns(p.Turns)
	case diagnose.OnlyRows:
		return shortRange(Text{"rows", "행"}, p, c)
	case diagnose.OnlyCols:
		return shortRange(Text{"columns", "열"}, p, c)
	case diagnose.OnlyOffsets:
		return shortRange(Text{"rows and columns", "행과 열"}, p, c)
	}
	return map[diagnose.PatternKind]Text{
		diagnose.FailsEverything: {"It fails every case.", "모든 케이스에서 틀려요."},
		diagnose.AlwaysTrue:      {"It always returns true, so it fails every case whose answer is false.", "항상 true를 반환해서, 정답이 false인 케이스를 모두 틀려요."},
		diagnose.AlwaysFalse:     {"It always returns false, so it fails every case whose answer is true.", "항상 false를 반환해서, 정답이 true인 케이스를 모두 틀려요."},
		diagnose.FailsEveryFalse: {"It fails every case whose answer is false.", "정답이 false인 케이스를 모두 틀려요."},
		diagnose.FailsEveryTrue:  {"It fails every case whose answer is true.", "정답이 true인 케이스를 모두 틀려요."},
		diagnose.NoFitFound:      {"It fails every case in which the key has to fill a groove to open the lock.", "열쇠로 홈을 채워서 여는 케이스를 모두 틀려요."},
	}[p.Kind]
}

func onlyTurns(turns []int) Text {
	var found, missed []Text
	for turn := range 4 {
		if slices.Contains(turns, turn) {
			found = append(found, locale.Degrees(turn))
		} else {
			missed = append(missed, locale.Degrees(turn))
		}
	}
	switch len(found) {
	case 1:
		return Text{"Only %s is ever found.", "%s에서 맞는 배치만 찾아요."}.With(found[0])
	case 2:
		return Text{"Only %s and %s are ever found.", "%s와 %s에서 맞는 배치만 찾아요."}.With(found[0], found[1])
	default:
		return Text{"It fails every case that fits only at %s.", "%s에서만 맞는 케이스를 모두 틀려요."}.With(missed[0])
	}
}

func shortRange(axis Text, p diagnose.Pattern, c diagnose.Coverage) Text {
	first, last := 1-c.KeySize, c.LockSize-1
	where := Text{"at both ends", "양쪽 끝"}
	if p.First == first {
		where = Text{"at the far end", "끝 쪽"}
	} else if p.Last == last {
		where = Text{"at the near end", "시작 쪽"}
	}
	return Text{
		"The fits that it finds fall short %[1]s: at M = %[2]d, N = %[3]d their %[4]s run from %[5]d to %[6]d, not from %[7]d to %[8]d.",
		"%[1]s의 배치를 찾지 못해요. M = %[2]d, N = %[3]d에서 %[4]s은 %[7]d부터 %[8]d까지인데, %[5]d부터 %[6]d까지만 찾아요.",
	}.With(where, c.KeySize, c.LockSize, axis, p.First, p.Last, first, last)
}

// GroupName counts the failures of a group.
func GroupName(g diagnose.Group) Text {
	return locale.Join(": ", map[diagnose.Kind]Text{
		diagnose.WrongTrue:  {"Returned true, expected false", "정답은 false인데 true 반환"},
		diagnose.WrongFalse: {"Returned false, expected true", "정답은 true인데 false 반환"},
		diagnose.Exception:  {"Threw an exception", "예외 발생"},
		diagnose.NotBoolean: {"Returned neither true nor false", "true도 false도 아닌 값 반환"},
		diagnose.TimedOut:   {"Ran out of time", "시간 초과"},
		diagnose.Crashed:    {"Crashed or was stopped", "비정상 종료"},
	}[g.Kind], locale.CaseCount(g.Count))
}

// Trait says what the failures of a group share.
func Trait(t diagnose.Trait) Text {
	hangs := Text{"In all of them the key hangs over the lock’s %s.", "모두 열쇠가 자물쇠의 %s으로 나가야 맞아요."}
	return map[diagnose.TraitKind]Text{
		diagnose.CollisionsIgnored: {"All of them open once collisions are ignored.", "모두 충돌을 무시하면 열리는 경우예요."},
		diagnose.MirrorOpens:       {"All of them open with the key’s mirror image.", "모두 열쇠를 뒤집으면 열리는 경우예요."},
		diagnose.NoGrooves:         {"The lock has no grooves.", "자물쇠에 홈이 없어요."},
		diagnose.NoBumps:           {"All of them have a key without bumps.", "모두 열쇠에 돌기가 없어요."},
		diagnose.KeySmaller:        {"In all of them the key is smaller than the lock (M < N).", "모두 열쇠가 자물쇠보다 작아요(M < N)."},
		diagnose.SameSize:          {"In all of them key and lock have the same size (M = N).", "모두 열쇠와 자물쇠의 크기가 같아요(M = N)."},
		diagnose.KeyAbove:          Text{"All of them have a larger key: M > %d.", "모두 열쇠가 큰 경우예요(M > %d)."}.With(t.Number),
		diagnose.LockAbove:         Text{"All of them have a larger lock: N > %d.", "모두 자물쇠가 큰 경우예요(N > %d)."}.With(t.Number),
		diagnose.KeyEven:           {"In all of them the key’s size is even.", "모두 열쇠의 크기가 짝수예요."},
		diagnose.Turn:              Text{"All of them fit only at %d°.", "모두 시계 방향 %d°에서만 맞아요."}.With(90 * t.Number),
		diagnose.Turned:            {"All of them need the key turned.", "모두 열쇠를 회전해야 맞아요."},
		diagnose.OverTop:           hangs.With(Text{"top (row < 0)", "위쪽(행 < 0)"}),
		diagnose.OverLeft:          hangs.With(Text{"left edge (column < 0)", "왼쪽(열 < 0)"}),
		diagnose.OverBottom:        hangs.With(Text{"bottom", "아래쪽"}),
		diagnose.OverRight:         hangs.With(Text{"right edge", "오른쪽"}),
		diagnose.OverNearSide:      hangs.With(Text{"top or left edge: an offset is negative", "위쪽이나 왼쪽(음수 좌표)"}),
		diagnose.OverFarSide:       hangs.With(Text{"bottom or right edge", "아래쪽이나 오른쪽"}),
		diagnose.FirstOffset:       {"All of them fit only at the first offset, −(M−1).", "모두 이동 범위의 처음인 −(M−1)에서만 맞아요."},
		diagnose.LastOffset:        {"All of them fit only at the last offset, N−1.", "모두 이동 범위의 끝인 N−1에서만 맞아요."},
		diagnose.AtRow:             Text{"All of them fit only with the key at row %d.", "모두 열쇠가 %d행에 있을 때만 맞아요."}.With(t.Number),
		diagnose.AtCol:             Text{"All of them fit only with the key at column %d.", "모두 열쇠가 %d열에 있을 때만 맞아요."}.With(t.Number),
		diagnose.RowNotCol:         {"All of them fit only where row ≠ column.", "모두 행 ≠ 열인 위치에서만 맞아요."},
	}[t.Kind]
}
