package cautiontest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/solver/diagnose"
	"example.com/lockkey/wasm_exec/build"
)

const root = "../../../../.."

type language struct {
	name       diagnose.Language
	extension  string
	comment    string
	oldRuntime string
	runScript  string
}

type caution struct {
	Line       int
	Kind, Code string
}

type program struct {
	name, source string
	want, got    []caution
}

// An inspection is what testdata/inspect.mjs prints.
type inspection struct {
	Table    []string
	Cautions [][]caution
	Errors   []string
}

func TestPython(t *testing.T) {
	check(t, language{diagnose.Python, ".py", "#", "python3.8", "testdata/run.py"})
}

func TestJavaScript(t *testing.T) {
	check(t, language{diagnose.JavaScript, ".js", "//", "node16", "testdata/run.mjs"})
}

func check(t *testing.T, l language) {
	programs := readPrograms(t, l)
	unparsable := program{name: "a file that does not parse", source: "a.toSorted().bit_count()\n("}
	all := slices.Concat(programs, []program{unparsable}, readSolutions(t, l))
	got := inspect(t, l, all, len(programs))

	// Some solutions fail or hang by design, so one is run only to prove its caution.
	var toRun []program
	for i, p := range all {
		p.got = got.Cautions[i]
		if i < len(programs) && !slices.Equal(p.got, p.want) {
			t.Errorf("%s: got %v, want %v", p.name, p.got, p.want)
		}
		if i < len(programs) || len(p.got) > 0 {
			toRun = append(toRun, p)
		}
	}

	// A runtime stops at the first failure, so only a program with one caution proves an entry.
	t.Run("tables", func(t *testing.T) {
		for _, entry := range got.Table {
			names := regexp.MustCompile(`(^|\(\)\.)` + regexp.QuoteMeta(entry) + `($|\[)`).MatchString
			if !slices.ContainsFunc(programs, func(p program) bool { return len(p.want) == 1 && names(p.want[0].Code) }) {
				t.Errorf("no program has %s as its only caution", entry)
			}
		}
	})

	t.Run("page", func(t *testing.T) {
		failures := got.Errors
		if l.name == diagnose.JavaScript {
			failures = runInChrome(t, sources(toRun))
		}
		for i, p := range toRun {
			if failures[i] != "" {
				t.Errorf("%s: %s", p.name, failures[i])
			}
		}
	})

	t.Run(l.oldRuntime, func(t *testing.T) {
		need(t, l.oldRuntime)
		failures := exchange[[]string](t, exec.CommandContext(t.Context(), l.oldRuntime, l.runScript), sources(toRun))
		for i, p := range toRun {
			if (failures[i] != "") != (len(p.got) > 0) {
				t.Errorf("%s: the cautions are %v, but the error is %q", p.name, p.got, failures[i])
			}
		}
	})
}

// readPrograms cuts the language's file at the comments that start with "==". A comment
// such as "undefined: List" is a caution that its line must get. A semicolon ends it.
func readPrograms(t *testing.T, l language) []program {
	expectation := regexp.MustCompile(l.comment + ` (newer|annotation|undefined): ([^;]*)`)
	var programs []program
	file := read(t, "testdata/programs/"+string(l.name)+l.extension)
	for _, section := range strings.Split(file, "\n"+l.comment+" == ")[1:] {
		name, source, _ := strings.Cut(section, "\n")
		p := program{name: name, source: source}
		for i, line := range strings.Split(source, "\n") {
			for _, m := range expectation.FindAllStringSubmatch(line, -1) {
				p.want = append(p.want, caution{i + 1, m[1], m[2]})
			}
		}
		programs = append(programs, p)
	}
	return programs
}

// readSolutions returns the project's whole solutions.
func readSolutions(t *testing.T, l language) []program {
	paths, _ := filepath.Glob(filepath.Join(root, "solver/diagnose/testdata/solutions", string(l.name), "*"+l.extension))
	if len(paths) == 0 {
		t.Fatal("solver/diagnose has no solutions")
	}
	var solutions []program
	for _, path := range paths {
		solutions = append(solutions, program{name: path, source: read(t, path)})
	}
	for _, s := range runnertest.Solutions(t) {
		if s.Language == l.name {
			solutions = append(solutions, program{name: s.Name, source: s.Source})
		}
	}
	return solutions
}

// inspect asks the runner's own files for the cautions, in one process.
func inspect(t *testing.T, l language, programs []program, runs int) inspection {
	need(t, "node")
	need(t, "npm")
	modules, err := build.NodeModules(t.Context())
	dir := t.TempDir()
	err = errors.Join(err,
		os.CopyFS(dir, os.DirFS(filepath.Join(root, "web/static/runner"))),
		os.CopyFS(dir, os.DirFS("testdata")),
		os.WriteFile(filepath.Join(dir, "package.json"), []byte(`{"type": "module"}`), 0o600),
		os.Symlink(modules, filepath.Join(dir, "node_modules")),
	)
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), "node", "inspect.mjs")
	command.Dir = dir
	return exchange[inspection](t, command, map[string]any{"language": l.name, "sources": sources(programs), "runs": runs})
}

// exchange runs a command that reads and prints JSON.
func exchange[Reply any](t *testing.T, command *exec.Cmd, request any) (reply Reply) {
	t.Helper()
	input, inputErr := json.Marshal(request)
	command.Stdin, command.Stderr = bytes.NewReader(input), t.Output()
	output, err := command.Output()
	if err := errors.Join(inputErr, err, json.Unmarshal(output, &reply)); err != nil {
		t.Fatal(err)
	}
	return reply
}

func sources(programs []program) (all []string) {
	for _, p := range programs {
		all = append(all, p.source)
	}
	return all
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// need skips the test if a program is missing, or fails it if REQUIRE_TOOLCHAINS is set.
func need(t *testing.T, name string) {
	t.Helper()
	// A version manager may leave a stub on the PATH that cannot run.
	if err := exec.CommandContext(t.Context(), name, "--version").Run(); err != nil {
		lack(t, fmt.Errorf("%s: %w", name, err))
	}
}

func lack(t *testing.T, err error) {
	t.Helper()
	if os.Getenv("REQUIRE_TOOLCHAINS") != "" {
		t.Fatal(err)
	}
	t.Skip(err)
}
