package words

import (
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// Watching the user's code.
var (
	WatchCode        = Text{"Watch your code", "내 코드 따라가기"}
	WatchHint        = Text{"line by line, with every matrix drawn", "한 줄씩 실행하며 배열 보기"}
	WatchOn          = Text{"The case to watch", "따라갈 케이스"}
	WatchSmallest    = Text{"Smallest failure", "가장 작은 반례"}
	WatchNextFailure = Text{"Next failure", "다음 반례"}
	WatchDrawing     = Text{"My drawing", "내가 그린 퍼즐"}
	WatchNumber      = Text{"Case no.", "번호"}
	WatchThisCase    = Text{"Watch this case", "이 케이스 따라가기"}
	WatchRecording   = Text{"Recording the run…", "실행을 기록하는 중…"}
	WatchStale       = Text{"This is a run of the code as it was before your last edit.", "고치기 전의 코드를 실행한 기록이에요."}
	WatchAgain       = Text{"Run the new code", "고친 코드로 다시 실행"}
	WatchNoSteps     = Text{"No line of your code ran in this call.", "이 호출에서는 실행된 줄이 없어요."}
	WatchSteps       = Text{"Step of the run", "실행 단계"}
	WatchLineBack    = Text{"Previous line", "이전 줄"}
	WatchLineOn      = Text{"Next line", "다음 줄"}
	WatchTryBack     = Text{"Previous try", "이전 시도"}
	WatchTryOn       = Text{"Next try", "다음 시도"}
	WatchOutput      = Text{"Printed so far", "지금까지의 출력"}
	WatchOutputCut   = Text{"The rest of the output was not recorded.", "이후의 출력은 기록하지 않았어요."}
)

// NoSuchCase says that no case has the number that was typed.
func NoSuchCase() Text {
	return Text{"The cases are numbered from 1 to %d.", "케이스 번호는 1부터 %d까지예요."}.With(diagnose.CaseCount())
}

// WatchOutcome sets what the code did beside the right answer.
func WatchOutcome(t *protocol.Recording, opens bool) Text {
	outcome := Text{"Your code returns %s.", "내 코드의 반환값: %s"}.With(t.Returned)
	if t.Problem.Kind != "" {
		title, _ := CodeProblem(t.Problem)
		outcome = locale.Join("", title, locale.Literal("."))
		if t.Problem.HasMessage() {
			outcome = locale.Join(": ", title, locale.Literal(t.Problem.Detail))
		}
	}
	return locale.Join(" ", RightAnswer(opens), outcome)
}

// WatchPlace says which line is shown.
func WatchPlace(r *protocol.Recording, s *protocol.Step) Text {
	switch {
	case s.Number < r.Steps-1 || !r.ShowsEnd():
		return Text{"before line %[1]d, in %[2]s", "%[2]s의 %[1]d번째 줄 실행 전"}.With(s.Line, s.Function)
	case r.Problem.Kind == "":
		return Text{"line %d, where it returns", "%d번째 줄에서 반환"}.With(s.Line)
	case r.Answer == diagnose.Threw:
		return Text{"line %d, where it throws", "%d번째 줄에서 예외 발생"}.With(s.Line)
	default:
		return Text{"line %d, where it was stopped", "%d번째 줄에서 중단"}.With(s.Line)
	}
}

// WatchPosition counts the step and the try.
func WatchPosition(r *protocol.Recording, step int) Text {
	position := Text{"Step %s of %s", "%s / %s 단계"}.With(locale.Number(step+1), locale.Number(r.Steps))
	switch try, inTry := r.TryAt(step); {
	case !inTry:
		return position
	case r.Cut:
		return locale.Join(" · ", position, Text{"try %s", "시도 %s"}.With(locale.Number(try+1)))
	default:
		return locale.Join(" · ", position, Text{"try %s of %s", "시도 %s / %s"}.With(locale.Number(try+1), locale.Number(len(r.Tries))))
	}
}

// FigureMeaning says what a matrix is. It is empty if the log does not tell.
func FigureMeaning(f protocol.Figure, p solver.Puzzle) Text {
	m := f.Meaning
	switch m.Kind {
	case protocol.Key:
		return heldKey(p.Key, protocol.GridOf(m.Lay.Key))
	case protocol.Lock:
		if len(f.Rows) > p.Lock.Size() {
			return Text{"%s, with a margin", "여백을 붙인 %s"}.With(heldLock(p.Lock, m.Lay))
		}
		return heldLock(p.Lock, m.Lay)
	case protocol.Board:
		held, at := m.Lay.Open()
		faults := locale.FaultCount(held, at)
		if collisions, gaps := held.Faults(at); len(collisions)+len(gaps) == 0 {
			faults = Text{"the place where it fits", "열쇠가 맞는 자리"} // The board itself may be wrong.
		}
		return Text{"%[1]s, at %[2]s of %[3]s: %[4]s", "%[3]s의 %[2]s에 놓인 %[1]s: %[4]s"}.
			With(heldKey(p.Key, held.Key), locale.Offset(at.Row, at.Col), heldLock(p.Lock, m.Lay), faults)
	default:
		return Text{}
	}
}

// heldKey names no turn of a key that looks the same in several.
func heldKey(given, held solver.Grid) Text {
	switch turns := protocol.Turns(given, held); {
	case len(turns) > 1:
		return Text{"the key", "열쇠"}
	case len(turns) == 1 && turns[0] == 0:
		return Text{"the key, not turned", "회전하지 않은 열쇠"}
	case len(turns) == 1:
		return Text{"the key turned %s", "%s 회전한 열쇠"}.With(locale.Degrees(turns[0]))
	case protocol.Turns(given.Mirror(), held) != nil:
		return Text{"a mirror image of the key", "거울상으로 뒤집힌 열쇠"}
	default:
		return Text{"a shape that is no turn of the key", "열쇠를 돌려서는 나올 수 없는 모양"}
	}
}

func heldLock(given solver.Grid, lay protocol.Lay) Text {
	if lay.Lock == given.String() {
		return Text{"the lock", "자물쇠"}
	}
	return Text{"the turned lock", "회전한 자물쇠"}
}

// WatchCut says that only the start of a run was recorded. It is empty if all of it was.
func WatchCut(r *protocol.Recording) Text {
	switch {
	case !r.Cut:
		return Text{}
	case !r.ShowsEnd():
		return Text{"You see the first %s steps of the run.", "실행의 처음 %s단계만 기록했어요."}.With(locale.Number(r.Steps))
	default:
		return Text{
			"The run is too long to record. You see its first %s steps, and then the last.",
			"실행이 너무 길어 처음 %s단계와 마지막 단계만 기록했어요.",
		}.With(locale.Number(r.Steps - 1))
	}
}

// WhatATryIs names the loop that the try buttons follow.
func WhatATryIs(line int) Text {
	return Text{"A try is one round of the loop at line %d.", "시도 한 번은 %d번째 줄 반복문 한 바퀴예요."}.With(line)
}
