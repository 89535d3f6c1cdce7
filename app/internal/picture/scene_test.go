package picture

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/gif"
	"math/rand/v2"
	"testing"

	"example.com/lockkey/solver"
)

// inkAt returns which of some inks is nearest to the colour of a cell, away from its mark.
func inkAt(img image.Image, panel Panel, row, col int, inks ...Ink) Ink {
	inset := Unit / 2
	if panel.Frame.W/Unit <= maxTiled {
		inset = Unit / 4
	}
	x := panel.X + (col*Unit+inset-panel.Frame.X)*panel.Side/panel.Frame.W
	y := panel.Y + (row*Unit+Unit/2-panel.Frame.Y)*panel.Side/panel.Frame.W
	r, g, b, _ := img.At(x, y).RGBA()
	best, least := inks[0], 1<<30
	for _, ink := range inks {
		rgba := palette[ink].light
		dr, dg, db := int(r>>8)-int(rgba>>24), int(g>>8)-int(rgba>>16&0xff), int(b>>8)-int(rgba>>8&0xff)
		if distance := dr*dr + dg*dg + db*db; distance < least {
			best, least = ink, distance
		}
	}
	return best
}

func TestARasterShowsEveryCell(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for _, size := range []int{1, 3, 20, 64} {
		p := solver.Puzzle{Key: randomGrid(rng, size), Lock: randomGrid(rng, size)}
		scene := Sheet(p, solver.Placement{}, 1200, 630)
		img := scene.Raster()
		for i := range size * size {
			r, c := i/size, i%size
			key, lock := inkAt(img, scene.Panels[0], r, c, Brass, Groove), inkAt(img, scene.Panels[2], r, c, Steel, Groove)
			if (key == Brass) != p.Key.Bump(r, c) || (lock == Steel) != p.Lock.Bump(r, c) {
				t.Fatalf("size %d: cell (%d, %d) shows %s and %s", size, r, c, key, lock)
			}
		}
	}
}

func TestTheGIFGoesFromTheCornerToTheFit(t *testing.T) {
	p, at := example(), solver.Placement{Turns: 1, Row: 1, Col: 1}
	animation, err := gif.DecodeAll(bytes.NewReader(GIF(p, at, func() bool { return true })))
	if err != nil || len(animation.Image) < 10 {
		t.Fatalf("error %v", err)
	}
	panel := Panel{Picture: journeyFit(p, at, true), Side: gifSide}
	for frame, want := range map[int]string{0: "sssbsgsbb", len(animation.Image) - 1: "sssssbsbs"} {
		got := ""
		for i := range 9 {
			got += string(inkAt(animation.Image[frame], panel, i/3, i%3, Brass, Steel, Groove)[0])
		}
		if got != want {
			t.Errorf("frame %d has the inks %s; want %s", frame, got, want)
		}
	}
	if GIF(p, at, func() bool { return false }) != nil {
		t.Error("it went on after it was dropped")
	}
}

func TestAnSVGIsWellFormedWhateverItsTitle(t *testing.T) {
	const title = `</title><a href="x">&`
	var file struct {
		Title  string     `xml:"title"`
		Panels []struct{} `xml:"svg"`
	}
	err := xml.Unmarshal([]byte(Sheet(example(), solver.Placement{}, 1200, 400).SVG(title)), &file)
	if err != nil || file.Title != title || len(file.Panels) != 5 {
		t.Errorf("got %+v, %v", file, err)
	}
}
