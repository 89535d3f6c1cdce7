// Package build compiles the browser's program and pairs it with its
// toolchain's wasm_exec.js. It is a part of the program, not a library.
package build

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"math/bits"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/andybalholm/brotli"
)

// Brotli levels. The best takes about half a minute, and the quick one a second.
const (
	Quick = 5
	Best  = brotli.BestCompression
)

// Into compiles the module in the folder source. It fills the folder out with
// app.wasm, app.wasm.br, app.wasm.gz and wasm_exec.js.
func Into(ctx context.Context, out, source string, brotliLevel int) error {
	wasmPath, err := filepath.Abs(filepath.Join(out, "app.wasm"))
	if err != nil {
		return err
	}
	wasm, err := compile(ctx, wasmPath, source)
	if err != nil {
		return err
	}
	// go-app's copy of this script is older than the toolchain, and has to match it.
	goroot, err := goTool(ctx, source, "env", "GOROOT")
	if err != nil {
		return err
	}
	script, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(wasmPath, wasm, 0o644),
		os.WriteFile(filepath.Join(out, "wasm_exec.js"), script, 0o644),
		os.WriteFile(wasmPath+".br", Brotli(wasm, brotliLevel), 0o644),
		os.WriteFile(wasmPath+".gz", Gzip(wasm), 0o644),
	)
}

// hotPackages are where a stroke or a search spends its time. All others are
// compiled without inlining, which takes 75 KB off the download.
var hotPackages = []string{
	"runtime", "internal/...", "math/bits", "strconv",
	"example.com/lockkey/solver/...", "example.com/lockkey/app/internal/picture",
}

func compile(ctx context.Context, path, source string) ([]byte, error) {
	args := []string{"build", "-o", path, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-tags=nethttpomithttp2", "-gcflags=all=-l"}
	for _, pattern := range hotPackages {
		args = append(args, "-gcflags="+pattern+"=")
	}
	if _, err := goTool(ctx, source, append(args, "./wasm_exec")...); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if joined, err := joinSegments(wasm); err == nil {
		return joined, nil
	}
	return wasm, nil // from a later linker: it runs as it is, only larger
}

func goTool(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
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

// Brotli compresses data at a level from 0 to Best.
func Brotli(data []byte, level int) []byte {
	// A window as large as the data finds every repeat, and wastes no memory on a page.
	window := min(max(bits.Len(uint(len(data))), 10), 24)
	var out bytes.Buffer
	return compress(&out, brotli.NewWriterOptions(&out, brotli.WriterOptions{Quality: level, LGWin: window}), data)
}

// Gzip compresses data.
func Gzip(data []byte) []byte {
	var out bytes.Buffer
	return compress(&out, gzip.NewWriter(&out), data)
}

func compress(out *bytes.Buffer, compressor io.WriteCloser, data []byte) []byte {
	// Writing to memory cannot fail.
	_, _ = compressor.Write(data)
	_ = compressor.Close()
	return out.Bytes()
}
