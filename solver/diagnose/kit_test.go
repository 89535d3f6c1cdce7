package diagnose

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/lockkey/solver/internal/solvertest"
)

// site holds what would end or change a string literal in one of the languages.
const site = "http://127.0.0.1:8000/\"\\u0022??/\n열쇠@LINK@/"

var toolchains = map[Language]string{Python: "python3", JavaScript: "node", Java: "javac", CPP: "g++", Go: "go"}

// runKit runs a solution of testdata as a student would, unless command is given.
func runKit(t *testing.T, l Language, name, command string) string {
	t.Helper()
	solvertest.Need(t, toolchains[l])
	paths, _ := filepath.Glob(filepath.Join("testdata", "solutions", string(l), name+".*"))
	if len(paths) != 1 {
		t.Fatalf("solutions named %s: %v", name, paths)
	}
	solution, err := os.ReadFile(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	kit, setup, dir := l.Kit(site), l.Setup(), t.TempDir()
	if name == "hangs" {
		kit = strings.NewReplacer(", 30\n", ", 1\n", "= 30;", "= 1;").Replace(kit)
	}
	sources := map[string]string{setup.File: strings.TrimSpace(string(solution)) + kit}
	if l == Go {
		sources = map[string]string{setup.File: kit, "solution.go": string(solution)}
	}
	for file, source := range sources {
		if err := os.WriteFile(filepath.Join(dir, file), []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if command == "" {
		command = setup.Command
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
	var stderr strings.Builder
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil && name != "dies" {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	return string(out)
}

// lastLink diagnoses the last line of an output, which has to be a link.
func lastLink(t *testing.T, out string) Diagnosis {
	t.Helper()
	lines := strings.Split(strings.TrimSuffix(out, "\n"), "\n")
	page, code, _ := strings.Cut(lines[len(lines)-1], "&report=")
	language, ok := strings.CutPrefix(page, escapeSite(site)+"?view=check&kit=")
	r, err := ParseReport(code)
	if !ok || !slices.Contains(Languages, Language(language)) || err != nil || r.Code() != code {
		t.Fatalf("last line %q: %v", lines[len(lines)-1], err)
	}
	if _, fromKit, _ := strings.Cut(out, "[lockkey"); !isASCII(fromKit) {
		t.Error("the kit's output is not ASCII")
	}
	if found, err := FindReport(out); found != r {
		t.Errorf("the whole output gives another report: %v", err)
	}
	return Diagnose(r)
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > '~' })
}

func eachLanguage(t *testing.T, names []string, check func(t *testing.T, name, out string)) {
	if runtime.GOOS == "windows" {
		t.Skip("the commands need a POSIX shell")
	}
	for _, l := range Languages {
		for _, name := range names {
			t.Run(string(l)+"/"+name, func(t *testing.T) {
				t.Parallel()
				check(t, name, runKit(t, l, name, ""))
			})
		}
	}
}

func TestKitsAreSmallAndASCII(t *testing.T) {
	for _, l := range Languages {
		if kit := l.Kit(site); len(kit) >= 16000 || !isASCII(kit) || strings.Contains(kit, "@CASES@") {
			t.Errorf("%s: %d bytes, ASCII: %v", l, len(kit), isASCII(kit))
		}
	}
}

func TestKitsPassRightSolutions(t *testing.T) {
	eachLanguage(t, []string{"right", "globals", "noisy"}, func(t *testing.T, _, out string) {
		if d := lastLink(t, out); d.Result != Passed || d.Passed != CaseCount() {
			t.Errorf("%s, with %d passed", d.Result, d.Passed)
		}
		early, _, _ := strings.Cut(out, "Now the large cases.")
		if d := lastLink(t, early); d.Reason != StoppedEarly || d.Passed != loadSet(currentVersion, false).small {
			t.Errorf("early report: %s, with %d passed", d.Result, d.Passed)
		}
	})
}

func TestKitsNameMistakes(t *testing.T) {
	eachLanguage(t, []string{"no-negative-offsets", "ignores-collisions"}, func(t *testing.T, name, out string) {
		d := lastLink(t, out)
		if d.Mistake == nil || d.Mistake.Name != name {
			t.Fatalf("%s, with the mistake %v", d.Result, d.Mistake)
		}
		first := d.Failures[0]
		plain := strings.NewReplacer("[", "", "]", "", "{", "", "}", "", ",", "", " ", "", "int", "").Replace(strings.ToLower(out))
		for _, want := range []string{
			fmt.Sprintf("passed%dof%d", d.Passed, d.Total),
			"=" + strings.ReplaceAll(first.Puzzle.Key.String(), ",", ""),
			"=" + strings.ReplaceAll(first.Puzzle.Lock.String(), ",", ""),
			fmt.Sprintf("expected%vgot%v", first.Opens, !first.Opens),
		} {
			if !strings.Contains(plain, want) {
				t.Errorf("the output lacks %s", want)
			}
		}
	})
}

func TestAnExceptionFailsOnlyItsCase(t *testing.T) {
	eachLanguage(t, []string{"throws"}, func(t *testing.T, _, out string) {
		d := lastLink(t, out)
		if d.Run != d.Total || len(d.Groups) != 1 || d.Groups[0].Kind != Exception ||
			!slices.Equal(d.Groups[0].Traits, []Trait{{KeyAbove, 3}}) {
			t.Errorf("ran %d, with the groups %v", d.Run, d.Groups)
		}
	})
}

func TestAHardCrashShowsItsCase(t *testing.T) {
	want := 1 + slices.IndexFunc(loadSet(currentVersion, false).cases, func(c Case) bool { return c.Puzzle.Key.Size() > 3 })
	eachLanguage(t, []string{"dies"}, func(t *testing.T, _, out string) {
		r, err := FindReport(out)
		if d := Diagnose(r); d.Result != Failed || d.Failures[0].Number != want || d.Failures[0].Kind != Crashed {
			t.Errorf("%v: %s, with the groups %v", err, d.Result, d.Groups)
		}
	})
}

func TestAHangEndsTheRun(t *testing.T) {
	eachLanguage(t, []string{"hangs"}, func(t *testing.T, _, out string) {
		if d := lastLink(t, out); d.Run != 1 || d.Result != Failed || d.Failures[0].Kind != TimedOut {
			t.Errorf("ran %d, with the groups %v", d.Run, d.Groups)
		}
	})
}

func TestNoAnswerIsNotFalse(t *testing.T) {
	for _, l := range []Language{Python, JavaScript} {
		if d := lastLink(t, runKit(t, l, "forgets-false", "")); len(d.Groups) != 1 || d.Groups[0].Kind != NotBoolean {
			t.Errorf("%s: %v", l, d.Groups)
		}
	}
}

func TestPythonWithoutAFile(t *testing.T) {
	const command = "python3 < solution.py"
	if d := lastLink(t, runKit(t, Python, "globals", command)); d.Result != Inconclusive || d.Reason != StateKept {
		t.Errorf("with globals: %s, %s", d.Result, d.Reason)
	}
	if d := lastLink(t, runKit(t, Python, "right", command)); d.Result != Passed {
		t.Errorf("without globals: %s, %s", d.Result, d.Reason)
	}
}

// The branch for Windows is run with glibc's names for what it uses.
func TestCPPWithoutFork(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs glibc")
	}
	const command = "g++ -D_WIN32 -D_pgmptr=program_invocation_name -D_putenv=putenv -o solution solution.cpp && ./solution"
	if d := lastLink(t, runKit(t, CPP, "globals", command)); d.Result != Passed {
		t.Errorf("%s, with the groups %v", d.Result, d.Groups)
	}
}
