package draw

import (
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/ui"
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
	r := &replay{v.editor.Puzzle(), v.editor.Shown()}
	v.replay = r
	v.shared.Frame.AfterRender(func() {
		if v.replay == r {
			ui.AnimateKey(picture.Journey(r.puzzle, r.at))
		}
	})
}

// stopOutdatedReplay ends a replay of something that is no longer on show.
func (v *drawView) stopOutdatedReplay() {
	if v.replay != nil && *v.replay != (replay{v.editor.Puzzle(), v.editor.Shown()}) {
		v.replay = nil
		ui.StopKey()
	}
}
