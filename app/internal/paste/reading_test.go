package paste

import (
	"slices"
	"testing"

	"example.com/lockkey/app/internal/puzzle"
)

func TestAGuessCanBeChanged(t *testing.T) {
	r, err := Read("one: [[0,0],[0,1]]\nand [[0,0],[1,1]]\n\nthen [[0,1],[1,1]] and [[1,1],[1,1]]")
	if err != nil || len(r.Grids) != 4 || r.Grids[2].Line != 4 {
		t.Fatalf("reads as %v, %v", r, err)
	}
	for _, step := range []struct {
		side puzzle.Side
		grid int
		want string
	}{
		{puzzle.Key, 0, "00,01 00,11; 01,11 11,11"},
		{puzzle.Key, 1, "00,11 00,01; 11,11 01,11"},
		{puzzle.Lock, 3, "00,11 11,11"},
		{puzzle.Lock, 1, "11,11 00,11"},
	} {
		r.Choose(step.side, step.grid)
		if got := describeCases(r.Cases); got != step.want || r.Chosen(step.side) != step.grid {
			t.Errorf("with grid %d as the %s the cases are %s; want %s", step.grid, step.side, got, step.want)
		}
	}
}

func TestSavedCases(t *testing.T) {
	const saved = "10260KQUxcT0:false 10260KQUxcT0 10260KQUxcT0:true"
	cases := ParseCases(saved)
	if got := describeCases(cases); got != "000,100,011 111,110,101 false; 000,100,011 111,110,101; 000,100,011 111,110,101 true" {
		t.Errorf("the list opens as %s", got)
	}
	if got := FormatCases(cases); got != saved {
		t.Errorf("the list is saved as %s", got)
	}
	if !slices.Equal(Swapped(Swapped(cases)), cases) || ParseCases(saved+" 1026") != nil {
		t.Error("swapping twice changes the list, or a damaged one opens")
	}
}
