package picture

import (
	"image"
	"slices"
)

// A Font draws a line of text centred in a mask, or returns nil if it cannot.
// The program has no font of its own, and borrows the browser's.
type Font func(text string, size float64, bold bool) *image.Alpha

// RasterWithText is Raster at the scene's scale, with its labels and captions.
// It returns nil if the font fails.
func (s Scene) RasterWithText(font Font) *image.RGBA {
	scale := max(s.Scale, 1)
	scaled := Scene{Width: scale * s.Width, Height: scale * s.Height, Panels: slices.Clone(s.Panels)}
	for i, panel := range s.Panels {
		scaled.Panels[i].X, scaled.Panels[i].Y, scaled.Panels[i].Side = scale*panel.X, scale*panel.Y, scale*panel.Side
	}
	img := scaled.Raster()
	for _, panel := range scaled.Panels {
		toPixels := panel.transform(Still)
		toPixels.shift += point(panel.X, panel.Y)
		for _, layer := range panel.Layers {
			if !write(img, layer, toPixels, font, true) {
				return nil
			}
		}
	}
	if !write(img, s.captionLayer(), transform{factor: point(scale, 0)}, font, false) {
		return nil
	}
	return img
}

func (s Scene) captionLayer() Layer {
	return Layer{Ink: Outline, FontSize: captionSize, Labels: s.Captions}
}

// write draws the labels of a layer, and reports whether the font could.
func write(img *image.RGBA, layer Layer, toPixels transform, font Font, bold bool) bool {
	masks, rgba := map[string]*image.Alpha{}, layer.lightColour()
	for _, label := range layer.Labels {
		if masks[label.Text] == nil {
			masks[label.Text] = font(label.Text, layer.FontSize*real(toPixels.factor), bold)
		}
		glyphs := masks[label.Text]
		if glyphs == nil {
			return false
		}
		centre := point(label.X, label.Y)*toPixels.factor + toPixels.shift
		corner := image.Pt(int(real(centre)+0.5), int(imag(centre)+0.5)).Sub(glyphs.Rect.Size().Div(2))
		area := glyphs.Rect.Add(corner).Intersect(img.Rect)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				tint(img.Pix[img.PixOffset(x, y):], rgba, float32(glyphs.AlphaAt(x-corner.X, y-corner.Y).A)/0xff)
			}
		}
	}
	return true
}
