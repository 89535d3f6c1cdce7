// Command release builds the browser's files and installs its npm packages, for
// a build with the tag "release" to embed. Run it from the module's root.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"example.com/lockkey/wasm_exec/build"
)

const folder = "wasm_exec/build/dist"

func main() {
	level := flag.Int("brotli", build.Best, "the compression `level`, from 0 to 11")
	flag.Parse()
	if err := run(context.Background(), *level); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, brotliLevel int) error {
	packages, err := build.Packages(ctx, brotliLevel, func() { fmt.Println("Installing and compressing Pyodide and acorn.") })
	if err != nil {
		return fmt.Errorf("a release holds Pyodide and acorn, which come from npm: %w", err)
	}
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	if err := os.CopyFS(filepath.Join(folder, "packages"), packages); err != nil {
		return err
	}
	return build.Into(ctx, folder, ".", brotliLevel)
}
