package solvertest

import "testing"

// LeftOut reports whether -short leaves out this round of a long run. It keeps round 0
// and every seventh, a step that still meets each key and each lock of [Every] at 3×3.
func LeftOut(round int) bool { return testing.Short() && round%7 != 0 }

// SlowByNature leaves a test to "make test-full".
func SlowByNature(t *testing.T) {
	if testing.Short() {
		t.Skip("only in make test-full")
	}
}
