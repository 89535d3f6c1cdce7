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
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/andybalholm/brotli"
)

// Brotli levels. The best takes about twenty seconds, and the quick one one.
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
	if _, err := goTool(ctx, source, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", wasmPath, "./wasm_exec"); err != nil {
		return err
	}
	wasm, err := os.ReadFile(wasmPath)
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
		os.WriteFile(filepath.Join(out, "wasm_exec.js"), script, 0o644),
		os.WriteFile(wasmPath+".br", Brotli(wasm, brotliLevel), 0o644),
		os.WriteFile(wasmPath+".gz", Gzip(wasm), 0o644),
	)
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
	var out bytes.Buffer
	return compress(&out, brotli.NewWriterLevel(&out, level), data)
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
