package daily

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/solver/notation"
)

var firstOf2027 = address.ParseDay("2027-01-01")

func codes(day address.Day) string {
	line := day.String()
	for _, p := range Locks(day) {
		line += " " + notation.Encode(p)
	}
	return line
}

// If this fails, undo the change: people hold links to these sets, and scores on them.
func TestReleasedSetsNeverChange(t *testing.T) {
	file, err := os.ReadFile("testdata/released-days.txt")
	if err != nil {
		t.Fatal(err)
	}
	for want := range strings.SplitSeq(strings.TrimSpace(string(file)), "\n") {
		date, _, _ := strings.Cut(want, " ")
		if got := codes(address.ParseDay(date)); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	year := sha256.New()
	for day := firstOf2027; day < firstOf2027+365; day++ {
		fmt.Fprintln(year, codes(day))
	}
	if got := fmt.Sprintf("%x", year.Sum(nil)); got != "3831f6a36c11ce02d054f6d832baea0d635cfa677104b911526149822755defd" {
		t.Errorf("the sets of 2027 have the hash %s", got)
	}
}

// A tally sums the measures of the locks in one position that open, or that do not.
type tally struct{ locks, grooves, spare, decoys float64 }

func TestAYearOfSets(t *testing.T) {
	var open, shut [Count]tally
	for day := firstOf2027; day < firstOf2027+365; day++ {
		shutToday := 0
		for i, p := range Locks(day) {
			fits, decoys := census(p)
			sums := &open[i]
			if !p.Opens() {
				sums = &shut[i]
				shutToday++
			}
			sums.locks++
			sums.grooves += float64(p.Lock.Grooves())
			sums.spare += float64(p.Key.Bumps() - p.Lock.Grooves())
			sums.decoys += float64(decoys)
			if fits > 1 || shutToday > 1 || fits+decoys == 0 {
				t.Fatalf("%s, lock %d: %d fits and %d decoys, with %d shut so far", day, i+1, fits, decoys, shutToday)
			}
		}
	}
	if shut[0].locks > 0 {
		t.Error("a first lock stays shut")
	}
	for i, o := range open {
		t.Logf("lock %d opens on %v days: %.1f grooves, %.1f spare bumps, %.1f decoys", i+1, o.locks, o.grooves/o.locks, o.spare/o.locks, o.decoys/o.locks)
		if i == 0 {
			continue
		}
		s, easier := shut[i], open[i-1]
		t.Logf("lock %d is shut on %v days: %.1f grooves, %.1f decoys", i+1, s.locks, s.grooves/s.locks, s.decoys/s.locks)
		if o.spare/o.locks <= easier.spare/easier.locks || i > 1 && o.decoys/o.locks <= easier.decoys/easier.locks {
			t.Errorf("lock %d is no harder than the one before", i+1)
		}
		if s.locks < 50 || s.locks > 95 {
			t.Errorf("lock %d is shut on %v days; want about a fifth", i+1, s.locks)
		}
		if tell := s.grooves/s.locks - o.grooves/o.locks; tell < -0.5 || tell > 0.5 {
			t.Errorf("counting grooves tells whether lock %d opens: they differ by %.1f", i+1, tell)
		}
	}
}

func BenchmarkLocks(b *testing.B) {
	for day := firstOf2027; b.Loop(); day++ {
		Locks(day)
	}
}
