package words

import (
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver/diagnose"
)

// The parts of a diagnosis.
var (
	SmallestFailure = Text{"Smallest failing case", "가장 작은 반례"}
	OpenInDraw      = Text{"Open in Draw", "그리기로 불러오기"}
	OpenInExplain   = Text{"Open in Explain", "해설 보기"}
)

// Result sums up a diagnosis, in a few words and in a sentence.
func Result(d *diagnose.Diagnosis) (title, detail Text) {
	switch {
	case d.Reason == diagnose.StateKept:
		return inconclusive, Text{
			"A case went wrong, but the cases could not each get a fresh start there. Globals left over from an earlier case may be the cause, and the contest would not mind those. Run the check as a file on your own computer.",
			"틀린 케이스가 있지만, 실행한 환경에서는 케이스마다 새로 시작할 수 없었어요. 앞 케이스의 전역 변수가 남은 탓일 수 있고, 그렇다면 실제 채점에서는 문제없어요. 내 컴퓨터에서 파일로 실행해 보세요.",
		}
	case d.Reason == diagnose.StoppedEarly:
		return inconclusive, Text{
			"%[1]d of %[2]d cases pass, and the others were not run to their end.",
			"%[2]d개 중 %[1]d개는 통과했고, 나머지는 끝까지 실행하지 못했어요.",
		}.With(d.Passed, d.Total)
	case d.OnlySlow():
		return Text{"Too slow", "시간 초과"}, Text{
			"%[1]d of %[2]d cases pass and no answer is wrong, but a large case did not finish in time.",
			"%[2]d개 중 %[1]d개를 통과했고 틀린 답은 없지만, 큰 케이스가 제한 시간 안에 끝나지 않았어요.",
		}.With(d.Passed, d.Total)
	case d.Result == diagnose.Failed:
		return failed(d)
	case d.Quick:
		return allPass.With(d.Total), Text{
			"That rules out many common mistakes, but not all. The full check runs %d cases.",
			"흔한 실수는 대부분 피했지만 아직 안심하긴 일러요. 전체 검사는 케이스 %d개를 실행해요.",
		}.With(diagnose.CaseCount())
	default:
		return allPass.With(d.Total), Text{
			"That is strong evidence, but no proof. The contest also has a time limit, which this check does not judge.",
			"맞는 코드일 가능성이 높지만 증명은 아니에요. 실제 채점의 시간 제한은 여기서 판정하지 않아요.",
		}
	}
}

var (
	inconclusive = Text{"Inconclusive", "판정 불가"}
	allPass      = Text{"All %d cases pass", "%d개 모두 통과"}
)

func failed(d *diagnose.Diagnosis) (title, detail Text) {
	title = Text{"Fails %[1]d of %[2]d cases", "%[2]d개 중 %[1]d개 실패"}.With(len(d.Failures), d.Run)
	if d.Run == 1 {
		title = Text{"Fails case %d", "%d번 케이스에서 실패"}.With(d.Failures[0].Number)
	}
	if d.Run < d.Total {
		detail = Text{"This report covers %[1]d of the %[2]d cases.", "전체 %[2]d개 중 %[1]d개만 실행한 결과예요."}.With(d.Run, d.Total)
	}
	return title, detail
}

// Measured says what the answers alone show: the mistake that they match, with what to look for, or else their pattern.
func Measured(d *diagnose.Diagnosis) (headline, fact Text) {
	switch {
	case len(d.Candidates) > 0:
		return Text{"Several common mistakes could explain that.", "원인일 수 있는 실수가 여러 가지예요."}, pattern(d)
	case d.Mistake != nil:
		about := Mistake(*d.Mistake)
		return cause(d), Text{"%s What to look for: %s", "%s 확인할 곳: %s"}.With(about.Does, about.LookFor)
	default:
		return Text{"This does not match a common mistake.", "흔한 실수 중에는 똑같이 틀리는 것이 없어요."}, pattern(d)
	}
}

