package picture

import (
	"image"
	"math"
)

// Raster draws the scene in pixels. Its shapes are only round rectangles, lines and
// arches, so a pixel's distance from one tells how much of it is covered.
func (s Scene) Raster() *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, s.Width, s.Height))
	for i := range img.Pix {
		img.Pix[i] = 0xff
	}
	for _, panel := range s.Panels {
		m := mask{side: panel.Side, cover: make([]float32, panel.Side*panel.Side)}
		for _, layer := range panel.Layers {
			if layer.Part == Result && panel.Pose != (Pose{}) {
				continue
			}
			m.toPixels = panel.transform(layer.Part)
			m.draw(layer)
			m.blend(img, panel.bounds().Min, layer.lightColour())
		}
	}
	return img
}

// A transform takes z to z*factor + shift: it scales, turns and moves.
type transform struct{ factor, shift complex128 }

func point(x, y int) complex128 { return complex(float64(x), float64(y)) }

// transform takes a layer's coordinates to the panel's pixels.
func (p Panel) transform(part Part) transform {
	scale, origin := complex(float64(p.Side)/float64(p.Frame.W), 0), point(p.Frame.X, p.Frame.Y)
	if part != Moving {
		return transform{scale, -origin * scale}
	}
	sin, cos := math.Sincos(p.Pose.Turns * math.Pi / 2)
	turn, pivot := complex(cos, sin), point(p.Pose.PivotX, p.Pose.PivotY)
	return transform{turn * scale, (pivot - pivot*turn + complex(p.Pose.DX, p.Pose.DY) - origin) * scale}
}

// A mask holds how much of each pixel of a panel one layer covers.
type mask struct {
	side     int
	cover    []float32
	touched  image.Rectangle
	toPixels transform
}

func (m *mask) draw(layer Layer) {
	half := layer.Stroke / 2
	for _, r := range layer.Rects {
		centreX, centreY := float64(r.X)+float64(r.W)/2, float64(r.Y)+float64(r.H)/2
		coreW, coreH, radius := float64(r.W)/2-float64(r.Radius), float64(r.H)/2-float64(r.Radius), float64(r.Radius)
		m.add(point(r.X, r.Y), point(r.X+r.W, r.Y+r.H), half, func(x, y float64) float64 {
			x, y = math.Abs(x-centreX)-coreW, math.Abs(y-centreY)-coreH
			outside := max(x, y) - radius
			if x > 0 && y > 0 {
				outside = math.Sqrt(x*x+y*y) - radius
			}
			if half > 0 {
				return math.Abs(outside)
			}
			return outside
		})
	}
	for _, l := range layer.Lines {
		dx, dy := float64(l.DX), float64(l.DY)
		m.add(point(l.X, l.Y), point(l.X+l.DX, l.Y+l.DY), half, func(x, y float64) float64 {
			x, y = x-float64(l.X), y-float64(l.Y)
			along := min(max((x*dx+y*dy)/max(dx*dx+dy*dy, 1), 0), 1)
			x, y = x-along*dx, y-along*dy
			return math.Sqrt(x*x + y*y)
		})
	}
	for _, a := range layer.Arches {
		radius := float64(a.Radius)
		m.add(point(a.X-a.Radius, a.Y-a.Radius), point(a.X+a.Radius, a.Y), half, func(x, y float64) float64 {
			x, y = x-float64(a.X), y-float64(a.Y)
			if y > 0 {
				return math.Hypot(math.Abs(x)-radius, y)
			}
			return math.Abs(math.Hypot(x, y) - radius)
		})
	}
}

// add covers the pixels that are at most reach away from a shape. The shape is
// given by two opposite corners of its bounding box, and a distance function.
func (m *mask) add(a, b complex128, reach float64, distance func(x, y float64) float64) {
	t := m.toPixels
	scale := math.Hypot(real(t.factor), imag(t.factor))
	var area image.Rectangle
	for _, corner := range []complex128{a, b, complex(real(a), imag(b)), complex(real(b), imag(a))} {
		pixel := corner*t.factor + t.shift
		x, y := int(real(pixel)), int(imag(pixel))
		area = area.Union(image.Rect(x, y, x+1, y+1).Inset(-1 - int(reach*scale)))
	}
	area = area.Intersect(image.Rect(0, 0, m.side, m.side))
	m.touched = m.touched.Union(area)
	inverse, thickest := 1/t.factor, 1.0
	if reach > 0 {
		thickest = min(1, 2*reach*scale) // a line may be thinner than a pixel
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			z := (complex(float64(x)+0.5, float64(y)+0.5) - t.shift) * inverse
			// Covers are summed, so that no seam shows between shapes that touch.
			if cover := 0.5 - (distance(real(z), imag(z))-reach)*scale; cover > thickest {
				m.cover[y*m.side+x] += float32(thickest)
			} else if cover > 0 {
				m.cover[y*m.side+x] += float32(cover)
			}
		}
	}
}

// blend lays a colour on the image through the mask, and empties the mask.
func (m *mask) blend(img *image.RGBA, at image.Point, rgba uint32) {
	for y := m.touched.Min.Y; y < m.touched.Max.Y; y++ {
		for x := m.touched.Min.X; x < m.touched.Max.X; x++ {
			cover := &m.cover[y*m.side+x]
			if *cover == 0 {
				continue
			}
			tint(img.Pix[img.PixOffset(at.X+x, at.Y+y):], rgba, min(*cover, 1))
			*cover = 0
		}
	}
	m.touched = image.Rectangle{}
}

// tint lays a colour over the part of a pixel that a shape covers.
func tint(pixel []byte, rgba uint32, cover float32) {
	alpha := cover * float32(rgba&0xff) / 0xff
	for i, value := range [3]uint8{uint8(rgba >> 24), uint8(rgba >> 16), uint8(rgba >> 8)} {
		pixel[i] = uint8(float32(pixel[i])*(1-alpha) + float32(value)*alpha + 0.5)
	}
}
