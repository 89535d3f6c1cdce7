package words

import (
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver"
)

// The design tools.
var (
	DesignTools     = Text{"Design tools", "퍼즐 다듬기"}
	WhatANearMissIs = Text{"A near miss is off by one or two cells.", "한두 칸만 틀려서 맞는 것처럼 보이는 배치가 함정이에요."}
	PreviousMiss    = Text{"Previous near miss", "이전 함정"}
	NextMiss        = Text{"Next near miss", "다음 함정"}
	Trickier        = Text{"Make it trickier", "함정 늘리기"}
	MakeShut        = Text{"Make it not open", "안 열리게 하기"}
	LeaveOneWay     = Text{"Leave one way", "답 하나만 남기기"}
	Working         = Text{"Looking…", "찾는 중…"}
	NoOther         = Text{"No other such change was found.", "다른 방법은 찾지 못했어요."}
)

// NearMisses labels the button that opens the design tools. Without near misses, it names the tools.
func NearMisses(n int) Text {
	switch n {
	case 0:
		return DesignTools
	case 1:
		return Text{"1 near miss", "함정 1개"}
	}
	return Text{"%s near misses", "함정 %s개"}.With(locale.Number(n))
}

// NearMissNumber says which near miss is on show, given its index. For -1 it only counts them.
func NearMissNumber(index, total int) Text {
	if index < 0 {
		return NearMisses(total)
	}
	return Text{"Near miss %s of %s", "함정 %s / %s"}.With(locale.Number(index+1), locale.Number(total))
}

// Changed reports a tool's result.
func Changed(cells int) Text {
	return Text{"Changed %s, outlined in blue.", "파란 테두리의 %s를 바꿨어요."}.With(locale.Count(cells, Text{"cell", "칸"}))
}

// NoneTrickier says why Make it trickier has found nothing.
func NoneTrickier(p solver.Puzzle) Text {
	if p.Lock.Grooves() == 0 || len(p.Ways()) != 1 {
		return Text{"That needs a lock that opens in exactly one way.", "맞는 배치가 딱 하나인 퍼즐에만 쓸 수 있어요."}
	}
	return Text{"No small change was found that adds a near miss.", "조금만 바꿔서 함정을 늘리는 방법은 찾지 못했어요."}
}

// NoneShut says why Make it not open has found nothing.
func NoneShut(p solver.Puzzle) Text {
	if !p.Opens() {
		return Text{"It stays shut already.", "이미 안 열리는 퍼즐이에요."}
	}
	return Text{"No small change was found that shuts it.", "조금만 바꿔서 안 열리게 하는 방법은 찾지 못했어요."}
}

// NoOneWay says why Leave one way has found nothing.
func NoOneWay(p solver.Puzzle) Text {
	if p.Lock.Grooves() == 0 || len(p.Ways()) < 2 {
		return Text{"That needs a lock that opens in several ways.", "맞는 배치가 여럿인 퍼즐에만 쓸 수 있어요."}
	}
	return Text{"No change was found that removes the other ways.", "다른 배치를 모두 없애는 방법은 찾지 못했어요."}
}

// The set.
var (
	YourSet     = Text{"Your set", "내 문제집"}
	MoreOfSet   = Text{"More for the set", "문제집 메뉴"}
	PutSetAway  = Text{"Put away in Recent", "보관하고 닫기"}
	PlaySet     = Text{"Play the set", "문제집 풀기"}
	ShareSet    = Text{"Share the set", "문제집 공유"}
	AddAllToSet = Text{"Add all to set", "모두 문제집에 넣기"}
	MoveEarlier = Text{"Move earlier", "앞으로 옮기기"}
	MoveLater   = Text{"Move later", "뒤로 옮기기"}
	Remove      = Text{"Remove", "빼기"}
	Replace     = Text{"Replace with the puzzle above", "위의 퍼즐로 바꾸기"}
)

// PuzzleNumber names a puzzle of the set, given its index.
func PuzzleNumber(index int) Text { return Text{"Puzzle %d", "%d번 퍼즐"}.With(index + 1) }
