// Package runnertest runs the worker of web/static/runner under Node.js, with
// the real Pyodide, and holds solutions to run in it.
package runnertest

import (
	"bufio"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver/diagnose"
	"example.com/lockkey/wasm_exec/build"
)

//go:embed node.mjs
var nodeMain []byte

//go:embed testdata/solutions.jsonl
var solutions string

// A Solution is model-written, and its fault model-labelled.
type Solution struct {
	Name     string
	Language diagnose.Language
	Right    bool
	Source   string
	Fault    string
	Lines    []int
	Fixed    string
	Small    bool // the fix changes at most three lines
}

// Solutions returns the test solutions in every language, also those that no sandbox runs.
func Solutions(tb testing.TB) []Solution {
	tb.Helper()
	var all []Solution
	for line := range strings.Lines(solutions) {
		var s Solution
		if err := json.Unmarshal([]byte(line), &s); err != nil {
			tb.Fatal(err)
		}
		all = append(all, s)
	}
	return all
}

// Sandbox returns a sandbox that lasts as long as the test. Python takes seconds to start, so share it.
func Sandbox(tb testing.TB, language diagnose.Language) *runner.Sandbox {
	tb.Helper()
	s := runner.NewSandbox(Starter(tb), language)
	tb.Cleanup(s.Close)
	return s
}

// Starter starts workers under Node.js. Without npm the test is skipped, or fails if REQUIRE_TOOLCHAINS is set.
func Starter(tb testing.TB) runner.Starter {
	tb.Helper()
	modules, err := build.NodeModules(tb.Context())
	if errors.Is(err, exec.ErrNotFound) && os.Getenv("REQUIRE_TOOLCHAINS") == "" {
		tb.Skip("npm is not installed")
	}
	_, thisFile, _, _ := runtime.Caller(0)
	dir := tb.TempDir()
	err = errors.Join(err,
		os.CopyFS(dir, os.DirFS(filepath.Join(thisFile, "../../../../../../web/static/runner"))),
		os.WriteFile(filepath.Join(dir, "node.mjs"), nodeMain, 0o600),
		os.WriteFile(filepath.Join(dir, "package.json"), []byte(`{"type": "module"}`), 0o600),
		os.Symlink(modules, filepath.Join(dir, "node_modules")),
	)
	if err != nil {
		tb.Fatal(err)
	}
	return func(_ context.Context, language diagnose.Language) (runner.Worker, error) {
		return startProcess(dir, language)
	}
}

// A process is a worker that talks in lines on its standard input and output.
type process struct {
	command *exec.Cmd
	input   io.Writer
	replies chan string
}

func startProcess(dir string, language diagnose.Language) (runner.Worker, error) {
	command := exec.Command("node", "node.mjs", string(language))
	command.Dir, command.Stderr = dir, os.Stderr
	input, inputErr := command.StdinPipe()
	output, outputErr := command.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, command.Start()); err != nil {
		return nil, err
	}
	p := &process{command, input, make(chan string)}
	go func() {
		defer close(p.replies)
		lines := bufio.NewScanner(output)
		lines.Buffer(nil, 64<<20)
		for lines.Scan() {
			p.replies <- lines.Text()
		}
	}()
	return p, nil
}

func (p *process) Send(request string)    { fmt.Fprintln(p.input, request) }
func (p *process) Replies() <-chan string { return p.replies }

func (p *process) Close() {
	_ = p.command.Process.Kill()
	for open := true; open; {
		_, open = <-p.replies
	}
	_ = p.command.Wait() // It was killed.
}
