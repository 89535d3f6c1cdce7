package words

import (
	"strings"
	"testing"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver/diagnose"
)

func TestEveryKitHasItsInstructions(t *testing.T) {
	for _, kit := range diagnose.Languages {
		if PrepareFile(kit, false) == (Text{}) || !strings.Contains(PlaceKit(kit, false).In(locale.Korean), kit.Setup().File) {
			t.Errorf("%s: %v, %v", kit, PlaceKit(kit, false), PrepareFile(kit, false))
		}
	}
}

func TestPatternSentences(t *testing.T) {
	for want, p := range map[string]diagnose.Pattern{
		"It throws an exception on 714 cases.":                                                     {Kind: diagnose.Throws, Count: 714},
		"It crashes or is stopped on 1 case.":                                                      {Kind: diagnose.Crashes, Count: 1},
		"Only 90° is ever found.":                                                                  {Kind: diagnose.OnlyTurns, Turns: []int{1}},
		"Only 0° and 180° are ever found.":                                                         {Kind: diagnose.OnlyTurns, Turns: []int{0, 2}},
		"It fails every case that fits only at 270°.":                                              {Kind: diagnose.OnlyTurns, Turns: []int{0, 1, 2}},
		"at both ends: at M = 3, N = 4 their rows and columns run from -1 to 2, not from -2 to 3.": {Kind: diagnose.OnlyOffsets, First: -1, Last: 2},
		"at the far end: at M = 3, N = 4 their rows run from -2 to 2":                              {Kind: diagnose.OnlyRows, First: -2, Last: 2},
		"at the near end: at M = 3, N = 4 their columns run from 0 to 3":                           {Kind: diagnose.OnlyCols, First: 0, Last: 3},
	} {
		if got := Pattern(p, diagnose.Coverage{KeySize: 3, LockSize: 4}); !strings.Contains(got.In(locale.English), want) || strings.Contains(got.In(locale.Korean), "%") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTicksClaimNoAnswer(t *testing.T) {
	d := diagnose.Diagnose(diagnose.QuickReport([]bool{0: true, 2: true, 4: true, 6: true, 10: true}))
	if _, detail := Measured(&d); detail.In(locale.English) != "It fails every case whose answer is false." {
		t.Errorf("the summary is %q", detail.In(locale.English))
	}
	if said := YourAnswer(d.Failures[0]).In(locale.English); said != "You marked this case as failed." {
		t.Errorf("the case says %q", said)
	}
}

func TestAdviceOnAShortLoopCoversRanges(t *testing.T) {
	if said := Mistake(diagnose.Mistake{Name: "far-edge-short"}).LookFor; !strings.Contains(said.In(locale.English), "range") || !strings.Contains(said.In(locale.Korean), "range") {
		t.Errorf("the advice is %q", said)
	}
}

func TestEveryMistakeHasItsWords(t *testing.T) {
	for _, m := range diagnose.Mistakes() {
		if words := Mistake(m); Duties[words.Duty] == (Text{}) || words.Name == (Text{}) || words.Does == (Text{}) || words.LookFor == (Text{}) {
			t.Errorf("%s: %v", m.Name, words)
		}
	}
}
