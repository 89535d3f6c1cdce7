package example

import (
	"testing"

	"example.com/lockkey/app/internal/puzzle/study"
)

func TestEachExampleShowsWhatItsLessonSays(t *testing.T) {
	reasons := []study.Reason{
		study.Fits, study.Fits, study.Fits,
		study.SpareBump, study.OutOfReach, study.OnlyMirrorFits, study.Disputed,
	}
	for i, e := range All {
		if got := study.Of(e.Puzzle).Reason; got != reasons[i] {
			t.Errorf("%v has reason %d; want %d", e.Name, got, reasons[i])
		}
	}
	if at, _ := All[1].Puzzle.FirstFit(); at.Col >= 0 {
		t.Errorf("the key does not hang over the edge at %v", at)
	}
	if ways := All[2].Puzzle.Ways(); len(ways) < 2 || ways[0].Row != -2 || ways[0].Col != -2 {
		t.Errorf("the corner example has the ways %v", ways)
	}
}
