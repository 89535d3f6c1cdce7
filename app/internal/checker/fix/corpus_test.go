package fix

import (
	"os"
	"path"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/solver/diagnose"
)

var languages = map[string]diagnose.Language{".py": diagnose.Python, ".js": diagnose.JavaScript}

// readSolutions reads a file in which each solution follows a line "-- name.py --".
// The names of the right ones start with "right-".
func readSolutions(tb testing.TB, file string) []runnertest.Solution {
	tb.Helper()
	text, err := os.ReadFile("testdata/" + file)
	if err != nil {
		tb.Fatal(err)
	}
	var solutions []runnertest.Solution
	for _, part := range strings.Split(string(text), "\n-- ")[1:] {
		name, source, _ := strings.Cut(part, " --\n")
		solutions = append(solutions, runnertest.Solution{
			Name: name, Language: languages[path.Ext(name)], Right: strings.HasPrefix(name, "right-"), Source: source + "\n",
		})
	}
	return solutions
}

// check runs a source on the cases, and returns the request that the page would then make.
func check(tb testing.TB, sandbox *runner.Sandbox, s runnertest.Solution) (Request, diagnose.Result) {
	tb.Helper()
	request := Request{Code: protocol.Code{Source: s.Source, Language: s.Language}, Runner: sandbox, OnProspect: func(protocol.Search) {}}
	var report diagnose.Report
	if err := runner.Check(tb.Context(), sandbox, request.Code, func(p protocol.Progress) { report, _ = diagnose.ParseReport(p.Report) }); err != nil {
		tb.Fatal(err)
	}
	diagnosis := diagnose.Diagnose(report)
	request.Failures = diagnosis.Failures
	return request, diagnosis.Result
}
