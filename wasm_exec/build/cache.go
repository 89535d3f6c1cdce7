package build

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"
)

// keepFor is how long a build that nobody starts stays in the cache.
const keepFor = 7 * 24 * time.Hour

// Client returns the files that Into makes. A release has them built in. Any
// other program builds them from its own sources, so it never serves a stale
// wasm, and keeps them in the user's cache. It calls building before it compiles.
func Client(ctx context.Context, sources fs.FS, building func()) (fs.FS, error) {
	if files := prebuilt(); files != nil {
		return files, nil
	}
	key, err := hash(sources)
	if err != nil {
		return nil, err
	}
	cache, err := cacheFolder()
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(cache, runtime.Version()+"-"+key)
	if _, err := os.Stat(filepath.Join(dir, "app.wasm")); err == nil {
		_ = os.Chtimes(dir, time.Now(), time.Now()) // only spares it from prune
		return os.DirFS(dir), nil
	}
	building()
	prune(cache)
	return os.DirFS(dir), buildAtomically(ctx, dir, sources)
}

// cacheFolder falls back on a temporary one for a user without a home.
func cacheFolder() (string, error) {
	if home, err := os.UserCacheDir(); err == nil {
		if dir := filepath.Join(home, "lockkey"); os.MkdirAll(dir, 0o755) == nil {
			return dir, nil
		}
	}
	return os.MkdirTemp("", "lockkey")
}

// buildAtomically makes dir appear whole, as another program may be starting too.
func buildAtomically(ctx context.Context, dir string, sources fs.FS) error {
	scratch, err := os.MkdirTemp(filepath.Dir(dir), "building")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	source, out := filepath.Join(scratch, "source"), filepath.Join(scratch, "out")
	if err := os.CopyFS(source, sources); err != nil {
		return err
	}
	if err := Into(ctx, out, source, Quick); err != nil {
		return err
	}
	_ = os.Remove(dir) // a cache cleaner may have left it empty
	if err := os.Rename(out, dir); err != nil {
		if _, missing := os.Stat(filepath.Join(dir, "app.wasm")); missing != nil {
			return err
		}
	}
	return nil
}

// prune does what it can; a build that stays only takes room.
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
	digest := sha256.New()
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		digest.Write(fmt.Appendf(nil, "%s %x\n", name, sha256.Sum256(content)))
		return err
	})
	return fmt.Sprintf("%x", digest.Sum(nil)[:8]), err
}
