package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Paint fills a canvas with a square of RGBA pixels.
func Paint(canvas app.Value, side int, pixels []byte) {
	// A browser that guards against fingerprinting may have no canvas to give.
	_ = try(func() {
		canvas.Set("width", side)
		canvas.Set("height", side)
		context := canvas.Call("getContext", "2d")
		image := context.Call("createImageData", side, side)
		app.CopyBytesToJS(image.Get("data"), pixels)
		context.Call("putImageData", image, 0, 0)
	})
}
