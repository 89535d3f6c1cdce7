package diagnose

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"example.com/lockkey/solver/notation"
)

func randomReport(seed uint64) Report {
	rng := rand.New(rand.NewPCG(seed, 0))
	outcomes := make([]byte, rng.IntN(CaseCount()+1))
	for i := range outcomes {
		if rng.Uint64N(1+seed*seed) == 0 {
			outcomes[i] = byte(rng.IntN(int(unknown) + 1))
		}
	}
	return Report{currentVersion, fromKit, string(outcomes)}
}

func TestCodesRoundTripAndShowDamage(t *testing.T) {
	for seed := range uint64(20) {
		r := randomReport(seed)
		code := r.Code()
		if got, err := ParseReport(code + ")."); got != r {
			t.Fatalf("%s: %v", code, err)
		}
		for i := range code {
			if _, err := ParseReport(code[:i]); !errors.Is(err, notation.ErrCutOff) {
				t.Fatalf("%s: %v", code[:i], err)
			}
			changed := code[:i] + string(digits[(strings.IndexByte(digits, code[i])+1)%base]) + code[i+1:]
			if _, err := ParseReport(changed); err == nil {
				t.Fatalf("%s was read", changed)
			}
		}
	}
	if _, err := ParseReport(notation.Seal("Zanything")); !errors.Is(err, notation.ErrNewer) {
		t.Errorf("a newer code: %v", err)
	}
}

func TestOnlySetOneHasTicks(t *testing.T) {
	if _, err := ParseReport(Report{2, fromTicks, string(right)}.Code()); !errors.Is(err, notation.ErrDamaged) {
		t.Error(err)
	}
}

func TestFindReport(t *testing.T) {
	r, small := randomReport(2), loadSet(currentVersion, false).small
	early := Report{currentVersion, fromKit, strings.Repeat(string(right), small)}
	link := func(r Report) string { return "http://x/?view=check&report=" + r.Code() + "\n" }
	wrapped := strings.Join(strings.Split(link(r), ""), " \r\n")
	for name, test := range map[string]struct {
		output string
		want   Report
		err    error
	}{
		"bare code":                  {r.Code(), r, nil},
		"wrapped":                    {wrapped + "user@host:~$ ", r, nil},
		"coloured":                   {strings.Replace(link(r), "report=", "report=\x1b[1;34m", 1), r, nil},
		"several":                    {link(early) + "[lockkey set 1 case 9]" + link(r), r, nil},
		"last one cut off":           {link(r) + link(early)[:33], Report{}, notation.ErrCutOff},
		"then a syntax error":        {link(r) + "$ python3 solution.py\n  File \"solution.py\", line 3\nSyntaxError: invalid syntax", Report{}, ErrLastRunFailed},
		"then a compile error":       {link(r) + "Solution.java:7: error: ';' expected", Report{}, ErrLastRunFailed},
		"then an exception":          {link(r) + "ReferenceError: x is not defined", Report{}, ErrLastRunFailed},
		"died, then a compile error": {"[lockkey set 2 case 2]^C\nsolution.cpp:3:1: error: expected ';'", Report{}, ErrLastRunFailed},
		"an error, then a report":    {"SyntaxError: invalid syntax\n" + link(r), r, nil},
		"cut off":                    {link(r)[:40], Report{}, notation.ErrCutOff},
		"none":                       {"Traceback", Report{}, ErrNoReport},
		"died":                       {link(r) + "\r[lockkey set 1 case 2]^C", Report{1, fromKit, string([]byte{unknown, crashed})}, nil},
		"died late": {
			link(early) + fmt.Sprintf("[lockkey set 2 case %d]MemoryError: no memory", small+1),
			Report{2, fromKit, early.outcomes + string(crashed)}, nil,
		},
		"no such case": {"[lockkey set 1 case 99999]", Report{}, ErrNoReport},
	} {
		if got, err := FindReport(test.output); got != test.want || !errors.Is(err, test.err) {
			t.Errorf("%s: %s, %v", name, got.Code(), err)
		}
	}
}

// Lines are only ever added to the file.
func TestReleasedReportsKeepTheirMeaning(t *testing.T) {
	text, err := os.ReadFile("testdata/released-reports.jsonl")
	if err != nil || len(text) == 0 {
		t.Fatal("no released reports: ", err)
	}
	for line := range strings.Lines(string(text)) {
		var want, got struct {
			Code, Result, Mistake string
			Passed                int
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		r, err := ParseReport(want.Code)
		d := Diagnose(r)
		got.Code, got.Result, got.Passed = r.Code(), string(d.Result), d.Passed
		// A later release may recognise a mistake that an earlier one did not.
		if d.Mistake != nil && want.Mistake != "" {
			got.Mistake = d.Mistake.Name
		}
		if got != want {
			t.Errorf("got %+v, want %+v: %v", got, want, err)
		}
	}
}

func FuzzFindReport(f *testing.F) {
	f.Add("report=" + randomReport(9).Code() + "\r[lockkey set 1 case 700]")
	f.Add(QuickReport([]bool{true}).Code())
	f.Fuzz(func(t *testing.T, output string) {
		r, err := FindReport(output)
		if err != nil {
			// Sealing lets the fuzzer past the checksum.
			r, err = ParseReport(notation.Seal(notation.LeadingDigits(output)))
		}
		if err != nil {
			return
		}
		if again, err := ParseReport(r.Code()); again != r {
			t.Errorf("%s does not come back: %v", r.Code(), err)
		}
		if d := Diagnose(r); d.Run > d.Total || (d.Result == Failed) != (len(d.Failures) > 0) {
			t.Errorf("%s: %s, with %d failures", r.Code(), d.Result, len(d.Failures))
		}
	})
}
