package picture

import (
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/solver"
)

func TestTheSignDescribesThePlacementShown(t *testing.T) {
	p := example()
	for at, want := range map[solver.Placement]Ink{{Turns: 1, Row: 1, Col: 1}: Good, {}: Collision} {
		saved := Layout([][]Item{{{Diagram: CloseUpDiagram(p, at)}}}, Notes{}).Panels[0]
		previewed := Sheet(p, at, 1200, 630).Panels[3]
		if saved.Layers[0].Ink != want || previewed.Layers[0].Ink != want {
			t.Errorf("%v has the signs %s and %s", at, saved.Layers[0].Ink, previewed.Layers[0].Ink)
		}
	}
}

func TestNotesAreWrittenOnlyWhenChosen(t *testing.T) {
	key := GridDiagram(puzzle.Key, example().Key)
	for notes, want := range map[Notes]string{
		{}: "", {Digits: true}: "000100011", {Axes: true}: "012012", {Digits: true, Axes: true}: "012" + "0000" + "1100" + "2011",
	} {
		if got := numbers(key.With(notes)); got != want {
			t.Errorf("%+v writes %q", notes, got)
		}
	}
}

func TestAMapsDigitsCountTheWrongCells(t *testing.T) {
	p, _ := solver.ParsePuzzle("1", "10,11")
	if got := numbers(Map{Study: study.Of(p)}.Diagrams(solver.Placement{})[2].With(Notes{Digits: true})); got != "222" {
		t.Errorf("got %q; want a 2 on each of the three misses", got)
	}
}

func TestCaptionsWrapAndStayText(t *testing.T) {
	if got := wrap("aaa bbb ccc\n가나다 라마", 4); !slices.Equal(got, []string{"aaa bbb", "ccc", "가나다", "라마"}) {
		t.Errorf("got %q", got)
	}
	scene := Layout([][]Item{{{Diagram: GridDiagram(puzzle.Key, example().Key), Caption: "<b>\ntwo"}}}, Notes{})
	if svg := scene.SVG(""); !strings.Contains(svg, ">&lt;b&gt;</text>") || scene.Height != 500+2*captionLine {
		t.Errorf("height %d:\n%s", scene.Height, svg)
	}
}

func TestTextIsCentredInItsCellOrTheRasterIsGivenUp(t *testing.T) {
	scene := Layout([][]Item{{{Diagram: GridDiagram(puzzle.Lock, solid(1))}}}, Notes{Digits: true})
	dot := func(string, float64, bool) *image.Alpha {
		return &image.Alpha{Pix: []byte{0xff, 0xff, 0xff, 0xff}, Stride: 2, Rect: image.Rect(0, 0, 2, 2)}
	}
	img := scene.RasterWithText(dot)
	if img.RGBAAt(249, 250).R != 0xff || img.RGBAAt(252, 250).R == 0xff {
		t.Error("the white digit is not in the middle of the steel cell")
	}
	if scene.RasterWithText(func(string, float64, bool) *image.Alpha { return nil }) != nil {
		t.Error("it draws without the digits that were asked for")
	}
}
