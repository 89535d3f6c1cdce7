package diagnose

import (
	"os"
	"strings"
	"testing"

	"example.com/lockkey/solver/internal/solvertest"
)

// The real editor is out of reach. The files in testdata/editor stand in for it:
// each calls the solution once with the example, and prints what it got.

func standIn(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/editor/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// runInEditor runs a program in the stand-in. A restricted one cannot give a case fresh state.
func runInEditor(t *testing.T, l Language, program string, restricted bool) string {
	t.Helper()
	switch l {
	case Java:
		dir := folderWith(t, l, map[string]string{"Solution.java": program, "Main.java": standIn(t, "Main.java"), "WithoutClassFiles.java": standIn(t, "WithoutClassFiles.java")})
		solvertest.Javac(t, dir)
		return shell(t, dir, "java -cp . "+map[bool]string{false: "Main", true: "WithoutClassFiles"}[restricted])
	case CPP:
		dir := folderWith(t, l, map[string]string{"solution.cpp": program + standIn(t, "editor.cc")})
		return shell(t, dir, "g++ -std=c++17 solution.cpp "+map[bool]string{true: "-DWITHOUT_FORK"}[restricted]+" && ./a.out")
	default:
		return shell(t, folderWith(t, l, map[string]string{"solution.py": program, "editor.py": standIn(t, "editor.py")}), "python3 editor.py")
	}
}

// editorReport checks that an editor's output is short and ends with the editor's own line.
func editorReport(t *testing.T, out, answer string) Diagnosis {
	t.Helper()
	own, ok := strings.CutSuffix(out, "editor got "+answer+"\n")
	if !ok || len(out) > 1500 {
		t.Fatalf("%d bytes of output, from: %.1500s", len(out), out)
	}
	if _, err := FindReport(out); err != nil {
		t.Error(err)
	}
	return lastLink(t, own)
}

// An editorTest is a solution of testdata, and what its program must print in the editor.
type editorTest struct {
	name, solution string
	limits         timeLimits
	check          func(t *testing.T, out string)
}

var editorTests = []editorTest{
	{"awkward", "awkward", limitsFor(""), func(t *testing.T, out string) {
		if d := editorReport(t, out, "true"); d.Result != Passed {
			t.Errorf("%s:\n%s", d.Result, out)
		}
	}},
	{"wrong", "ignores-collisions", limitsFor(""), func(t *testing.T, out string) {
		if d := editorReport(t, out, "true"); d.Mistake == nil || d.Mistake.Name != "ignores-collisions" {
			t.Errorf("%s:\n%s", d.Result, out)
		}
	}},
	{"hangs", "hangs", limitsFor("hangs"), func(t *testing.T, out string) {
		if d := editorReport(t, out, "false"); d.Run != 1 || d.Result != Failed || d.Failures[0].Kind != TimedOut {
			t.Errorf("%s:\n%s", d.Result, out)
		}
	}},
	{"late", "hangs", timeLimits{editor: 1, editorCase: 600, answer: 1}, func(t *testing.T, out string) {
		if d := editorReport(t, out, "false"); d.Reason != StoppedEarly {
			t.Errorf("%s:\n%s", d.Result, out)
		}
	}},
}

func TestProgramsInTheEditor(t *testing.T) {
	t.Parallel()
	for _, l := range []Language{Python, Java, CPP} {
		for _, test := range editorTests {
			t.Run(string(l)+"/"+test.name, func(t *testing.T) {
				t.Parallel()
				test.check(t, runInEditor(t, l, l.program(site, readSolution(t, l, test.solution), test.limits), false))
			})
		}
		t.Run(string(l)+"/throws", func(t *testing.T) {
			t.Parallel()
			checkPrintedOnce(t, runInEditor(t, l, l.program(site, readSolution(t, l, "throws"), limitsFor("")), false))
		})
	}
}

func TestAKitInTheSourceIsLeftOut(t *testing.T) {
	if program := Java.Program(site, "class Solution {}"+Java.Kit(site)); strings.Count(program, "class LockKeyCheck") != 1 {
		t.Error("the check is in the program twice")
	}
}

func TestProgramsRunLocally(t *testing.T) {
	t.Parallel()
	for _, l := range []Language{Python, Java, CPP} {
		t.Run(string(l), func(t *testing.T) {
			t.Parallel()
			// With no time at all for the editor, a pass shows that its limit does not apply.
			program, setup := l.program(site, readSolution(t, l, "awkward"), timeLimits{localCase: 600}), l.ProgramSetup()
			if d := lastLink(t, shell(t, folderWith(t, l, map[string]string{setup.File: program}), setup.Command)); d.Result != Passed {
				t.Errorf("%s, with %d passed", d.Result, d.Passed)
			}
		})
	}
}

func TestWithoutFreshStateGlobalsAreNotWrong(t *testing.T) {
	t.Parallel()
	for _, l := range []Language{Java, CPP} {
		for name, want := range map[string]Result{"globals": Inconclusive, "right": Passed} {
			t.Run(string(l)+"/"+name, func(t *testing.T) {
				t.Parallel()
				out := runInEditor(t, l, l.program(site, readSolution(t, l, name), limitsFor("")), true)
				if d := editorReport(t, out, "true"); d.Result != want {
					t.Errorf("%s:\n%s", d.Result, out)
				}
			})
		}
	}
}

// One compiler run takes the kit and all the programs, each program in a package of its own.
func TestKotlin(t *testing.T) {
	solvertest.SlowByNature(t)
	t.Parallel()
	setup := Kotlin.Setup()
	files := map[string]string{setup.File: readSolution(t, Kotlin, "throws") + Kotlin.kit(site, limitsFor(""))}
	for _, test := range editorTests {
		program := Kotlin.program(site, readSolution(t, Kotlin, test.solution), test.limits)
		files[test.name+".kt"] = "package " + test.name + "; " + program + standIn(t, "editor.kt")
	}
	dir := folderWith(t, Kotlin, files)

	out := shell(t, dir, strings.Replace(setup.Command, setup.File, "*.kt", 1))
	checkPrintedOnce(t, out)
	if d := lastLink(t, out); d.Run != d.Total || len(d.Groups) != 2 {
		t.Errorf("the kit ran %d cases, with %d groups of failures", d.Run, len(d.Groups))
	}
	for _, test := range editorTests {
		t.Run(test.name, func(t *testing.T) {
			mainClass := test.name + "." + strings.ToUpper(test.name[:1]) + test.name[1:] + "Kt"
			test.check(t, shell(t, dir, "java -cp lockkey.jar "+mainClass))
		})
	}
	if d := lastLink(t, shell(t, dir, "java -cp lockkey.jar awkward.LockKeyCheck")); d.Result != Passed {
		t.Errorf("run locally: %s", d.Result)
	}
}
