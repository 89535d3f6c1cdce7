package draw

import "testing"

func TestZoomStepsSkipLevelsThatWouldNotEnlarge(t *testing.T) {
	for _, test := range []struct{ current, unzoomed, direction, want int }{
		{0, 5, +1, 14},
		{14, 5, +1, 24},
		{24, 5, -1, 14},
		{14, 5, -1, 0},
		{0, 17, +1, 24},
		{24, 17, -1, 0},
		{0, 120, +1, 0},
		{60, 5, +1, 60},
		{14, 30, +1, 36}, // the grid has been made smaller since the last step
	} {
		if got := nextLevel(test.current, test.unzoomed, test.direction); got != test.want {
			t.Errorf("%+v: got %d", test, got)
		}
	}
}
