package lesson

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"testing"

	"example.com/lockkey/solver"
)

func TestEveryTaskStartsUnsolvedAndCanBeSolved(t *testing.T) {
	l := Resume("")
	for _, c := range Chapters {
		for range c.Tasks() {
			if l.Mark(); l.Chapter() != c || l.Solved(c, l.Step()) || l.Finished(c) {
				t.Fatalf("chapter %d: %s is solved from the start", c, l.Task().Kind)
			}
			l.Reveal()
			l.Mark()
			l.Next()
		}
		if !l.Finished(c) {
			t.Fatalf("chapter %d is not finished by its own solutions", c)
		}
	}
}

func TestProgressIsKeptUntilTheChapterIsRestarted(t *testing.T) {
	l := Resume("")
	l.Go(Judging, 1)
	l.Reveal()
	l.Mark()
	l.Answer = l.Task().Start
	l.Mark()
	l.Go(Rules, 1)

	l = Resume(l.Saved())
	if l.Continue(Judging); l.Step() != 2 {
		t.Errorf("continues at task %d", l.Step())
	}
	if l.Restart(); l.Step() != 1 || l.Solved(Judging, 1) {
		t.Errorf("after a restart: %s", l.Saved())
	}
}

// Lines are only ever added to the file: they are what students' browsers hold.
func TestSavedLessonsOpen(t *testing.T) {
	data, err := os.ReadFile("testdata/saved.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var want struct {
			Saved, Language string
			Chapter         Chapter
			Step            int
			Finished        []Chapter
		}
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		l := Resume(want.Saved)
		finished := slices.DeleteFunc(slices.Clone(Chapters), func(c Chapter) bool { return !l.Finished(c) })
		if l.Chapter() != want.Chapter || l.Step() != want.Step || string(l.Language) != want.Language ||
			!slices.Equal(finished, want.Finished) || l.Saved() != want.Saved {
			t.Errorf("%s opens as %s", line, l.Saved())
		}
	}
}

func TestDamagedProgressGivesAUsableLesson(t *testing.T) {
	const fresh = "1 1 python 0 0 0 0 0 0"
	for saved, want := range map[string]string{
		"junk": fresh, "2 3 java 7": fresh, "2 3 cobol 7 3 0 0 0 0": fresh,
		"99 99 java 0 0 0 0 0 0": "6 6 java 0 0 0 0 0 0", "-1 -1 python 0 0 0 0 0 0": fresh,
	} {
		if got := Resume(saved).Saved(); got != want {
			t.Errorf("%q opens as %q; want %q", saved, got, want)
		}
	}
}

func TestFormulas(t *testing.T) {
	for formula, want := range map[Formula]Numbers{
		Clockwise:     {7, 4, 1, 8, 5, 2, 9, 6, 3},
		Anticlockwise: {3, 6, 9, 2, 5, 8, 1, 4, 7},
		Transpose:     {1, 4, 7, 2, 5, 8, 3, 6, 9},
		Flip:          {3, 2, 1, 6, 5, 4, 9, 8, 7},
	} {
		if got := formula.Copy(InPlaceKey, 9); !slices.Equal(got, want) {
			t.Errorf("%s gives %v", formula, got)
		}
	}
	if got := InPlace(9); !slices.Equal(got, Numbers{7, 4, 1, 2, 5, 2, 1, 2, 1}) || !slices.Equal(got.Lost(), []int{3, 6, 8, 9}) {
		t.Errorf("turning in place gives %v", got)
	}
}

func TestNoRotationOfTheTurningKeyIsItsMirrorImage(t *testing.T) {
	for turns := range 4 {
		if TurningKey.Turn(turns) == TurningKey.Mirror() {
			t.Errorf("it is after %d turns", turns)
		}
	}
}

func TestTheLockOfReachNeedsAllThePadding(t *testing.T) {
	p := Reach.Tasks()[0].Puzzle
	for pad := range Padding(p.Lock.Size() + 1) {
		opens, positions := false, 0
		for at, score := range p.Scores() {
			if pad.Reaches(p, at) {
				opens, positions = opens || score.Wrong() == 0, positions+1
			}
		}
		enough := int(pad) >= p.Key.Size()-1
		if shown := Score(p, pad.TopLeft(p)).Wrong() == 0; opens != enough || shown != enough || positions != 4*min(pad.Positions(p), 36) {
			t.Errorf("padding %d: opens %v, shown open %v, %d placements", pad, opens, shown, positions)
		}
	}
}

// The shortcuts are worked out here from the sums, as a student's code would.
func TestShortcuts(t *testing.T) {
	p := Judging.Tasks()[0].Puzzle
	for at := range p.Scores() {
		want := map[Kind]int{}
		for i := range p.Lock.Size() * p.Lock.Size() {
			cell := CellOf(i, p.Lock.Size())
			inKey := solver.Cell{Row: cell.Row - at.Row, Col: cell.Col - at.Col}
			sum := bit(p.Lock.Bump(cell.Row, cell.Col)) + bit(p.Key.Turn(at.Turns).Bump(inKey.Row, inKey.Col))
			want[FoolNoZeros] += bit(sum == 0)
			want[FoolUnderKey] += bit(sum != 1 && min(inKey.Row, inKey.Col) >= 0 && max(inKey.Row, inKey.Col) < p.Key.Size())
			want[FoolTotal] += sum
			want[SumToOne] += bit(sum != 1)
		}
		for kind, figure := range want {
			if got, _ := Shortcut(kind, p, at); got != figure {
				t.Fatalf("%s at %v: %d; want %d", kind, at, got, figure)
			}
		}
	}
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

func TestTheLargestBill(t *testing.T) {
	if got, want := BillFor(20), (Bill{Size: 20, Positions: 39, Tries: 6084, PerTry: 1200, Cells: 7300800}); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestAChapterConcludesAtItsLastTaskAndTheSkeletonOnlyWhenFull(t *testing.T) {
	for _, c := range Chapters {
		l := Resume("")
		l.Go(c, len(c.Tasks()))
		before := l.Concluded()
		l.Reveal()
		if l.Mark(); before || l.Concluded() != (c != Writing) {
			t.Errorf("chapter %d: concluded %v before and %v after its last task", c, before, l.Concluded())
		}
	}
}
