package web

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"

	"example.com/lockkey/app"
)

// Export writes the site into a folder, for a plain file server. If a file
// that it has not written is in the way, it changes nothing. It keeps the assets
// of the release that it replaces, since a CDN may go on serving that page.
func (s *Site) Export(dir string) error {
	files, err := s.staticFiles()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	if err := replaceFiles(root, files); err != nil {
		return fmt.Errorf("exporting to %s: %w", dir, err)
	}
	return nil
}

func (s *Site) staticFiles() (map[string][]byte, error) {
	preview, err := app.Preview("")
	files := map[string][]byte{"index.html": s.assets.page(app.Shell(), s.place.PublicURL).body(), previewName: preview}
	for name, file := range s.files {
		files[name] = file.body()
		// Many hosts do not compress wasm. nginx and Caddy can send these in its place.
		if path.Ext(name) == ".wasm" {
			files[name+".br"], files[name+".gz"] = file.brotli(), file.gzip()
		}
	}
	return files, err
}

func replaceFiles(root *os.Root, files map[string][]byte) error {
	previous, err := readRecord(root)
	if err != nil {
		return err
	}
	// Sorted by name, the assets are written before the page and the service worker that refer to them.
	names := slices.Sorted(maps.Keys(files))
	written := map[string]string{}
	for _, name := range names {
		written[name] = fingerprint(files[name])
		switch found, err := fingerprintOf(root, name); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		case found != written[name] && found != previous.files()[name]:
			return inTheWay(name)
		}
	}
	for _, name := range names {
		if err := writeAtomically(root, name, files[name]); err != nil {
			return err
		}
	}
	next := previous.followedBy(written)
	needed := next.files()
	for name, recorded := range previous.files() {
		found, err := fingerprintOf(root, name)
		if err == nil && found == recorded && needed[name] == "" {
			if err := root.Remove(name); err != nil {
				return err
			}
			_ = root.Remove(path.Dir(name)) // works only once it is empty
		}
	}
	return next.write(root)
}

// writeAtomically leaves the old file or the new one, even if the disk fills up.
func writeAtomically(root *os.Root, name string, content []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	draft := name + "." + rand.Text()
	defer func() { _ = root.Remove(draft) }()
	if err := root.WriteFile(draft, content, 0o644); err != nil {
		return err
	}
	return root.Rename(draft, name)
}

// unixLines undoes git's conversion of line endings on Windows.
func unixLines(content []byte) []byte { return bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n")) }

func fingerprint(content []byte) string { return hash(unixLines(content)) }

func inTheWay(name string) error {
	return fmt.Errorf("%s is there already, and is not as an export left it; move it away, or choose another folder", name)
}

// fingerprintOf returns a file's fingerprint. A folder or a symbolic link is reported as in the way.
func fingerprintOf(root *os.Root, name string) (string, error) {
	info, err := root.Lstat(name)
	if err != nil {
		return "", err
	}
	if !info.Mode().IsRegular() {
		return "", inTheWay(name)
	}
	content, err := root.ReadFile(name)
	return fingerprint(content), err
}
