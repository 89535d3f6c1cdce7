package solvertest

import (
	"os"
	"os/exec"
	"testing"
)

// Need skips a test that cannot run without a program, which "make test" then
// names. With REQUIRE_TOOLCHAINS set, as in CI, it fails the test instead.
func Need(t testing.TB, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		if os.Getenv("REQUIRE_TOOLCHAINS") != "" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
}
