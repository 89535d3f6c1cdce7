package notation

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/big"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/internal/solvertest"
)

func example(t testing.TB) solver.Puzzle { return solvertest.Parse(t, "000,100,011", "111,110,101") }

func TestEverySizeSurvivesTheRoundTrip(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for m := 1; m <= solver.MaxSize; m++ {
		for _, n := range []int{1, m, 1 + rng.IntN(solver.MaxSize), solver.MaxSize} {
			cut, _ := solvertest.Cut(rng, m, n)
			filled := func(bump bool) solver.Puzzle {
				all := func(_, _ int) bool { return bump }
				return solver.Puzzle{Key: solver.NewGrid(m, all), Lock: solver.NewGrid(n, all)}
			}
			for _, p := range []solver.Puzzle{cut, filled(false), filled(true)} {
				code := Encode(p)
				if got, err := Decode(code); got != p || err != nil || LeadingDigits(code) != code {
					t.Fatalf("%v has the code %s, which reads as %v, %v", p, code, got, err)
				}
			}
		}
	}
}

func TestCellDigitsIsJustEnoughForAllBumps(t *testing.T) {
	for m := 1; m <= solver.MaxSize; m++ {
		for n := m; n <= solver.MaxSize; n++ {
			fullest := new(big.Int).Lsh(big.NewInt(1), uint(m*m+n*n))
			if want := len(fullest.Sub(fullest, big.NewInt(1)).Text(base)); cellDigits(m, n) != want {
				t.Errorf("sizes %d and %d take %d digits; want %d", m, n, cellDigits(m, n), want)
			}
		}
	}
}

func TestCodesAreShort(t *testing.T) {
	if code := Encode(example(t)); len(code) > 12 {
		t.Errorf("the contest's example takes %d characters", len(code))
	}
	p, _ := solvertest.Cut(rand.New(rand.NewPCG(2, 2)), 20, 20)
	if code := Encode(p); len(code) > 145 {
		t.Errorf("two 20×20 grids take %d characters", len(code))
	}
}

func TestAMistypedCodeNeverGivesAPuzzle(t *testing.T) {
	large, _ := solvertest.Cut(rand.New(rand.NewPCG(3, 3)), 20, 20)
	for _, code := range []string{Encode(example(t)), Encode(large), Encode(solvertest.Parse(t, "0", "0"))} {
		refuse := func(slip string) {
			if _, err := Decode(slip); slip != code && !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrCutOff) {
				t.Fatalf("%s mistyped as %s: error %v", code, slip, err)
			}
		}
		for i := range code {
			if _, err := Decode(code[:i]); !errors.Is(err, ErrCutOff) {
				t.Fatalf("%s cut to %s: error %v", code, code[:i], err)
			}
			refuse(code[:i] + code[i+1:])
			if i > 0 {
				refuse(code[:i-1] + code[i:i+1] + code[i-1:i] + code[i+1:])
			}
			for _, digit := range digits {
				refuse(code[:i] + string(digit) + code[i+1:])
				refuse(code[:i+1] + string(digit) + code[i+1:])
			}
		}
		refuse(strings.ToLower(code))
		refuse(strings.ToUpper(code))
	}
}

func TestIntactCodesThatHoldNoPuzzle(t *testing.T) {
	for body, want := range map[string]error{
		"2anything": ErrNewer,
		"Z":         ErrNewer,
		"00260000":  ErrDamaged, // there is no version 0
		"1ZZZ0":     ErrDamaged, // sizes over 64
		"10004":     ErrDamaged, // three bits for two cells
		"100000":    ErrDamaged, // a digit too many
	} {
		if _, err := Decode(Seal(body)); !errors.Is(err, want) {
			t.Errorf("%s: error %v; want %v", body, err, want)
		}
	}
}

func TestQueries(t *testing.T) {
	code := Encode(example(t))
	for raw, want := range map[string]error{
		"p=" + code:                            nil,
		"utm=%zz&p=" + code + "&fbclid=1":      nil,
		"p=" + code + ").":                     nil,
		"p=" + code + "?ref=chat":              nil,
		"key=1&lock=0&p=" + code:               nil,
		"key=000%2C100%2C011&lock=111,110,101": nil,
		"key=000,100,011&amp;lock=111,110,101": nil,
		"":                                     ErrNoPuzzle,
		"lang=ko":                              ErrNoPuzzle,
		"p":                                    ErrCutOff,
		"p=" + code[:6] + "%":                  ErrCutOff,
		"p=" + code[:6] + "-" + code[7:]:       ErrDamaged,
		"p=oops&key=000,100,011&lock=111,110,101": ErrDamaged,
		"key=000,100,011":                         solver.ErrEmpty,
		"key=000,100,011&lock=111,110,1":          solver.ErrNotSquare,
		"key=000,100,011&lock=111,110,10%":        solver.ErrValue,
	} {
		p, err := ParseQuery(raw).Puzzle()
		if !errors.Is(err, want) || err == nil && p != example(t) {
			t.Errorf("%s: got %v, %v; want error %v", raw, p, err, want)
		}
	}
}

// People keep links. Add lines to the file, and never change or remove one.
func TestReleasedLinksStillOpen(t *testing.T) {
	data, err := os.ReadFile("testdata/released-links.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var link struct{ Query, Key, Lock string }
		if err := json.Unmarshal(line, &link); err != nil {
			t.Fatal(err)
		}
		if got, err := ParseQuery(link.Query).Puzzle(); err != nil || got != solvertest.Parse(t, link.Key, link.Lock) {
			t.Errorf("%s opens as %v, %v", link.Query, got, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(Encode(example(f)))
	f.Add("10003")
	f.Fuzz(func(t *testing.T, text string) {
		// Add a valid checksum, which the fuzzer would almost never guess.
		for _, code := range []string{text, Seal(LeadingDigits(text))} {
			p, err := Decode(code)
			if err != nil {
				continue
			}
			got, _ := Unseal(Encode(p))
			if want, _ := Unseal(LeadingDigits(code)); got != want {
				t.Errorf("%q reads as %v, whose code is %s", code, p, Encode(p))
			}
		}
	})
}
