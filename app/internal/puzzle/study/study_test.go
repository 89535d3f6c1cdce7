package study

import (
	"slices"
	"testing"

	"example.com/lockkey/solver"
)

func TestReasons(t *testing.T) {
	for want, rows := range map[Reason][2]string{
		Fits:           {"000,100,011", "111,110,101"},
		NoGrooves:      {"011,111,111", "111,111,111"},
		Disputed:       {"101,000,101", "111,111,111"},
		TooFewBumps:    {"100,000,000", "001,111,111"},
		OutOfReach:     {"11,11", "011,111,011"},
		OnlyMirrorFits: {"001,100,000", "011,110,111"},
		SpareBump:      {"110,000,000", "111,101,111"},
		WrongShape:     {"101,000,000", "001,111,111"},
	} {
		p, err := solver.ParsePuzzle(rows[0], rows[1])
		if err != nil {
			t.Fatal(err)
		}
		if got := Of(p).Reason; got != want {
			t.Errorf("%v has reason %d; want %d", rows, got, want)
		}
	}
}

func TestFittingTurns(t *testing.T) {
	for key, want := range map[string][]int{"110,000,000": {0, 2}, "110,100,000": {2, 3}, "100,000,001": nil} {
		p, _ := solver.ParsePuzzle(key, "100,111,111")
		if got := Of(p).FittingTurns(); !slices.Equal(got, want) {
			t.Errorf("%s fits at %v; want %v", key, got, want)
		}
	}
}
