package solvertest

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// shortLived spares Java and Go the work that pays off only in a program that runs for long.
var shortLived = []string{"JAVA_TOOL_OPTIONS=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC", "GOMAXPROCS=1"}

// Shell runs a command in a folder, with more environment variables if any are given.
// It returns the output, and fails the test if the command fails.
func Shell(t testing.TB, dir, command string, env ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
	var stderr strings.Builder
	cmd.Dir, cmd.Stderr, cmd.Env = dir, &stderr, slices.Concat(os.Environ(), shortLived, env)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, &stderr)
	}
	return string(out)
}
