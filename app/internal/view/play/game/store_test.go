package game

import (
	"os"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/app/internal/storage/storagetest"
	"example.com/lockkey/solver"
)

var christmas = address.ParseDay("2026-12-25")

// newTab returns the store of a new tab, in a browser with this shared storage.
func newTab(local storage.Storage) *Store { return NewStore(local, storage.Memory{}) }

func (s *Store) reloaded() *Store { return NewStore(s.local, s.tab) }

func solve(r *Round) {
	if !r.Puzzle.Opens() {
		r.ClaimShut()
	}
	r.Move(r.Goal())
	r.Try()
}

func save(t *testing.T, s *Store, g *Game, today address.Day) {
	t.Helper()
	if _, err := s.Save(g, today); err != nil {
		t.Fatal(err)
	}
}

// playSet solves the first lock of a set on one day, and the rest on another.
func playSet(t *testing.T, s *Store, set, began, finished address.Day) {
	g := s.Daily(set)
	solve(g.Round())
	save(t, s, g, began)
	for _, r := range g.Rounds {
		solve(r)
	}
	save(t, s, g, finished)
}

func TestOnlyTheFirstTwoLocksHaveLiveMarks(t *testing.T) {
	g := newDaily(christmas)
	for i, r := range g.Rounds {
		if r.Move(r.Goal()); r.Marked() != (i < 2) {
			t.Errorf("lock %d: marked is %t", i+1, r.Marked())
		}
	}
}

func TestAReloadKeepsAGame(t *testing.T) {
	s := newTab(storage.Memory{})
	g := s.Single(contest, "hard")
	s.Challenge(g, address.Target{Points: 3, Valid: true})
	g.Round().Move(miss)
	g.Round().Try()
	g.Round().Hint()
	g.Round().Hover(fit)
	save(t, s, g, christmas)
	again := s.reloaded().Single(contest, "hard")
	if r := again.Round(); r.At != miss || !r.Missed() || r.Score != (Score{Wrong: 1, Hints: 1}) || again.ToBeat != g.ToBeat {
		t.Errorf("got %+v, to beat %v", r, again.ToBeat)
	}
	if names := s.local.Names(); len(names) > 0 {
		t.Errorf("a single round left %q for good", names)
	}
}

func TestTwoTabsShareASet(t *testing.T) {
	local := storage.Memory{}
	one, two := newTab(local), newTab(local)
	first, second := one.Daily(christmas), two.Daily(christmas)
	if save(t, one, first, christmas); len(local) > 0 {
		t.Fatalf("looking at a set stores %v", local)
	}
	first.Rounds[0].Reveal()
	first.Rounds[2].Hint()
	save(t, one, first, christmas)

	// The second tab has not heard of that, and must not undo it.
	solve(second.Rounds[0])
	solve(second.Rounds[1])
	save(t, two, second, christmas)
	save(t, one, first, christmas)
	for _, g := range []*Game{first, second, newTab(local).Daily(christmas)} {
		if g.Points() != AnswerCost+1 || g.Next() != 2 || g.Rounds[1].At != g.Rounds[1].Goal() {
			t.Errorf("got %s", g.encode())
		}
	}
}

func TestStreak(t *testing.T) {
	const day = 10_000
	type played struct{ set, began, finished address.Day }
	onTheDay := func(d address.Day) played { return played{d, d, d} }
	for name, test := range map[string]struct {
		sets []played
		want int
	}{
		"nothing":             {nil, 0},
		"three days":          {[]played{onTheDay(day - 2), onTheDay(day - 1), onTheDay(day)}, 3},
		"today still to play": {[]played{onTheDay(day - 2), onTheDay(day - 1)}, 2},
		"a day missed":        {[]played{onTheDay(day - 2), onTheDay(day)}, 1},
		"yesterday missed":    {[]played{onTheDay(day - 2)}, 0},
		"across midnight":     {[]played{{day - 1, day - 1, day}, onTheDay(day)}, 2},
		"caught up by link":   {[]played{{day - 1, day, day}, onTheDay(day)}, 1},
		"finished days later": {[]played{{day - 2, day - 2, day}, onTheDay(day - 1)}, 1},
		"from a zone ahead":   {[]played{onTheDay(day - 1), {day, day - 1, day - 1}}, 2},
		"tomorrow's, for now": {[]played{onTheDay(day), {day + 1, day, day}}, 1},
	} {
		local := storage.Memory{}
		for _, p := range test.sets {
			playSet(t, newTab(local), p.set, p.began, p.finished)
		}
		if got := newTab(local).Streak(day); got != test.want {
			t.Errorf("%s: a streak of %d; want %d", name, got, test.want)
		}
	}
}

