package runnertest

import (
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"example.com/lockkey/solver/diagnose"
)

var extensions = map[string]diagnose.Language{".py": diagnose.Python, ".js": diagnose.JavaScript,
	".java": diagnose.Java, ".cpp": diagnose.CPP}

// Set reads a file of solutions, by its name in testdata or by its absolute path. Each
// follows a line such as "-- name.py 12,13 --", with its faulty lines. A right one has none.
func Set(tb testing.TB, file string) []Solution {
	tb.Helper()
	if !filepath.IsAbs(file) {
		_, thisFile, _, _ := runtime.Caller(0)
		file = filepath.Join(thisFile, "../testdata", file)
	}
	text, err := os.ReadFile(file)
	if err != nil {
		tb.Fatal(err)
	}
	var solutions []Solution
	for _, part := range strings.Split("\n"+strings.ReplaceAll(string(text), "\r", ""), "\n-- ")[1:] {
		header, source, _ := strings.Cut(part, " --\n")
		name, lines, isWrong := strings.Cut(header, " ")
		s := Solution{Name: name, Language: extensions[path.Ext(name)], Right: !isWrong, Source: source + "\n"}
		for number := range strings.FieldsFuncSeq(lines, func(r rune) bool { return r == ',' }) {
			line, err := strconv.Atoi(number)
			if err != nil {
				tb.Fatal(err)
			}
			s.Lines = append(s.Lines, line)
		}
		solutions = append(solutions, s)
	}
	return solutions
}
