package walk

import (
	"slices"
	"time"
)

// Speeds are in tries a second.
var Speeds = []int{1, 3, 10, 100, 2000}

// maxFrames is the most pictures a second. Higher speeds skip tries.
const maxFrames = 20

// Playing reports whether the walk moves on by itself.
func (w *Walk) Playing() bool { return w.playing }

// TogglePlay plays or pauses. Playing from the end starts again.
func (w *Walk) TogglePlay() {
	play, from := !w.playing, w.step
	if play && from == w.Steps() {
		from = 1
	}
	w.Seek(from)
	w.playing = play && w.step < w.Steps()
}

// Speed returns one of Speeds.
func (w *Walk) Speed() int { return w.speed }

// SetSpeed chooses one of Speeds by its index, which is clamped to the list.
func (w *Walk) SetSpeed(index int) { w.speed = Speeds[min(max(index, 0), len(Speeds)-1)] }

// ShiftSpeed goes up or down the list of Speeds.
func (w *Walk) ShiftSpeed(by int) { w.SetSpeed(slices.Index(Speeds, w.speed) + by) }

// Interval returns the time from one Advance to the next.
func (w *Walk) Interval() time.Duration { return time.Second / time.Duration(min(w.speed, maxFrames)) }

// Advance plays one frame, and pauses at the last try.
func (w *Walk) Advance() {
	if w.playing {
		w.Seek(w.step + max(1, w.speed/maxFrames))
		w.playing = w.step < w.Steps()
	}
}