func TestASetThatCrossesMidnightKeepsTheStreakForADay(t *testing.T) {
	s := newTab(storage.Memory{})
	playSet(t, s, christmas-1, christmas-1, christmas-1)
	g := s.Daily(christmas)
	g.Round().Hint()
	save(t, s, g, christmas)
	if s = newTab(s.local); !s.Pending(christmas+1) || s.Streak(christmas+1) != 1 || s.Pending(christmas+2) || s.Streak(christmas+2) != 0 {
		t.Errorf("the streak is %d, and then %d", s.Streak(christmas+1), s.Streak(christmas+2))
	}
}

func TestASetGoesOnWithoutStorage(t *testing.T) {
	s := NewStore(storagetest.Blocked{}, storagetest.Blocked{})
	g := s.Daily(christmas)
	for _, r := range g.Rounds {
		solve(r)
	}
	if _, err := s.Save(g, christmas); err == nil || !s.Daily(christmas).Over() || s.Streak(christmas) != 1 {
		t.Errorf("got %s", s.Daily(christmas).encode())
	}
}

// released returns storage with the entries of testdata/released-storage.txt whose label is given.
func released(t *testing.T, label string) storage.Memory {
	file, err := os.ReadFile("testdata/released-storage.txt")
	if err != nil {
		t.Fatal(err)
	}
	entries := storage.Memory{}
	for line := range strings.Lines(string(file)) {
		if fields := strings.Split(strings.TrimSpace(line), "\t"); fields[0] == label {
			entries[fields[1]] = fields[2]
		}
	}
	return entries
}

func TestRoundsOfTheFirstReleaseOpen(t *testing.T) {
	for label, want := range map[string]struct {
		at       solver.Placement
		progress Progress
	}{
		"opened":       {fit, Progress{Score{Hints: 1}, false, Opened}},
		"ongoing":      {solver.Placement{Row: -1, Col: -2}, Progress{Score{Hints: 2}, false, Ongoing}},
		"revealed":     {fit, Progress{Score{Hints: 2, SawAnswer: true}, false, Revealed}},
		"wrongly-shut": {fit, Progress{Score{Wrong: 1, SawAnswer: true}, true, Revealed}},
	} {
		s := NewStore(storage.Memory{}, released(t, label))
		if s.Upgrade() == nil || s.reloaded().Upgrade() != nil {
			t.Fatalf("%s is not upgraded exactly once", label)
		}
		if r := s.reloaded().Single(contest, "").Round(); r.At != want.at || r.Progress != want.progress {
			t.Errorf("%s opens as %+v", label, r)
		}
	}
}

func TestReleasedGamesAndSetsOpen(t *testing.T) {
	s := NewStore(released(t, "local"), released(t, "tab"))
	if g := s.Daily(christmas); !g.Over() || g.Points() != 8 || s.Streak(christmas) != 1 {
		t.Errorf("the set opens as %s", g.encodeSet())
	}
	if g := s.Single(contest, "hard"); g.Points() != 2 || g.Round().At != miss || !g.Round().Missed() || g.ToBeat.Points != 12 {
		t.Errorf("the round opens as %s", g.encode())
	}
}

func TestDamagedProgressIsRefused(t *testing.T) {
	want := Progress{Ending: Opened, Score: Score{Wrong: 12, Hints: 2}, Refuted: true}
	if got, ok := parseProgress("opened 12 2 false true"); !ok || got != want {
		t.Errorf("got %v, %t", got, ok)
	}
	for _, text := range []string{"", "opened 1 2 false", "opened x 2 false true", "opened 1 2 no true", "opened -1 2 false true", "won 1 2 false true"} {
		if _, ok := parseProgress(text); ok {
			t.Errorf("%q was read", text)
		}
	}
}

func FuzzStoredText(f *testing.F) {
	f.Add("10260KQUxcT0 1 1 1 1 1 opened 1798176000000 42000")
	f.Add("10260KQUxcT0 1 99 1 1 -1 won")
	f.Add(";ongoing 1 1 false false,7 99 -99 true")
	f.Add("2026-12-25,;opened 0 9 false false")
	f.Fuzz(func(t *testing.T, text string) {
		restored, merged := newSingle(contest, ""), newSingle(contest, "")
		restored.restore(text)
		merged.mergeSet(text)
		for _, g := range []*Game{restored, merged, parseFirstFormat(text)} {
			if g != nil && (!g.Round().valid() || g.Round().At != g.Round().clamp(g.Round().At)) {
				t.Errorf("%q gives %+v", text, g.Round())
			}
		}
	})
}
