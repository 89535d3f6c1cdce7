package compile_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/checker/compile"
	"example.com/lockkey/app/internal/checker/compile/emit"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// A call is one of a program on a puzzle, with what the page's compiler makes it print and answer.
type call struct {
	program int
	puzzle  solver.Puzzle
	ours    string
}

// endOfCall follows what the drivers print for each call.
const endOfCall = "\x01"

func TestTheRealCompilersAgree(t *testing.T) {
	for _, l := range languages {
		t.Run(string(l), func(t *testing.T) {
			t.Parallel()
			needsJudge(t, l)
			programs, calls := ourCalls(t, l)
			var input strings.Builder
			for _, c := range calls {
				fmt.Fprintln(&input, c.program, c.puzzle.Key, c.puzzle.Lock)
			}
			output, err := judge(t, l, programs, input.String())
			theirs := strings.Split(output, endOfCall)
			if err != nil || len(theirs) != len(calls)+1 {
				t.Fatalf("%v:\n%.3000s", err, output)
			}
			for i, c := range calls {
				if theirs[i] != c.ours {
					t.Errorf("on %v %v:\n  ours %.2000q\ntheirs %.2000q\n%s", c.puzzle.Key, c.puzzle.Lock, c.ours, theirs[i], programs[c.program])
				}
			}
			t.Logf("%d programs, %d calls", len(programs), len(calls))
		})
	}
}

// ourCalls runs the corpus, its mutants that compile, and random programs. It leaves out calls that
// do not end, or whose behaviour C++ leaves undefined.
func ourCalls(t *testing.T, l diagnose.Language) (programs []string, calls []call) {
	sandbox := runnertest.Sandbox(t, l)
	add := func(code protocol.Code, mustCompile bool, cases ...int) {
		if _, p := compile.Compile(code, emit.Plain); p.Kind != "" {
			if mustCompile {
				t.Errorf("%s:\n%s", told(p), code.Source)
			}
			return
		}
		for _, number := range cases {
			p := diagnose.Cases()[number].Puzzle
			trace, err := sandbox.Trace(t.Context(), runner.Call{Source: code.Source, Puzzle: p, Limit: 2e6, MaxSteps: 2000})
			if err != nil {
				t.Fatal(err)
			}
			ours := map[diagnose.Answer]string{diagnose.ReturnedTrue: "true", diagnose.ReturnedFalse: "false"}[trace.Answer]
			if trace.Problem.Kind == protocol.Exception && l == java {
				ours = strings.FieldsFunc(trace.Problem.Detail, func(r rune) bool { return r == ':' })[0]
			}
			if ours != "" && !trace.OutputCut {
				var printed strings.Builder
				for _, p := range trace.Prints {
					printed.WriteString(p.Text)
				}
				calls = append(calls, call{len(programs), p, printed.String() + ours})
			} else if mustCompile && len(cases) == 1 {
				t.Errorf("%s:\n%s", told(trace.Problem), code.Source)
			}
		}
		programs = append(programs, code.Source)
	}
	for i, code := range corpus(t) {
		switch {
		case code.Language != l:
		case strings.Contains(code.Source, "A tour"):
			add(code, true, 0)
		default:
			add(code, true, 0, 7, 30, 90, 200, 400, 600)
			for _, mutant := range mutants(code, uint64(i), 12) {
				if isOutsideMain(code.Source, mutant.Source) {
					add(mutant, false, 0, 30, 200)
				}
			}
		}
	}
	for seed := range uint64(60) {
		add(randomProgram(l, seed), true, 0)
	}
	return programs, calls
}

// isOutsideMain reports whether a mutation is in a body that the page's compiler reads, and in no directive.
func isOutsideMain(source, mutant string) bool {
	at := 0
	for at < min(len(source), len(mutant)) && source[at] == mutant[at] {
		at++
	}
	line := source[strings.LastIndexByte(source[:at], '\n')+1 : at]
	return !strings.Contains(source[:at], "main") && strings.HasPrefix(strings.ReplaceAll(line, "\t", "    "), "        ")
}

func TestTheRealCompilersRejectTheMistakes(t *testing.T) {
	t.Parallel()
	for _, f := range mistakes {
		needsJudge(t, f.language)
		if output, err := judge(t, f.language, []string{file(f.language, f.members, f.statements).Source}, ""); err == nil || !strings.Contains(output, "error") {
			t.Errorf("%q compiles: %s", f.statements, output)
		}
	}
}

func needsJudge(t *testing.T, l diagnose.Language) {
	if testing.Short() {
		t.Skip("the real compilers are left to make test-full")
	}
	if _, err := exec.LookPath(map[diagnose.Language]string{java: "javac", cpp: "g++"}[l]); err != nil && os.Getenv("REQUIRE_TOOLCHAINS") == "" {
		t.Skip(err)
	}
}

var (
	ownLines   = regexp.MustCompile(`(?m)^\s*(package [^;]*;|#include.*)`)
	publicType = regexp.MustCompile(`public (final )?class`)
	macroName  = regexp.MustCompile(`#define (\w+)`)
)

// judge builds some programs with the real compiler, each in a package or a namespace, and gives its driver the calls.
func judge(t *testing.T, l diagnose.Language, programs []string, input string) (string, error) {
	driver, err := os.ReadFile("testdata/driver." + string(l) + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{"Driver.java": string(driver)}
	script := "javac -nowarn -encoding UTF-8 -d out *.java 2>log || { cat log; exit 1; }; java -cp out Driver"
	var all, entries strings.Builder
	for i, source := range programs {
		source = ownLines.ReplaceAllString(source, "")
		files[fmt.Sprint("P", i, ".java")] = fmt.Sprintf("package p%d; %s", i, publicType.ReplaceAllString(source, "class"))
		fmt.Fprintf(&all, "namespace p%d {\n%s\n}\n", i, source)
		for _, macro := range macroName.FindAllStringSubmatch(source, -1) {
			fmt.Fprintln(&all, "#undef", macro[1])
		}
		fmt.Fprintf(&entries, "[](Grid key, Grid lock) -> bool { return p%d::solution(key, lock); },\n", i)
	}
	if l == cpp {
		files = map[string]string{"driver.cc": strings.NewReplacer("PROGRAMS", all.String(), "ENTRIES", entries.String()).Replace(string(driver))}
		script = "g++ -std=gnu++17 -w -fwrapv -fsigned-char driver.cc && ./a.out"
	}
	run := exec.CommandContext(t.Context(), "sh", "-c", script)
	run.Dir, run.Stdin, run.Env = t.TempDir(), strings.NewReader(input), append(slices.Clip(os.Environ()), "LC_ALL=C.UTF-8")
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(run.Dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	output, err := run.CombinedOutput()
	return string(output), err
}
