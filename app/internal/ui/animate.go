package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/picture"
)

// AnimateKey moves the key in #fit through some stops, unless motion is reduced. The SVG
// itself already shows the last of them, so stopping at any point leaves the right picture.
func AnimateKey(stops []picture.Stop) {
	StopKey()
	if browser.PrefersReducedMotion() {
		return
	}
	duration := stops[len(stops)-1].Millis
	keyframes := make([]any, len(stops))
	for i, stop := range stops {
		x, y := float64(stop.PivotX), float64(stop.PivotY)
		keyframes[i] = map[string]any{
			"offset": float64(stop.Millis) / float64(duration),
			"easing": "ease-in-out",
			"transform": fmt.Sprintf("translate(%gpx,%gpx) rotate(%gdeg) translate(%gpx,%gpx)",
				x+stop.DX, y+stop.DY, 90*stop.Turns, -x, -y),
		}
	}
	hidden := map[string]any{"opacity": 0}
	animate(picture.Result, duration, hidden, hidden)
	animate(picture.Moving, duration, keyframes...)
}

// StopKey puts an animated key where it is going.
func StopKey() {
	browser.Each("#fit [data-part=moving], #fit [data-part=result]", func(path app.Value) {
		running := path.Call("getAnimations")
		for i := range running.Length() {
			running.Index(i).Call("finish")
		}
	})
}

func animate(part picture.Part, millis int, keyframes ...any) {
	browser.Each("#fit [data-part="+string(part)+"]", func(path app.Value) {
		path.Call("animate", app.ValueOf(keyframes), millis)
	})
}
