package address

import (
	"net/url"
	"testing"
	"time"
)

const exampleCode = "10260KQUxcT0"

func mustParse(t *testing.T, query string) Address {
	t.Helper()
	a, err := Parse(query)
	if err != nil {
		t.Errorf("%s: %v", query, err)
	}
	return a
}

func TestWhatTrailsALinkDoesNoHarm(t *testing.T) {
	for _, query := range []string{
		"p=" + exampleCode, "p=" + exampleCode + "&view=play", "key=10,11&lock=00,01", "view=explain&method=clip",
		"view=explain&step=12", "level=hard", "seed=1a", "kit=java", "kit=javascript", "lang=ko", "embed=1",
	} {
		want := mustParse(t, query)
		if want == (Address{}) {
			t.Errorf("%s is ignored", query)
		}
		trails := []string{".", ")", "),", ",", "...", "!?", `"`, "%22", "]", ".&utm_source=chat"}
		if want.Seed == "" { // a seed may be Korean itself
			trails = append(trails, "에서", url.QueryEscape("에서"), ">", "~", ".Try", "%20here")
		}
		for _, trail := range trails {
			if got := mustParse(t, query+trail); got != want {
				t.Errorf("%s reads as %v", query+trail, got)
			}
		}
	}
}

func TestANameThatIsCutShortCountsIfItIsUnambiguous(t *testing.T) {
	for query, want := range map[string]string{
		"view=pla": "?view=play", "view=p": "?view=play", "view=": "?", "view=draw": "?", "view=other": "?",
		"method=cl": "?method=clip", "method=c": "?", "kit=javas": "?view=check&kit=javascript", "kit=jav": "?",
	} {
		if got := mustParse(t, query).String(); got != want {
			t.Errorf("%s reads as %s; want %s", query, got, want)
		}
	}
}

func TestAChallengeKeepsItsAnswerWhereverItIsCut(t *testing.T) {
	query := mustParse(t, "p="+exampleCode+"&view=play&lang=ko").String()[1:]
	for end := range len(query) + 1 {
		if a, _ := Parse(query[:end]); a.HasPuzzle() && a.View != Play {
			t.Errorf("%s shows the puzzle in %s", query[:end], a.View.ID())
		}
	}
}

func TestABadCellIsNotMistakenForTheEndOfALink(t *testing.T) {
	for _, lock := range []string{"00,012", "1+1,1+0", "1x,01", "11,1x"} {
		if a, err := Parse("key=1&lock=" + lock); err == nil {
			t.Errorf("the lock %s reads as %v", lock, a.Puzzle.Lock)
		}
	}
}

func TestADamagedTargetIsIgnored(t *testing.T) {
	// These codes are in links that people have sent.
	for code, points := range map[string]int{"00001": 0, "12ZZUM": 12} {
		want := Target{points, true}
		if got := ParseTarget(code + ")."); got != want || want.String() != code {
			t.Errorf("%s is read as %v, and %d is written as %s", code, got, points, want)
		}
		for i := range code {
			for _, damaged := range []string{code[:i], code[i+1:], code[:i] + "7" + code[i+1:]} {
				if damaged != code && ParseTarget(damaged).Valid {
					t.Errorf("%q is taken for a score", damaged)
				}
			}
		}
	}
}

func TestDates(t *testing.T) {
	for _, date := range []string{"2000-01-01", "2028-02-29", "9999-12-31"} {
		if got := ParseDay(date).String(); got != date {
			t.Errorf("%s comes back as %q", date, got)
		}
	}
	for _, bad := range []string{"", "2027-02-29", "2027-1-1", "2027-01-0", "1999-12-31", "0001-01-01", "today"} {
		if got := ParseDay(bad); got != 0 {
			t.Errorf("%q is taken for %s", bad, got)
		}
	}
	instant := time.Date(2026, time.December, 31, 20, 0, 0, 0, time.UTC)
	firstOf2027 := ParseDay("2027-01-01")
	if utc, seoul := DayOf(instant), DayOf(instant.In(time.FixedZone("KST", 9*60*60))); utc != firstOf2027-1 || seoul != firstOf2027 {
		t.Errorf("it is %s in UTC and %s in Seoul", utc, seoul)
	}
}
