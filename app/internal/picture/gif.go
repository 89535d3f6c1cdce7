package picture

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/method"
)

// gifSide is the width and height of an animation.
const gifSide = 360

const (
	frameMillis = 50
	tryMillis   = 200
	restMillis  = 1800 // on the last frame, before it starts again
)

// MaxSearchFrames is the most tries that a SearchGIF shows.
const MaxSearchFrames = 100

// GIF animates the key's journey to a placement. Between frames it calls
// proceed, which may pause, and gives up with nil if that reports false.
func GIF(p solver.Puzzle, at solver.Placement, proceed func() bool) []byte {
	draw := func(pose Pose) *image.RGBA {
		return frameOf(Panel{Picture: journeyFit(p, at, pose == Pose{}), Pose: pose})
	}
	stops, last := Journey(p, at), draw(Pose{})
	film := reel{colours: newQuantizer(last, draw(stops[0].Pose))}
	for i, to := range stops[1:] {
		from := stops[i]
		length, step := to.Millis-from.Millis, frameMillis
		if from.Pose == to.Pose {
			step = length
		}
		for elapsed := 0; elapsed < length; elapsed += step {
			if !proceed() {
				return nil
			}
			film.add(draw(from.towards(to.Pose, float64(elapsed)/float64(length))), step)
		}
	}
	film.add(last, restMillis)
	return film.encode(proceed)
}

// SearchGIF animates the first so many tries of a method. Of more than MaxSearchFrames
// it shows an even sample, up to the last. It gives up as GIF does.
func SearchGIF(m method.Method, p solver.Puzzle, tries int, proceed func() bool) []byte {
	draw := func(step int) *image.RGBA {
		try, _ := m.Watch(p, step)
		return frameOf(Panel{Picture: Try(m, p, try).Picture})
	}
	frames, last := min(tries, MaxSearchFrames), draw(tries)
	film := reel{colours: newQuantizer(last, draw(1))}
	for frame := range frames - 1 {
		if !proceed() {
			return nil
		}
		film.add(draw(1+frame*(tries-1)/(frames-1)), tryMillis)
	}
	film.add(last, restMillis)
	return film.encode(proceed)
}

func frameOf(panel Panel) *image.RGBA {
	panel.Side = gifSide
	return Scene{Width: gifSide, Height: gifSide, Panels: []Panel{panel}}.Raster()
}

// A reel is the frames of a GIF so far.
type reel struct {
	gif.GIF
	colours quantizer
}

func (r *reel) add(img *image.RGBA, millis int) {
	r.Image, r.Delay = append(r.Image, r.colours.apply(img)), append(r.Delay, millis/10)
}

func (r *reel) encode(proceed func() bool) []byte {
	file := pacedBuffer{proceed: proceed}
	_ = gif.EncodeAll(&file, &r.GIF) // writing to memory cannot fail
	return file.Bytes()
}

// journeyFit has room for the key where it starts, and for its corners as it turns.
// The shackle stays shut until the key has arrived.
func journeyFit(p solver.Puzzle, at solver.Placement, arrived bool) Picture {
	frame, state := casedCloseUp(p, (p.Key.Size()+1)*Unit/4, at, solver.Placement{}), shut
	if arrived {
		state = latchOf(p, at)
	}
	return Picture{frame, lockCasing(p).lock(state)}.under(fitThrough(frame, p, at))
}

// A pacedBuffer yields to the page on each write, since the GIF encoder has no way to pause.
type pacedBuffer struct {
	bytes.Buffer
	proceed func() bool
}

func (b *pacedBuffer) Write(data []byte) (int, error) {
	b.proceed()
	return b.Buffer.Write(data)
}

// A quantizer maps colours to the 256 commonest of some sample pictures.
type quantizer struct {
	palette color.Palette
	index   map[[4]byte]uint8
}

func newQuantizer(samples ...*image.RGBA) quantizer {
	counts := map[[4]byte]int{}
	for _, img := range samples {
		for pixel := range slices.Chunk(img.Pix, 4) {
			counts[[4]byte(pixel)]++
		}
	}
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b [4]byte) int {
		return cmp.Or(counts[b]-counts[a], bytes.Compare(a[:], b[:]))
	})
	q := quantizer{index: map[[4]byte]uint8{}}
	for _, c := range commonest[:min(len(commonest), 256)] {
		q.palette = append(q.palette, color.RGBA{c[0], c[1], c[2], c[3]})
	}
	return q
}

func (q quantizer) apply(img *image.RGBA) *image.Paletted {
	out := image.NewPaletted(img.Rect, q.palette)
	var previous [4]byte
	var index uint8
	for i := range out.Pix {
		if c := [4]byte(img.Pix[4*i:]); c != previous {
			var known bool
			if index, known = q.index[c]; !known {
				index = uint8(q.palette.Index(color.RGBA{c[0], c[1], c[2], c[3]}))
				q.index[c] = index
			}
			previous = c
		}
		out.Pix[i] = index
	}
	return out
}