// Observed is the one sentence for lines that come without a fact of the run.
func Observed(d *diagnose.Diagnosis) Text {
	if d.Mistake != nil && len(d.Patterns) == 0 {
		return cause(d)
	}
	return pattern(d)
}

// pattern says what holds for the whole run, or else for its first group of failures.
func pattern(d *diagnose.Diagnosis) Text {
	switch {
	case len(d.Patterns) > 0:
		return Pattern(d.Patterns[0], d.Coverage)
	case len(d.Groups) > 0 && len(d.Groups[0].Traits) > 0:
		return locale.Join(". ", GroupName(d.Groups[0]), Trait(d.Groups[0].Traits[0]))
	default:
		return Text{}
	}
}

// cause names a diagnosis's mistake, and claims no more than the match supports.
func cause(d *diagnose.Diagnosis) Text {
	name := Mistake(*d.Mistake).Name
	if d.Tentative() {
		return Text{"One possible cause is “%s”.", "‘%s’ 실수일 수도 있어요."}.With(name)
	}
	return Text{"It behaves like “%s”.", "‘%s’ 실수처럼 동작해요."}.With(name)
}

// Basis says what the mistake or the candidates of a diagnosis rest on.
func Basis(d *diagnose.Diagnosis) Text {
	fromAnswers := Text{"This comes from your code’s answers, not from reading it.", "코드를 읽은 것이 아니라 결과만 보고 추정했어요."}
	switch {
	case d.Quick:
		return Text{
			"This is a guess from %[1]d cases, and other bugs fail the same ones. The full check runs %[2]d cases and can tell more.",
			"케이스 %[1]d개만 보고 한 추측이라, 다른 버그여도 결과가 같을 수 있어요. 케이스 %[2]d개를 실행하는 전체 검사가 더 정확해요.",
		}.With(d.Total, diagnose.CaseCount())
	case d.Mistake == nil:
		return locale.Join(" ", Text{"These cases cannot tell them apart.", "이 케이스들로는 어느 쪽인지 가릴 수 없어요."}, fromAnswers)
	case d.Explained < len(d.Failures):
		return locale.Join(" ", Text{
			"This mistake accounts for %[1]d of the %[2]d failures. The others may have another cause.",
			"틀린 케이스 %[2]d개 중 %[1]d개가 이 실수로 설명돼요. 나머지는 원인이 다를 수도 있어요.",
		}.With(d.Explained, len(d.Failures)), fromAnswers)
	default:
		return locale.Join(" ", Text{"This mistake accounts for every failure.", "틀린 케이스가 모두 이 실수로 설명돼요."}, fromAnswers)
	}
}

// SmallestCase names the case on show.
func SmallestCase(f diagnose.Failure) Text {
	return Text{"Case %d, the smallest that fails.", "가장 작은 반례인 %d번 케이스예요."}.With(f.Number)
}

// RightAnswer gives a case's answer as code has it.
func RightAnswer(opens bool) Text {
	return Text{"The right answer is %t.", "정답은 %t예요."}.With(opens)
}

// YourAnswer says what the student's code did on a case.
func YourAnswer(f diagnose.Failure) Text {
	return map[diagnose.Kind]Text{
		diagnose.WrongTrue:  {"Your code returns true.", "내 코드는 true를 반환해요."},
		diagnose.WrongFalse: {"Your code returns false.", "내 코드는 false를 반환해요."},
		diagnose.Exception:  {"Your code runs into an error.", "내 코드에서는 오류가 발생해요."},
		diagnose.NotBoolean: {"Your code returns neither true nor false.", "내 코드는 true도 false도 반환하지 않아요."},
		diagnose.TimedOut:   {"Your code does not finish.", "내 코드는 실행이 끝나지 않아요."},
		diagnose.Crashed:    {"Your code crashed or was stopped here.", "내 코드는 여기서 비정상 종료했거나 중단됐어요."},
		diagnose.Ticked:     {"You marked this case as failed.", "실패했다고 체크한 케이스예요."},
	}[f.Kind]
}
