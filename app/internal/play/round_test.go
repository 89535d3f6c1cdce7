package play

import (
	"testing"
	"time"

	"example.com/lockkey/solver"
)

var (
	begin = time.UnixMilli(1798176000000)
	later = begin.Add(42 * time.Second)
	fit   = solver.Placement{Turns: 1, Row: 1, Col: 1}
)

func round(key, lock string) *Round {
	p, _ := solver.ParsePuzzle(key, lock)
	return New(p, begin)
}

func example() *Round { return round("000,100,011", "111,110,101") }

func TestOnlyLettingGoOnAFitOpens(t *testing.T) {
	r := example()
	start := r.At
	r.Hover(fit)
	r.Hover(start)
	if r.Release(later); r.Over() || r.Moves != 0 {
		t.Fatalf("a drag over the fit and back gives %+v", r)
	}
	r.Hover(fit)
	r.Release(later)
	r.Hover(start)
	r.ClaimShut(later.Add(time.Hour))
	r.Hint(later)
	if r.Ending != Opened || r.At != fit || r.Moves != 1 || r.Hints != 0 || r.Took() != 42*time.Second {
		t.Errorf("got %+v", r)
	}
}

func TestNoRoundStartsSolved(t *testing.T) {
	for _, rows := range [][2]string{{"1", "0"}, {"11,11", "00,00"}, {"111,111,111", "0"}, {"1", "111,101,111"}} {
		if r := round(rows[0], rows[1]); fits(r.Puzzle, r.At) || r.Over() || Parse(r.String()) == nil {
			t.Errorf("%v starts at %v", rows, r.At)
		}
	}
	if r := round("1", "1"); r.Ending != AlreadyOpen {
		t.Errorf("a lock without grooves is %s", r.Ending)
	}
}

func TestItCannotOpenIsJudged(t *testing.T) {
	open, shut := example(), round("110,000,000", "111,101,111")
	open.ClaimShut(later)
	shut.ClaimShut(later)
	if open.Ending != WronglyShut || open.At != fit || shut.Ending != RightlyShut {
		t.Errorf("got %s at %v, and %s", open.Ending, open.At, shut.Ending)
	}
}

func TestHints(t *testing.T) {
	r := example()
	r.Hint(later)
	r.Hint(later)
	groove, bump, _ := r.Match()
	if r.Over() || groove != (solver.Cell{Row: 1, Col: 2}) || bump != (solver.Cell{Row: -1, Col: -2}) {
		t.Errorf("the groove %v goes with the bump at %v", groove, bump)
	}
	r.Hover(fit)
	if _, bump, _ = r.Match(); bump != groove {
		t.Errorf("at the fit the bump is at %v", bump)
	}
	if r.Hint(later); r.Ending != Revealed || r.At != fit {
		t.Errorf("got %+v", r)
	}
}

// The text is a released format, and has to keep opening.
const stored = "10260KQUxcT0 1 1 1 1 1 opened 1798176000000 42000"

func TestAStoredRound(t *testing.T) {
	r := example()
	r.Hint(later)
	r.Hover(fit)
	r.Release(later)
	if got := Parse(stored); r.String() != stored || got == nil || got.String() != stored {
		t.Errorf("wrote %s, and read %v", r, got)
	}
	for _, corrupt := range []string{"", stored[:20], "x" + stored, "10260KQUxcT0 1 99 1 1 1 opened 1 1", "10260KQUxcT0 1 1 1 1 1 won 1 1"} {
		if Parse(corrupt) != nil {
			t.Errorf("%q is taken for a round", corrupt)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(stored)
	f.Fuzz(func(t *testing.T, text string) {
		if r := Parse(text); r != nil {
			if again := Parse(r.String()); again == nil || again.At != r.At || again.Puzzle != r.Puzzle {
				t.Errorf("%q does not survive being stored again", text)
			}
		}
	})
}
