package diagnose

import (
	"slices"
	"testing"
)

func TestNewReport(t *testing.T) {
	var answers []Answer
	for _, c := range Cases() {
		answers = append(answers, map[bool]Answer{true: ReturnedTrue, false: ReturnedFalse}[c.Opens])
	}
	if d := Diagnose(NewReport(answers)); d.Result != Passed {
		t.Errorf("right answers: %s", d.Result)
	}
	early := slices.Concat(answers[:SmallCaseCount()], []Answer{NotRun})
	if r := NewReport(early); r != NewReport(answers[:SmallCaseCount()]) || Diagnose(r).Reason != StoppedEarly {
		t.Errorf("the small cases alone: %s", r.Code())
	}
	wrongKind := map[Answer]Kind{ReturnedTrue: WrongFalse, ReturnedFalse: WrongTrue}[answers[0]]
	for answer, want := range map[Answer]Kind{
		ReturnedTrue + ReturnedFalse - answers[0]: wrongKind,
		ReturnedOther: NotBoolean, Threw: Exception, TooSlow: TimedOut, Died: Crashed,
	} {
		if d := Diagnose(NewReport([]Answer{answer})); len(d.Failures) != 1 || d.Failures[0].Kind != want {
			t.Errorf("answer %d: %v, want %s", answer, d.Groups, want)
		}
	}
}

func TestOnlyALargeCaseIsMerelySlow(t *testing.T) {
	for index, want := range map[int]bool{SmallCaseCount() - 1: false, SmallCaseCount(): true} {
		if d := Diagnose(NewReport(append(make([]Answer, index), TooSlow))); d.OnlySlow() != want {
			t.Errorf("a timeout in case %d: %t", index+1, d.OnlySlow())
		}
	}
}
