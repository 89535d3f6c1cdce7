package picture

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/puzzle/study"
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
	return Try(m, p, try).With(Notes{Digits: m != method.Clip, Axes: m == method.Clip})
}

func TestTriesShowTheirNumbers(t *testing.T) {
	for _, test := range []struct {
		method method.Method
		step   int
		want   string
	}{
		{method.Pad, 1, "0000000" + "1000000" + "0121100" + "0011000" + "0010100" + "0000000" + "0000000"},
		{method.Clip, 1, "−2−101234" + "−2−101234"},
		{method.Triple, 8, strings.Repeat("0", 18) + "010000000" + "001211000" + "000110000" + "000101000" + strings.Repeat("0", 27)},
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
		diagram := Try(m, p, try)
		picture, ink := diagram.With(Notes{Digits: TryNotes(m, diagram).Digits}), map[method.Outcome]Ink{method.Gap: GapTint, method.Collision: Collision}[try.Outcome]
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

func TestACollisionNeverLooksLikeAFilledGroove(t *testing.T) {
	p, _ := solver.ParsePuzzle("111,011,110", "1111,1001,1111,1111")
	for _, m := range method.All {
		for step := range m.Plan(p) {
			try, _ := m.Watch(p, step+1)
			collisions, _ := p.Faults(try.At)
			for _, at := range collisions {
				if !inked(Try(m, p, try).Picture, Collision, at.Row, at.Col) {
					t.Fatalf("%s, try %d: no mark at %v", m, step+1, at)
				}
			}
		}
	}
}

func TestAxesCountAsTheListingDoes(t *testing.T) {
	for m, want := range map[method.Method]string{
		method.Pad: "0123456", method.Triple: "012345678", method.Count: "−3−2−1012345", method.Anchor: "−2−101234",
	} {
		try, _ := m.Watch(example(), 1)
		if got := numbers(Try(m, example(), try).With(Notes{Axes: true})); got != want+want {
			t.Errorf("%s: %s", m, got)
		}
	}
}
