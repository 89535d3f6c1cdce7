package app

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/solver"
)

// A replay is the key on its way from the lock's corner to a placement.
type replay struct {
	puzzle solver.Puzzle
	at     solver.Placement
}

// The stages of a replay, in milliseconds.
const (
	replayPause = 350
	replayTurn  = 400 // for each quarter turn
	replaySlide = 600
)

// startReplay puts the key back where the answer has it, and shows how it gets there.
func (s *session) startReplay() {
	s.editor.ShowAnswer()
	if browser.PrefersStillness() {
		return
	}
	s.stopReplay()
	s.replay = &replay{s.editor.Puzzle(), s.editor.Shown()}
	s.afterRender(func() {
		if s.replay != nil {
			s.replay.play()
		}
	})
}

// play leaves the motion to the browser. The picture is drawn as it ends, so a
// replay that is stopped at any point leaves the right picture.
func (r replay) play() {
	turnedAt := replayPause + replayTurn*r.at.Turns
	duration := turnedAt + replaySlide
	startX, startY := picture.KeyCentre(r.puzzle, solver.Placement{})
	endX, endY := picture.KeyCentre(r.puzzle, r.at)
	pose := func(millis, x, y, turns int) any {
		return map[string]any{
			"offset":    float64(millis) / float64(duration),
			"easing":    "ease-in-out",
			"transform": fmt.Sprintf("translate(%dpx,%dpx) rotate(%ddeg) translate(%dpx,%dpx)", x, y, 90*turns, -endX, -endY),
		}
	}
	hidden := map[string]any{"opacity": 0}
	animate(picture.Result, duration, hidden, hidden)
	animate(picture.Moving, duration,
		pose(0, startX, startY, -r.at.Turns),
		pose(replayPause, startX, startY, -r.at.Turns),
		pose(turnedAt, startX, startY, 0),
		pose(duration, endX, endY, 0))
}

func animate(part picture.Part, millis int, keyframes ...any) {
	paths := browser.Document().Call("querySelectorAll", "#fit [data-part="+string(part)+"]")
	for i := range paths.Length() {
		paths.Index(i).Call("animate", app.ValueOf(keyframes), millis)
	}
}

// stopStaleReplay ends a replay of something that is no longer on show.
func (s *session) stopStaleReplay() {
	if s.replay != nil && *s.replay != (replay{s.editor.Puzzle(), s.editor.Shown()}) {
		s.stopReplay()
	}
}

func (s *session) stopReplay() {
	s.replay = nil
	if fit := app.Window().GetElementByID("fit"); fit.Truthy() {
		running := fit.Call("getAnimations", map[string]any{"subtree": true})
		for i := range running.Length() {
			running.Index(i).Call("finish")
		}
	}
}
