package solvertest

import (
	"bufio"
	_ "embed" // for compilerSource
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

//go:embed Compiler.java
var compilerSource []byte

// compiler is a process that all tests share. It ends with its input, when they do.
var compiler struct {
	sync.Mutex
	folders io.Writer
	answers *bufio.Reader
}

// Javac compiles the Java files of a folder, and fails the test if they have errors.
// It keeps one compiler running, since starting javac costs far more than compiling.
func Javac(t testing.TB, dir string) {
	t.Helper()
	compiler.Lock()
	defer compiler.Unlock()
	if compiler.folders == nil {
		startCompiler(t)
	}
	fmt.Fprintln(compiler.folders, dir)
	if answer, err := compiler.answers.ReadString('\n'); err != nil || strings.TrimSpace(answer) != "" {
		t.Fatal(answer, err)
	}
}

func startCompiler(t testing.TB) {
	file := filepath.Join(t.TempDir(), "Compiler.java")
	cmd := exec.Command("java", file)
	cmd.Env = append(os.Environ(), shortLived...)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, os.WriteFile(file, compilerSource, 0o600), cmd.Start()); err != nil {
		t.Fatal(err)
	}
	compiler.folders, compiler.answers = in, bufio.NewReader(out)
}
