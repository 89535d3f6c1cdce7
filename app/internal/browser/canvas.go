package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Paint fills a canvas with rows of RGBA pixels.
func Paint(canvas app.Value, width int, pixels []byte) {
	height := len(pixels) / 4 / width
	// A browser that guards against fingerprinting may have no canvas to give.
	_ = try(func() {
		canvas.Set("width", width)
		canvas.Set("height", height)
		context := canvas.Call("getContext", "2d")
		image := context.Call("createImageData", width, height)
		app.CopyBytesToJS(image.Get("data"), pixels)
		context.Call("putImageData", image, 0, 0)
	})
}
