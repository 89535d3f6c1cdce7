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
	WatchHint        = Text{"Step through it line by line, with every matrix drawn.", "한 줄씩 실행하며 배열이 바뀌는 모습을 봐요."}
	WatchOn          = Text{"The case to watch", "따라갈 케이스"}
	WatchSmallest    = Text{"Smallest failure", "가장 작은 반례"}
	WatchNextFailure = Text{"Next failure", "다음 반례"}
	WatchDrawing     = Text{"Puzzle in Draw", "그리기의 퍼즐"}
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
	WatchFitTry      = Text{"Show that try", "그 시도 보기"}
	WatchOutput      = Text{"Printed so far", "지금까지의 출력"}
	WatchOutputCut   = Text{"The rest of the output was not recorded.", "이후의 출력은 기록하지 않았어요."}
	WatchLine        = Text{"line", "줄"}
	WatchTry         = Text{"try", "시도"}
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

// FigureMeaning says what a matrix or a list of cells is. It is empty if that is not known.
func FigureMeaning(f protocol.Figure, p solver.Puzzle) Text {
	m := f.Meaning
	var meaning Text
	switch m.Kind {
	case protocol.Key:
		meaning = turnedKey(m.Pose)
	case protocol.MovedKey:
		meaning = Text{"%s, at %s", "%s, 위치는 %s"}.With(turnedKey(m.Pose), locale.RowAndColumn(m.Row, m.Col))
	case protocol.Grooves:
		meaning = Text{"the lock’s grooves", "자물쇠의 홈"}
	case protocol.Lock:
		meaning = plainLock(f, p)
	case protocol.LockWithKey:
		meaning = Text{"the lock with %s", "자물쇠 위의 %s"}.With(posedKey(m.Pose, p))
	case protocol.Unknown, protocol.ChangedBoard:
	}
	if m.Ambiguous {
		return locale.Join(" ", meaning, Text{"(or another placement that looks the same)", "(똑같이 보이는 다른 배치일 수도 있음)"})
	}
	return meaning
}

var mirrorOfKey = Text{"a mirror image of the key", "거울상으로 뒤집힌 열쇠"}

func turnedKey(pose protocol.Pose) Text {
	switch {
	case pose.Mirrored:
		return mirrorOfKey
	case pose.Turns == 0:
		return Text{"the key, not turned", "회전하지 않은 열쇠"}
	default:
		return Text{"the key turned %s", "%s 회전한 열쇠"}.With(locale.Degrees(pose.Turns))
	}
}

func plainLock(f protocol.Figure, p solver.Puzzle) Text {
	switch {
	case f.Cells != nil:
		return Text{"the lock’s bumps", "자물쇠의 돌기"}
	case len(f.Rows) > p.Lock.Size():
		return Text{"the lock with a margin", "여백을 붙인 자물쇠"}
	default:
		return Text{"the lock", "자물쇠"}
	}
}

// posedKey gives the key's place on the lock, and what is wrong there.
func posedKey(pose protocol.Pose, p solver.Puzzle) Text {
	place := Text{"the key at %s", "열쇠(%s)"}.With(locale.Placement(pose.Placement))
	if pose.Mirrored {
		place = Text{"%s at %s", "%s(%s)"}.With(mirrorOfKey, locale.RowAndColumn(pose.Row, pose.Col))
	}
	var faults []Text
	collisions, gaps := pose.Faults(p)
	if len(collisions) > 0 {
		faults = append(faults, locale.Collisions(len(collisions)))
	}
	if len(gaps) > 0 {
		faults = append(faults, locale.Gaps(len(gaps)))
	}
	if faults == nil {
		faults = []Text{{"no collision and no gap", "충돌도 빈 홈도 없음"}}
	}
	return locale.Join(": ", place, locale.Join(", ", faults...))
}

