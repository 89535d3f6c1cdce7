package solvertest

import (
	"os"
	"os/exec"
	"testing"
)

// Need skips a test if a program is not installed; "make test" lists the missing
// programs at its end.
//
// With REQUIRE_TOOLCHAINS set, as in CI, it fails the test instead.
func Need(t testing.TB, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		if os.Getenv("REQUIRE_TOOLCHAINS") != "" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
}
