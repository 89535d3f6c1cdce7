// Package build makes the files that the browser loads: the two wasms, their toolchain's
// wasm_exec.js, and the npm packages. It is a part of the program, not a library.
package build

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// Client returns the files that Into makes. A release has them built in, with
// each wasm only as .br. Any other program builds them from its own
// sources, so it never serves a stale wasm, and keeps them in the user's cache.
// It calls building before it compiles.
func Client(ctx context.Context, sources fs.FS, building func()) (fs.FS, error) {
	if files := prebuilt(); files != nil {
		return files, nil
	}
	key, err := hash(sources)
	if err != nil {
		return nil, err
	}
	dir, err := cached(runtime.Version()+"-"+key, func(out string) error {
		building()
		source := filepath.Join(out, "source")
		defer func() { _ = os.RemoveAll(source) }()
		if err := os.CopyFS(source, sources); err != nil {
			return err
		}
		return Into(ctx, out, source, Quick)
	})
	if err != nil {
		return nil, err
	}
	return os.DirFS(dir), nil
}

// commands are the main packages that run in the browser, by the file that each becomes.
// The page downloads the folder runner only when it first checks code.
var commands = map[string]string{
	"app.wasm":            "./wasm_exec",
	"runner/checker.wasm": "./app/internal/checker/worker",
}

// Into compiles the module in the folder source. It fills the folder out with app.wasm, wasm_exec.js,
// and the checker's files in the folder runner. Beside all but the page's script are their .br and .gz forms.
func Into(ctx context.Context, out, source string, brotliLevel int) error {
	// This script has to match the toolchain, and go-app's own copy is too old.
	goroot, err := goTool(ctx, source, "env", "GOROOT")
	if err != nil {
		return err
	}
	script, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	files := map[string][]byte{"runner/wasm_exec.js": script}
	for name, command := range commands {
		wasm, err := compile(ctx, source, command)
		if err != nil {
			return err
		}
		if files[name], err = joinSegments(wasm); err != nil {
			files[name] = wasm // a later linker's layout: the module still runs, but is a larger download
		}
	}
	return errors.Join(
		writeCompressed(out, files, brotliLevel),
		os.WriteFile(filepath.Join(out, "wasm_exec.js"), script, 0o644),
	)
}

// hotPackages are where a stroke or a search spends its time. All others are
// compiled without inlining, which takes over 75 KB off the download.
var hotPackages = []string{
	"runtime", "internal/...", "math/bits", "strconv",
	"example.com/lockkey/solver", "example.com/lockkey/solver/method", "example.com/lockkey/app/internal/picture",
}

func compile(ctx context.Context, source, command string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "lockkey-wasm")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, "main.wasm")
	args := []string{"build", "-o", path, "-trimpath", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, pattern := range hotPackages {
		args = append(args, "-gcflags="+pattern+"=")
	}
	overlay, err := overlayWithoutHTTP(ctx, source)
	if err != nil {
		return nil, err
	}
	if overlay != "" {
		defer func() { _ = os.Remove(overlay) }()
		args = append(args, "-overlay="+overlay)
	}
	if _, err := goTool(ctx, source, append(args, command)...); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

func goTool(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	// The user's GOFLAGS may hold flags that wasm lacks, such as -race. An empty
	// value would not override those set with "go env -w", so give a harmless flag.
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off", "GOFLAGS=-buildvcs=false")
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", errors.New(`this program compiles its browser part on first start and needs Go on the PATH; "make build" makes one that does not`)
	}
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &stderr)
	}
	return strings.TrimSpace(string(output)), nil
}
