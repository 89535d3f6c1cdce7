package draw

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/solver"
)

// A replay is the animation of the key from the lock's corner to a placement.
type replay struct {
	puzzle solver.Puzzle
	at     solver.Placement
}

// startReplay puts the key back where the answer has it, and shows how it gets there.
func (v *drawView) startReplay() {
	v.editor.ShowAnswer()
	if browser.PrefersReducedMotion() {
		return
	}
	v.stopReplay()
	v.replay = &replay{v.editor.Puzzle(), v.editor.Shown()}
	v.shared.Frame.AfterRender(func() {
		if v.replay != nil {
			v.replay.play()
		}
	})
}

// play animates the key with the Web Animations API. The SVG itself already shows
// the last frame, so stopping a replay at any point leaves the right picture.
func (r replay) play() {
	stops := picture.Journey(r.puzzle, r.at)
	duration := stops[len(stops)-1].Millis
	keyframes := make([]any, len(stops))
	for i, stop := range stops {
		x, y := float64(stop.PivotX), float64(stop.PivotY)
		keyframes[i] = map[string]any{
			"offset":    float64(stop.Millis) / float64(duration),
			"easing":    "ease-in-out",
			"transform": fmt.Sprintf("translate(%gpx,%gpx) rotate(%gdeg) translate(%gpx,%gpx)", x+stop.DX, y+stop.DY, 90*stop.Turns, -x, -y),
		}
	}
	hidden := map[string]any{"opacity": 0}
	animate(picture.Result, duration, hidden, hidden)
	animate(picture.Moving, duration, keyframes...)
}

func animate(part picture.Part, millis int, keyframes ...any) {
	paths := browser.Document().Call("querySelectorAll", "#fit [data-part="+string(part)+"]")
	for i := range paths.Length() {
		paths.Index(i).Call("animate", app.ValueOf(keyframes), millis)
	}
}

// stopOutdatedReplay ends a replay of something that is no longer on show.
func (v *drawView) stopOutdatedReplay() {
	if v.replay != nil && *v.replay != (replay{v.editor.Puzzle(), v.editor.Shown()}) {
		v.stopReplay()
	}
}

func (v *drawView) stopReplay() {
	v.replay = nil
	browser.With("fit", func(fit app.Value) {
		running := fit.Call("getAnimations", map[string]any{"subtree": true})
		for i := range running.Length() {
			running.Index(i).Call("finish")
		}
	})
}
