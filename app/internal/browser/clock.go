package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Now returns the time on the user's own clock. Go's wasm reads the zone's offset only
// once, so its local time is wrong after a change to summer time or a journey.
func Now() time.Time {
	if app.IsServer {
		return time.Now()
	}
	minutesWest := app.Window().Get("Date").New().Call("getTimezoneOffset").Int()
	return time.Now().In(time.FixedZone("", -60*minutesWest))
}

// UntilMidnight returns how long the user's day still lasts.
func UntilMidnight() time.Duration {
	if app.IsServer {
		return 0
	}
	midnight := app.Window().Get("Date").New().Call("setHours", 24, 0, 0, 0)
	return time.Until(time.UnixMilli(int64(midnight.Float())))
}
