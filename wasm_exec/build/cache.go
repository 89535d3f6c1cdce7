package build

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// keepFor is how long an unused entry stays in the cache.
const keepFor = 7 * 24 * time.Hour

// cached returns the path of a folder in the user's cache. If the folder is not
// there yet, fill has to write its files into the empty folder out.
func cached(name string, fill func(out string) error) (string, error) {
	cache, err := cacheFolder()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, name)
	if isComplete(dir) {
		_ = os.Chtimes(dir, time.Now(), time.Now()) // marks it as used, for prune
		return dir, nil
	}
	prune(cache)
	return dir, fillAtomically(dir, fill)
}

// cacheFolder falls back on a temporary folder for a user without a home.
func cacheFolder() (string, error) {
	userCache, err := os.UserCacheDir()
	dir := filepath.Join(userCache, "lockkey")
	if err != nil || os.MkdirAll(dir, 0o755) != nil {
		return os.MkdirTemp("", "lockkey")
	}
	return dir, nil
}

// completeMark is a file in every cache entry. A cache cleaner that deletes
// files and leaves their folders deletes this one too.
const completeMark = ".complete"

func isComplete(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, completeMark))
	return err == nil
}

// fillAtomically makes dir appear with all its files at once, because another
// copy of the program may be starting at the same time.
func fillAtomically(dir string, fill func(out string) error) error {
	out, err := os.MkdirTemp(filepath.Dir(dir), "building")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(out) }()
	if err := fill(out); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(out, completeMark), nil, 0o644); err != nil {
		return err
	}
	// If dir is complete, the other copy of the program came first.
	if os.Rename(out, dir) == nil || isComplete(dir) {
		return nil
	}
	_ = os.RemoveAll(dir) // whatever a cache cleaner has left
	return os.Rename(out, dir)
}

// prune removes the entries that have not been used for keepFor. It ignores
// errors, since an entry that stays only takes up disk space.
func prune(cache string) {
	entries, _ := os.ReadDir(cache)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keepFor {
			_ = os.RemoveAll(filepath.Join(cache, entry.Name()))
		}
	}
}

// hash returns a short digest of the names and contents of all files.
func hash(files fs.FS) (string, error) {
	var list []byte
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		list = fmt.Appendf(list, "%s %x\n", name, sha256.Sum256(content))
		return err
	})
	return digest(list), err
}

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%x", sum[:8])
}
