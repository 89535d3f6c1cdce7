// Command release builds the browser's files and installs its npm packages, for
// a build with the tag "release" to embed. Run it from the module's root.
package main

import (
	"context"
	"errors"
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

// run makes the packages and the wasms side by side, since each has a large file that only one core can compress.
func run(ctx context.Context, brotliLevel int) error {
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	packagesDone := make(chan error)
	go func() { packagesDone <- addPackages(ctx, brotliLevel) }()

	fmt.Println("Compiling and compressing the page and the checker. At the best compression this takes a minute or two.")
	err := build.Into(ctx, folder, ".", brotliLevel)
	if err == nil {
		fmt.Println("The page and the checker are ready.")
	}
	return errors.Join(err, <-packagesDone)
}

func addPackages(ctx context.Context, brotliLevel int) error {
	packages, err := build.Packages(ctx, brotliLevel, func() {
		fmt.Println("Installing and compressing Pyodide and acorn. Later builds reuse them.")
	})
	if err != nil {
		return fmt.Errorf("a release holds Pyodide and acorn, which come from npm: %w", err)
	}
	fmt.Println("Pyodide and acorn are ready.")
	return os.CopyFS(filepath.Join(folder, "packages"), packages)
}
