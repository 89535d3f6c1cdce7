// Command archives builds the release for each system in its arguments, such as
// "linux/amd64", and packs it into dist/ with a file of checksums. Run it from
// the module's root, after the release command.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"example.com/lockkey/wasm_exec/build"
)

const folder = "dist"

func main() {
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(systems []string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, system := range systems {
		name, archive, err := release(system)
		if err != nil {
			return fmt.Errorf("%s: %w", system, err)
		}
		if err := os.WriteFile(filepath.Join(folder, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Println(filepath.Join(folder, name))
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums, 0o644)
}

// release returns an archive that holds the program for one system.
func release(system string) (name string, archive []byte, err error) {
	goos, goarch, _ := strings.Cut(system, "/")
	scratch, err := os.MkdirTemp("", "lockkey")
	if err != nil {
		return "", nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	program, suffix, pack := "lockkey", ".tar.gz", tarball
	if goos == "windows" {
		program, suffix, pack = "lockkey.exe", ".zip", zipFile
	}
	cmd := exec.Command("make", "program", "PROGRAM="+filepath.Join(scratch, program))
	cmd.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch)
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", nil, fmt.Errorf("%w\n%s", err, output)
	}
	archive, err = pack(os.DirFS(scratch))
	return "lockkey-" + goos + "-" + goarch + suffix, archive, err
}

func tarball(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	err := errors.Join(w.AddFS(files), w.Close())
	return build.Gzip(out.Bytes()), err
}

func zipFile(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	err := errors.Join(w.AddFS(files), w.Close())
	return out.Bytes(), err
}
