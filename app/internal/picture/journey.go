package picture

import "example.com/lockkey/solver"

// A Pose displaces the key from where it is drawn: it is turned about its
// pivot, then moved. The zero Pose leaves it in place.
type Pose struct {
	Turns, DX, DY  float64
	PivotX, PivotY int
}

// A Stop is the key's pose at a moment of its journey.
type Stop struct {
	Millis int
	Pose
}

// The stages of a journey, in milliseconds.
const (
	pauseMillis = 400
	turnMillis  = 400 // for each quarter turn
	slideMillis = 600
)

// Journey takes the key from the lock's top-left corner to a placement: it
// waits, turns and slides. The page's replay and the GIF both follow it.
func Journey(p solver.Puzzle, at solver.Placement) []Stop {
	home := restingPose(p, at)
	turned := home
	turned.DX, turned.DY = float64(-at.Col*Unit), float64(-at.Row*Unit)
	start := turned
	start.Turns = float64(-at.Turns)
	turnedAt := pauseMillis + turnMillis*at.Turns
	return []Stop{{0, start}, {pauseMillis, start}, {turnedAt, turned}, {turnedAt + slideMillis, home}}
}

// QuarterTurn takes the key to a placement from one turn before it, quickly enough to keep up with a player.
func QuarterTurn(p solver.Puzzle, at solver.Placement) []Stop {
	home := restingPose(p, at)
	before := home
	before.Turns = -1
	return []Stop{{0, before}, {turnMillis / 2, home}}
}

func restingPose(p solver.Puzzle, at solver.Placement) Pose {
	key := square(corner(at), p.Key.Size())
	return Pose{PivotX: key.X + key.W/2, PivotY: key.Y + key.H/2}
}

// towards interpolates from p to next, easing in and out as time goes from 0 to 1.
func (p Pose) towards(next Pose, time float64) Pose {
	way := time * time * (3 - 2*time)
	p.Turns += way * (next.Turns - p.Turns)
	p.DX += way * (next.DX - p.DX)
	p.DY += way * (next.DY - p.DY)
	return p
}