// WatchFindings sums up a run, the most telling first.
func WatchFindings(r *protocol.Recording, p solver.Puzzle) []Text {
	s := r.Summary
	findings := keyFindings(s)
	if s.Accepted != nil {
		findings = append(findings, Text{"It accepts %s.", "맞는다고 판정한 배치는 다음과 같아요. %s."}.With(posedKey(*s.Accepted, p)))
	}
	if s.Unreadable > 0 {
		findings = append(findings, Text{
			"In %[1]d of %[2]d tries, %[3]s is not the lock with one key on it.",
			"시도 %[2]d번 중 %[1]d번은 %[3]s에 자물쇠와 열쇠 하나만 놓인 상태가 아니에요.",
		}.With(s.Unreadable, len(r.Tries), s.Board))
	}
	if s.Rows != nil {
		first, last := p.Offsets()
		findings = append(findings, Text{
			"The key was only put at rows %s and columns %s. It touches the lock at %s.",
			"열쇠를 놓아 본 범위는 행 %s, 열 %s뿐이에요. 자물쇠와 겹치는 전체 범위: %s",
		}.With(offsetSpan(*s.Rows), offsetSpan(*s.Cols), offsetSpan(protocol.Span{First: first, Last: last})))
	}
	if s.MissedFit != nil {
		findings = append(findings, missedFit(s))
	}
	if r.Cut && !r.ShowsEnd() {
		findings = append(findings, Text{"You see the first %s steps of the run.", "실행의 처음 %s단계만 기록했어요."}.With(locale.Number(r.Steps)))
	} else if r.Cut {
		findings = append(findings, Text{
			"The run is too long to record. You see its first %s steps, and then the last.",
			"실행이 너무 길어 처음 %s단계와 마지막 단계만 기록했어요.",
		}.With(locale.Number(r.Steps-1)))
	}
	return findings
}

func keyFindings(s protocol.Summary) (findings []Text) {
	if s.Garbled != "" {
		findings = append(findings, Text{"%s starts as the key, but later is no rotation of it.", "%s의 값이 처음에는 열쇠였지만, 나중에는 열쇠를 회전한 모양이 아니에요."}.With(s.Garbled))
	}
	if s.Mirrored {
		findings = append(findings, Text{"A mirror image of the key is tried, which the rules do not allow.", "거울상으로 뒤집힌 열쇠를 시도해요. 열쇠는 회전만 할 수 있어요."})
	}
	if s.NeverUnturned && !s.MissedTurns {
		findings = append(findings, Text{"The key is never tried at 0°, as it was given.", "회전하지 않은 열쇠(0°)는 한 번도 시도하지 않아요."})
	}
	if !s.MissedTurns {
		return findings
	}
	if len(s.Turns) == 0 {
		return append(findings, Text{"No variable ever holds a turned copy of the key.", "회전한 열쇠가 어느 변수에도 나타나지 않아요."})
	}
	degrees := make([]Text, len(s.Turns))
	for i, turns := range s.Turns {
		degrees[i] = locale.Degrees(turns)
	}
	return append(findings, Text{"The key was only ever turned to %s.", "열쇠를 %s로만 회전했어요."}.With(locale.Join(", ", degrees...)))
}

func missedFit(s protocol.Summary) Text {
	fit := Text{"The key fits at %s.", "열쇠는 %s에 놓으면 맞아요."}.With(locale.Placement(*s.MissedFit))
	switch {
	case s.FitTry > 0:
		return locale.Join(" ", fit, Text{"Try %d has it there, and does not accept it.", "%d번째 시도에서 그 자리에 놓고도 지나쳤어요."}.With(s.FitTry))
	case s.Board != "":
		return locale.Join(" ", fit, Text{"That never shows on %s.", "%s에는 이 배치가 한 번도 나타나지 않아요."}.With(s.Board))
	default:
		return fit
	}
}

func offsetSpan(s protocol.Span) Text { return Text{"%d to %d", "%d~%d"}.With(s.First, s.Last) }

// WhatATryIs names the loop that the try buttons follow.
func WhatATryIs(line int) Text {
	return Text{"A try is one round of the loop at line %d.", "시도 한 번은 %d번째 줄 반복문 한 바퀴예요."}.With(line)
}
