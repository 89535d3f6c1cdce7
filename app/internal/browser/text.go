package browser

import (
	"image"
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// TextMask draws a line of text in the browser's sans-serif font, centred in a
// mask. It returns nil if the browser refuses a canvas or falsifies its pixels,
// as some do against fingerprinting.
func TextMask(text string, size float64, bold bool) (mask *image.Alpha) {
	font := strconv.FormatFloat(size, 'f', 1, 64) + "px sans-serif"
	if bold {
		font = "bold " + font
	}
	_ = try(func() {
		canvas := Document().Call("createElement", "canvas")
		context := canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
		context.Set("font", font)
		width := 2*int(math.Ceil(context.Call("measureText", text).Get("width").Float()/2)) + 4
		height := 2*int(math.Ceil(size)) + 4
		canvas.Set("width", width)
		canvas.Set("height", height)
		context.Set("font", font) // resizing has reset it
		context.Set("textAlign", "center")
		context.Call("fillText", text, width/2, float64(height)/2+0.35*size)

		pixels := make([]byte, 4*width*height)
		app.CopyBytesToGo(pixels, context.Call("getImageData", 0, 0, width, height).Get("data"))
		drawn := image.NewAlpha(image.Rect(0, 0, width, height))
		for i := range drawn.Pix {
			drawn.Pix[i] = pixels[4*i+3]
		}
		// No glyph reaches the top row. A little noise there is harmless.
		for _, alpha := range drawn.Pix[:width] {
			if alpha > 8 {
				return
			}
		}
		mask = drawn
	})
	return mask
}
