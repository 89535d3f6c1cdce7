package diagnose

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/lockkey/solver/internal/solvertest"
)

// site holds what would end or change a string literal in one of the languages.
const site = "http://127.0.0.1:8000/\"\\u0022??/\n열쇠@LINK@/"

var toolchains = map[Language]string{Python: "python3", JavaScript: "node", Java: "javac", CPP: "g++", Kotlin: "kotlinc", Go: "go"}

// limitsFor keeps a busy machine from reaching a time limit, unless that is what the solution is for.
func limitsFor(name string) timeLimits {
	if name == "hangs" {
		return timeLimits{localCase: 1, editor: 600, editorCase: 1, answer: 1}
	}
	return timeLimits{600, 600, 600, 600}
}

func readSolution(t *testing.T, l Language, name string) string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join("testdata", "solutions", string(l), name+".*"))
	if len(paths) != 1 {
		t.Fatalf("solutions named %s: %v", name, paths)
	}
	solution, err := os.ReadFile(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	return string(solution)
}

// folderWith returns a new folder whose name needs quoting, with these files in it.
func folderWith(t *testing.T, l Language, files map[string]string) string {
	t.Helper()
	solvertest.Need(t, toolchains[l])
	if runtime.GOOS == "windows" {
		t.Skip("the commands need a POSIX shell")
	}
	dir := filepath.Join(t.TempDir(), "New folder (2)")
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	for file, source := range files {
		if err := os.WriteFile(filepath.Join(dir, file), []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func shell(t *testing.T, dir, command string) string {
	t.Helper()
	patient, _ := filepath.Abs("testdata/patient")
	return solvertest.Shell(t, dir, command, "PYTHONPATH="+patient, "PYTHONDONTWRITEBYTECODE=1")
}

// runKit adds the kit to the end of a solution, and runs the page's command unless another is given.
func runKit(t *testing.T, l Language, name, command string) string {
	t.Helper()
	solution, kit, setup := readSolution(t, l, name), l.kit(site, limitsFor(name)), l.Setup()
	files := map[string]string{setup.File: strings.TrimSpace(solution) + kit}
	if l == Go {
		files = map[string]string{setup.File: kit, "solution.go": solution}
	}
	dir, command := folderWith(t, l, files), cmp.Or(command, setup.Command)
	if l == Java {
		solvertest.Javac(t, dir) // TestJavaInEitherEncoding runs the whole command
		_, command, _ = strings.Cut(command, " && ")
	}
	if name == "dies" {
		command += " || true"
	}
	return shell(t, dir, command)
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
	t.Parallel()
	for _, l := range Languages {
		if l == Kotlin {
			continue // kotlinc is slow, so TestKotlin compiles everything at once
		}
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
		if kit := l.Kit(site); len(kit) >= 22000 || !isASCII(kit) || strings.Contains(kit, "@CASES@") {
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
		checkPrintedOnce(t, out)
	})
}

// checkPrintedOnce looks for the exception of a solution named "throws".
func checkPrintedOnce(t *testing.T, out string) {
	t.Helper()
	l := Language(regexp.MustCompile(`&kit=(\w+)`).FindStringSubmatch(out)[1])
	want := map[Language]string{
		Python:     `IndexError: \?\? \(line 13\)`,
		JavaScript: `RangeError: \?\? \(line 11\)`,
		Java:       `StackOverflowError: \?\? \(line 14\)`,
		CPP:        `std::out_of_range - vector`,
		Kotlin:     `IllegalStateException: too large \(line 4\)`,
		Go:         `string "\\uc5f4\\uc1e0" \(line 19\)`,
	}[l]
	if printed := regexp.MustCompile(`Case \d+ .*`).FindAllString(out, -1); len(printed) != 1 || !regexp.MustCompile(want).MatchString(printed[0]) {
		t.Errorf("printed %q, want %s once", printed, want)
	}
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
	t.Parallel()
	for _, l := range []Language{Python, JavaScript} {
		if d := lastLink(t, runKit(t, l, "forgets-false", "")); len(d.Groups) != 1 || d.Groups[0].Kind != NotBoolean {
			t.Errorf("%s: %v", l, d.Groups)
		}
	}
}

func TestPythonWithoutAFile(t *testing.T) {
	t.Parallel()
	const command = "python3 < solution.py"
	if d := lastLink(t, runKit(t, Python, "globals", command)); d.Result != Inconclusive || d.Reason != StateKept {
		t.Errorf("with globals: %s, %s", d.Result, d.Reason)
	}
	if d := lastLink(t, runKit(t, Python, "right", command)); d.Result != Passed {
		t.Errorf("without globals: %s, %s", d.Result, d.Reason)
	}
}

func TestPythonKitAtTheTopSurvivesTestCode(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, Python, map[string]string{"solution.py": Python.kit(site, limitsFor("")) + readSolution(t, Python, "awkward")})
	if d := lastLink(t, shell(t, dir, Python.Setup().Command)); d.Result != Passed {
		t.Errorf("%s, with %d passed", d.Result, d.Passed)
	}
}

func TestJavaInEitherEncoding(t *testing.T) {
	solvertest.SlowByNature(t)
	t.Parallel()
	for encoding, korean := range map[string]string{"UTF-8": "열쇠", "CP949": "\xbf\xad\xbc\xe8"} {
		dir := folderWith(t, Java, map[string]string{"Solution.java": "// " + korean + "\n" + readSolution(t, Java, "right") + Java.kit(site, limitsFor(""))})
		if d := lastLink(t, shell(t, dir, Java.Setup().Command)); d.Result != Passed {
			t.Errorf("%s: %s, with %d passed", encoding, d.Result, d.Passed)
		}
	}
}

// The branch for Windows is run on glibc, with a header that stands in for Windows.
func TestCPPOnWindows(t *testing.T) {
	solvertest.SlowByNature(t)
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("needs glibc")
	}
	header, _ := filepath.Abs("testdata/editor/windows.h")
	// Optimised, because there each case's process unpacks all the cases.
	command := fmt.Sprintf(`g++ -O2 -include %q -o solution solution.cpp && "$PWD/solution"`, header)
	if d := lastLink(t, runKit(t, CPP, "globals", command)); d.Result != Passed {
		t.Errorf("%s, with %d passed", d.Result, d.Passed)
	}
}

func TestEveryLanguageHasItsToolchain(t *testing.T) {
	entries := map[string]string{"Makefile": `(?m)^TOOLCHAINS = .*`, ".ci/run": `(?m)^(for need in|from_conda_forge) .*`}
	for file, entry := range entries {
		text, err := os.ReadFile("../../" + file)
		if err != nil {
			t.Fatal(err)
		}
		named := regexp.MustCompile(`[\w+]+`).FindAllString(strings.Join(regexp.MustCompile(entry).FindAllString(string(text), -1), " "), -1)
		for _, l := range Languages {
			if l != Go && !slices.Contains(named, toolchains[l]) {
				t.Errorf("%s lacks the toolchain of %s, %q", file, l, toolchains[l])
			}
		}
	}
}
