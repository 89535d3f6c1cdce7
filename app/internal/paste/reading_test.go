package paste

import (
	"fmt"
	"slices"
	"testing"

	"example.com/lockkey/app/internal/puzzle"
)

func TestAnyPairingCanBeChanged(t *testing.T) {
	r, err := Read("one: [[0,0],[0,1]]\nand [[0,0],[1,1]]\n\nthen [[0,1],[1,1]] and [[1,1],[1,1]] or\n[[0,0],[0,0]]")
	var sources []string
	for _, g := range r.Grids {
		sources = append(sources, fmt.Sprint(g.Line, " ", g.Source))
	}
	if want := []string{"1 one: […]", "2 and […]", "4 then […] and …", "4 and […] or", "5 […]"}; err != nil || !slices.Equal(sources, want) {
		t.Fatalf("the grids come from %q, %v", sources, err)
	}
	for i, step := range []struct {
		change func()
		want   string
	}{
		{func() { r.Choose(0, puzzle.Key, 0) }, "00,01 00,11; 01,11 11,11"},
		{func() { r.Choose(0, puzzle.Key, 1) }, "00,11 00,01; 01,11 11,11"},
		{func() { r.Choose(1, puzzle.Lock, 0) }, "00,11 00,01; 01,11 00,01"},
		{r.Add, "00,11 00,01; 01,11 00,01; 11,11 00,00"},
		{r.Swap, "00,01 00,11; 00,01 01,11; 00,00 11,11"},
		{func() { r.Remove(0) }, "00,01 01,11; 00,00 11,11"},
		{func() { r.Choose(1, puzzle.Lock, 4) }, "00,01 01,11; 11,11 00,00"},
	} {
		if step.change(); describeCases(r.Cases) != step.want {
			t.Errorf("after step %d the cases are %s; want %s", i, describeCases(r.Cases), step.want)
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
