package game

import (
	"testing"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/generate"
)

var (
	live, blind = Rules{}, Rules{Blind: true}

	contest = mustParse("000,100,011", "111,110,101")
	fit     = solver.Placement{Turns: 1, Row: 1, Col: 1}
	miss    = solver.Placement{Turns: 1, Row: 1, Col: 0}

	shutPuzzle = mustParse("110,000,000", "111,101,111")
)

func mustParse(key, lock string) solver.Puzzle {
	p, err := solver.ParsePuzzle(key, lock)
	if err != nil {
		panic(err)
	}
	return p
}

func TestOnlyLettingGoOnAFitOpens(t *testing.T) {
	r := New(contest, live)
	r.Hover(fit)
	if r.Move(miss); r.Over() || !r.Marked() {
		t.Fatalf("a drag over the fit gives %+v", r)
	}
	r.Move(fit)
	r.Move(miss)
	r.ClaimShut()
	r.Hint()
	r.Reveal()
	if r.Progress != (Progress{Ending: Opened}) || r.At != fit {
		t.Errorf("got %+v", r)
	}
}

func TestABlindRoundShowsMarksOnlyAfterATry(t *testing.T) {
	r := New(contest, blind)
	r.Try() // the key is still beside the lock
	if r.Move(fit); r.Over() || r.Marked() || r.Score.Wrong != 0 {
		t.Fatalf("letting go on the fit gives %+v", r)
	}
	r.Move(miss)
	r.Try()
	if r.Try(); !r.Marked() || r.Score.Wrong != 1 {
		t.Fatalf("two tries in one place give %+v", r)
	}
	if r.Hover(fit); r.Marked() {
		t.Fatal("the marks follow the key")
	}
	if r.Try(); r.Ending != Opened || r.Score.Points() != 1 {
		t.Errorf("got %+v", r)
	}
}

func TestTheKeyStartsClearOfTheLock(t *testing.T) {
	puzzles := []solver.Puzzle{mustParse("1", "0"), mustParse("111,111,111", "0"), mustParse("1", "111,101,111")}
	for _, level := range generate.Levels {
		puzzles = append(puzzles, level.Puzzle("1"))
	}
	for _, p := range puzzles {
		r := New(p, live)
		turned := r.At
		turned.Turns++
		if r.Move(turned); r.At != turned || r.At.Col+p.Key.Size() >= 0 || r.OnLock() || r.Marked() || r.Over() {
			t.Errorf("%v starts at %v", p, r.At)
		}
	}
	if r := New(mustParse("1", "1"), live); r.Ending != AlreadyOpen {
		t.Errorf("a lock without grooves is %s", r.Ending)
	}
}

func TestAWrongClaimCostsOneTryAndShowsNothing(t *testing.T) {
	r := New(contest, live)
	r.ClaimShut()
	if r.ClaimShut(); r.Progress != (Progress{Score{Wrong: 1}, true, Ongoing}) || r.At != r.Start() {
		t.Errorf("got %+v", r)
	}
	r = New(shutPuzzle, live)
	if r.ClaimShut(); r.Progress != (Progress{Ending: RightlyShut}) || !r.Marked() {
		t.Errorf("got %+v", r)
	}
}

func TestHintsNeverEndTheRound(t *testing.T) {
	r := New(contest, live)
	for range 5 {
		r.Hint()
	}
	want := Match{Groove: solver.Cell{Row: 1, Col: 2}, Bump: solver.Cell{Row: 1, Col: -4}}
	if match, _ := r.Match(); r.Over() || r.Score.Points() != 2 || match != want {
		t.Errorf("got %+v in %+v", match, r)
	}
	r.Hover(fit)
	if match, _ := r.Match(); match.Bump != match.Groove {
		t.Errorf("at the fit the hint is %+v", match)
	}
}

func TestHintsLeadToTheNearestFit(t *testing.T) {
	r := New(mustParse("110,110,000", "111,110,110"), live)
	for turns := range 4 {
		r.Move(solver.Placement{Turns: turns, Col: -4})
		if goal := r.Goal(); goal.Turns != turns {
			t.Errorf("the key fits after %d turns, but the hints lead to %v", turns, goal)
		}
	}
	r = New(mustParse("101,000,000", "0"), blind)
	for _, near := range []solver.Placement{{Col: -2}, {Col: 0}} {
		if r.Move(solver.Placement{Row: -1, Col: near.Col}); r.Goal() != near {
			t.Errorf("next to %v the hints lead to %v", near, r.Goal())
		}
	}
}

func TestTheScoreRemembersTheAnswer(t *testing.T) {
	r := New(contest, live)
	r.Hint()
	if r.Reveal(); r.At != fit || r.Won() {
		t.Fatalf("got %+v", r)
	}
	r.Restart()
	if r.Move(fit); !r.Won() || r.Score.Points() != 1+AnswerCost || r.Score.Grade() != GaveUp {
		t.Errorf("got %+v", r)
	}
}

func TestOnAnUprightScreenTheKeyStartsBelowTheLock(t *testing.T) {
	g := newSingle(contest, "")
	r := g.Round()
	r.Move(solver.Placement{Turns: 1, Col: -4})
	r.Park(true)
	if want := (solver.Placement{Turns: 1, Row: 5}); r.At != want || r.OnLock() {
		t.Fatalf("the key is at %v; want %v", r.At, want)
	}
	r.Move(solver.Placement{Row: 4, Col: -9})
	reloaded := newSingle(contest, "")
	reloaded.restore(g.encode())
	if want := (solver.Placement{Row: 4, Col: -2}); reloaded.Round().At != want {
		t.Errorf("after a reload the key is at %v; want %v", reloaded.Round().At, want)
	}
	on := solver.Placement{Row: 1}
	r.Move(on)
	if r.Park(false); r.At != on {
		t.Errorf("turning the screen moves a key on the lock to %v", r.At)
	}
}
