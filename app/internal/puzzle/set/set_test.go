package set

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

func random(rng *rand.Rand, m, n int) solver.Puzzle {
	bump := func(_, _ int) bool { return rng.IntN(2) == 0 }
	return solver.Puzzle{Key: solver.NewGrid(m, bump), Lock: solver.NewGrid(n, bump)}
}

func randomSet(rng *rand.Rand) Set {
	s := Set{Title: []string{"", "3주차 <b>&\"🔑", strings.Repeat("🔑", MaxTitle)}[rng.IntN(3)], Blind: rng.IntN(2) == 0}
	for range 1 + rng.IntN(MaxPuzzles) {
		s, _ = s.With(random(rng, 1+rng.IntN(8), 1+rng.IntN(8)))
	}
	return s
}

func TestACodeGivesItsSetBackAndNoPartOfItGivesAny(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 24))
	for range 20 {
		s := randomSet(rng)
		code := s.Code()
		if got, err := Decode(code + ")."); err != nil || !reflect.DeepEqual(got, s) {
			t.Fatalf("%s reads as %v, %v", code, got, err)
		}
		for end := range code {
			if _, err := Decode(code[:end]); !errors.Is(err, notation.ErrCutOff) {
				t.Fatalf("%s gives %v", code[:end], err)
			}
			if other := code[:end] + "x" + code[end+1:]; other != code {
				if _, err := Decode(other); err == nil {
					t.Fatalf("%s is taken for a set", other)
				}
			}
		}
	}
	if _, err := Decode(notation.Seal("2abc")); !errors.Is(err, notation.ErrNewer) {
		t.Errorf("a later version gives %v", err)
	}
}

func TestReleasedSetsStillOpen(t *testing.T) {
	file, err := os.ReadFile("testdata/released-sets.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		var want struct {
			Code, Title string
			Blind       bool
			Puzzles     []string
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		s, err := Decode(want.Code)
		same := func(p solver.Puzzle, rows string) bool { return p.Key.String()+" "+p.Lock.String() == rows }
		if err != nil || s.Title != want.Title || s.Blind != want.Blind || !slices.EqualFunc(s.Puzzles, want.Puzzles, same) {
			t.Errorf("%s reads as %v, %v", want.Code, s, err)
		}
	}
}

func TestASetRefusesWhatALinkCannotCarry(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 24))
	for size, want := range map[int]struct {
		puzzles int
		err     error
	}{20: {MaxPuzzles, ErrFull}, 64: {2, ErrTooLarge}} {
		s, err := Set{Title: strings.Repeat("🔑", MaxTitle)}, error(nil)
		for err == nil {
			s, err = s.With(random(rng, size, size))
		}
		if len(s.Puzzles) != want.puzzles || !errors.Is(err, want.err) || len(s.Code()) > 4000 {
			t.Errorf("at size %d it stops at %d puzzles and %d characters with %v", size, len(s.Puzzles), len(s.Code()), err)
		}
		if _, err := s.With(s.Puzzles[0]); !errors.Is(err, ErrTwice) {
			t.Errorf("a second copy gives %v", err)
		}
	}
}

func TestChangesLeaveTheOldSetAlone(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 24))
	a, b, c := random(rng, 5, 5), random(rng, 5, 5), random(rng, 5, 5)
	s := Set{Puzzles: []solver.Puzzle{a, b}}
	replaced, _ := s.Replacing(a, c)
	for name, test := range map[string]struct{ got, want []solver.Puzzle }{
		"moving":             {s.Moving(b, -1).Puzzles, []solver.Puzzle{b, a}},
		"moving past an end": {s.Moving(b, +1).Puzzles, []solver.Puzzle{a, b}},
		"removing":           {s.Without(a).Puzzles, []solver.Puzzle{b}},
		"replacing":          {replaced.Puzzles, []solver.Puzzle{c, b}},
		"the old set":        {s.Puzzles, []solver.Puzzle{a, b}},
	} {
		if !slices.Equal(test.got, test.want) {
			t.Errorf("%s has the wrong puzzles", name)
		}
	}
}

func TestCleanTitle(t *testing.T) {
	for text, want := range map[string]string{
		"\ta\n\tb\u2028c\n":     "a b c",
		"\u202eevil\x00":        "evil",
		strings.Repeat("한", 61): strings.Repeat("한", 60),
	} {
		if got := CleanTitle(text); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestFindTakesOnlyOurLinks(t *testing.T) {
	code := randomSet(rand.New(rand.NewPCG(4, 24))).Code()
	if sets, err := Find("see https://a.example/?set=12 and (https://b.example/?view=play&set=" + code + ")."); len(sets) != 1 || err != nil {
		t.Errorf("got %d sets, %v", len(sets), err)
	}
	if _, err := Find("?set=" + code[:20]); !errors.Is(err, notation.ErrCutOff) {
		t.Errorf("got %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(randomSet(rand.New(rand.NewPCG(5, 24))).Code())
	f.Fuzz(func(t *testing.T, body string) {
		for _, code := range []string{body, notation.Seal(notation.LeadingDigits(body))} {
			if s, err := Decode(code); err == nil {
				if again, _ := Decode(s.Code()); !reflect.DeepEqual(again, s) {
					t.Errorf("%s changes when it is written again", code)
				}
			}
		}
	})
}
