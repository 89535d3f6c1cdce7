package build

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// overlayWithoutHTTP writes a file for "go build -overlay" that replaces net/http
// with the folder nohttp, and returns its path.
//
// It returns "" for a toolchain that Go has downloaded into the module cache,
// where no file may be overlaid. The wasm is then larger, and works the same.
func overlayWithoutHTTP(ctx context.Context, source string) (string, error) {
	settings, err := goTool(ctx, source, "env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return "", err
	}
	goroot, moduleCache, _ := strings.Cut(settings, "\n")
	if strings.HasPrefix(goroot, moduleCache+string(filepath.Separator)) {
		return "", nil
	}
	standIn, err := filepath.Abs(filepath.Join(source, "wasm_exec", "build", "nohttp", "http.go"))
	if err != nil {
		return "", err
	}
	dir := filepath.Join(goroot, "src", "net", "http")
	files, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	replace := map[string]string{}
	for _, file := range files {
		if filepath.Ext(file.Name()) == ".go" {
			replace[filepath.Join(dir, file.Name())] = "" // as if deleted
		}
	}
	replace[filepath.Join(dir, "http.go")] = standIn

	overlay, err := os.CreateTemp("", "lockkey-overlay-*.json")
	if err != nil {
		return "", err
	}
	err = json.NewEncoder(overlay).Encode(map[string]any{"Replace": replace})
	return overlay.Name(), errors.Join(err, overlay.Close())
}
