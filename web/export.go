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
	"strings"

	"example.com/lockkey/app"
)

// The record lists what an export has written, a hash and a name on each line.
// A later export replaces or removes only files that still have those hashes.
const (
	recordName = ".lockkey-export"
	recordHead = "# Written by lockkey -export, which replaces only the files listed here.\n"
)

// Export writes the site into a folder, for a plain file server. If a file
// that it has not written is in the way, it changes nothing.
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
		case found != written[name] && found != previous[name]:
			return inTheWay(name)
		}
	}
	for _, name := range names {
		if err := writeAtomically(root, name, files[name]); err != nil {
			return err
		}
	}
	for name, recorded := range previous {
		found, err := fingerprintOf(root, name)
		if err == nil && found == recorded && written[name] == "" {
			if err := root.Remove(name); err != nil {
				return err
			}
			_ = root.Remove(path.Dir(name)) // works only once it is empty
		}
	}
	return writeRecord(root, written)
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

func readRecord(root *os.Root) (hashes map[string]string, err error) {
	content, err := root.ReadFile(recordName)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	list, ok := strings.CutPrefix(string(unixLines(content)), recordHead)
	if !ok {
		return nil, inTheWay(recordName)
	}
	hashes = map[string]string{}
	for line := range strings.Lines(list) {
		sum, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		hashes[name] = sum
	}
	return hashes, nil
}

func writeRecord(root *os.Root, hashes map[string]string) error {
	record := bytes.NewBufferString(recordHead)
	for _, name := range slices.Sorted(maps.Keys(hashes)) {
		fmt.Fprintln(record, hashes[name], name)
	}
	return writeAtomically(root, recordName, record.Bytes())
}
