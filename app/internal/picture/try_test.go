package picture

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/study"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

func example() solver.Puzzle {
	p, _ := solver.ParsePuzzle("000,100,011", "111,110,101")
	return p
}

// numbers returns a picture's labels in reading order.
func numbers(p Picture) string {
	var labels []Label
	for _, layer := range p.Layers {
		labels = append(labels, layer.Labels...)
	}
	slices.SortFunc(labels, func(a, b Label) int { return slices.Compare([]int{a.Y, a.X}, []int{b.Y, b.X}) })
	var text strings.Builder
	for _, label := range labels {
		text.WriteString(label.Text)
	}
	return text.String()
}

func watch(m method.Method, p solver.Puzzle, step int) Picture {
	try, _ := m.Watch(p, step)
	return Try(m, p, try)
}

func TestTriesShowTheirNumbers(t *testing.T) {
	for _, test := range []struct {
		method method.Method
		step   int
		want   string
	}{
		{method.Pad, 1, "0000000" + "1000000" + "0121100" + "0011000" + "0010100" + "0000000" + "0000000"},
		{method.Clip, 1, "-2-101234" + "-2-101234"},
		{method.Count, 82, "10"},
	} {
		if got := numbers(watch(test.method, example(), test.step)); got != test.want {
			t.Errorf("%s shows %s; want %s", test.method, got, test.want)
		}
	}
}

func TestLargeTriesShowMarksInstead(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	p := solver.Puzzle{Key: randomGrid(rng, 64), Lock: randomGrid(rng, 64)}
	for _, m := range []method.Method{method.Pad, method.Count} {
		try, _ := m.Watch(p, 8000)
		picture, ink := Try(m, p, try), map[method.Outcome]Ink{method.Gap: GapTint, method.Collision: Collision}[try.Outcome]
		if numbers(picture) != "" || !inked(picture, ink, try.Cell.Row, try.Cell.Col) {
			t.Errorf("%s has numbers, or no mark where it gave up", m)
		}
	}
}

func TestTheMapShadesByWrongCells(t *testing.T) {
	p := example()
	m := Map{Study: study.Of(p), Tried: method.Count.Plan(p)[:10]}
	pixels, i := m.Pixels(), 0
	strength := map[int]byte{}
	for at, score := range p.Scores() {
		pixel, want := [4]byte(pixels[4*i:]), untriedColour
		switch {
		case score.Wrong() == 0:
			want = [3]byte(fitColour[:])
		case at.Turns == 0 && at.Row == -2 && at.Col < 0:
			want = triedColour // count's other eight tries lie off the map
		}
		if [3]byte(pixel[:]) != want {
			t.Errorf("%v has the colour %v; want %v", at, pixel, want)
		}
		strength[score.Wrong()] = pixel[3]
		i++
	}
	for wrong := 1; wrong < len(strength); wrong++ {
		if strength[wrong] >= strength[wrong-1] {
			t.Errorf("the shades by wrong cells are %v", strength)
		}
	}
	if !inked(m.Marks(1, solver.Placement{}), Good, 3, 3) || inked(m.Marks(0, solver.Placement{}), Good, 3, 3) {
		t.Error("the fit is not ticked on its sheet alone")
	}
}
