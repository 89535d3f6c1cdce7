package build

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// npmProject pins the packages that the page loads. Pyodide's package lacks its
// licence, so the project has a copy.
//
//go:embed npm/package.json npm/package-lock.json npm/pyodide-LICENSE.txt
var npmProject embed.FS

// packageFiles maps each file that is served to its path in the installed npm project.
var packageFiles = map[string]string{
	"acorn/LICENSE.txt":         "node_modules/acorn/LICENSE",
	"acorn/acorn.mjs":           "node_modules/acorn/dist/acorn.mjs",
	"pyodide/LICENSE.txt":       "pyodide-LICENSE.txt",
	"pyodide/pyodide-lock.json": "node_modules/pyodide/pyodide-lock.json",
	"pyodide/pyodide.asm.mjs":   "node_modules/pyodide/pyodide.asm.mjs",
	"pyodide/pyodide.asm.wasm":  "node_modules/pyodide/pyodide.asm.wasm",
	"pyodide/pyodide.mjs":       "node_modules/pyodide/pyodide.mjs",
	"pyodide/python_stdlib.zip": "node_modules/pyodide/python_stdlib.zip",
}

// npmTimeout keeps a stalled download from blocking the server's start for ever.
const npmTimeout = 5 * time.Minute

// Packages returns the npm packages that the page loads on demand: a folder for
// each, with every file plain and compressed. A release has them built in. Any
// other program installs them with npm and keeps them in the user's cache. It
// calls installing before it does so. If npm is missing, the error is [exec.ErrNotFound].
func Packages(ctx context.Context, brotliLevel int, installing func()) (fs.FS, error) {
	if files := prebuilt(); files != nil {
		return fs.Sub(files, "packages")
	}
	project, err := hash(npmProject)
	if err != nil {
		return nil, err
	}
	name := "packages-" + digest(fmt.Append(nil, project, packageFiles, brotliLevel))
	dir, err := cached(name, func(out string) error {
		installing()
		modules, err := NodeModules(ctx)
		if err != nil {
			return err
		}
		return copyPackageFiles(out, filepath.Dir(modules), brotliLevel)
	})
	if err != nil {
		return nil, err
	}
	return os.DirFS(dir), nil
}

func copyPackageFiles(out, project string, brotliLevel int) error {
	files := map[string][]byte{}
	for name, source := range packageFiles {
		content, err := os.ReadFile(filepath.Join(project, source))
		if err != nil {
			return err
		}
		files[name] = content
	}
	return writeCompressed(out, files, brotliLevel)
}

// NodeModules returns the path of a node_modules folder, in the user's cache,
// that holds the pinned packages. If npm is missing, the error is [exec.ErrNotFound].
func NodeModules(ctx context.Context) (string, error) {
	key, err := hash(npmProject)
	if err != nil {
		return "", err
	}
	dir, err := cached("npm-"+key, func(out string) error { return installPackages(ctx, out) })
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, "node_modules"), nil
}

func installPackages(ctx context.Context, dir string) error {
	project, _ := fs.Sub(npmProject, "npm") // fails only for a malformed name
	if err := os.CopyFS(dir, project); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, npmTimeout)
	defer cancel()
	// Without retries, npm gives up at once on a machine that is offline.
	cmd := exec.CommandContext(ctx, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline",
		"--fetch-retries=0")
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	if err != nil && len(output) > 0 {
		return fmt.Errorf("npm ci: %w\n%s", err, output)
	}
	return err
}
