package build

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// useEmptyCache points os.UserCacheDir at a new folder, on every system.
func useEmptyCache(t *testing.T) {
	home := t.TempDir()
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, home)
	}
}

// useEntry gets a cache entry with one file, and reports whether it had to be made.
func useEntry(t *testing.T, name string) (dir string, made bool) {
	t.Helper()
	dir, err := cached(name, func(out string) error {
		made = true
		return os.WriteFile(filepath.Join(out, "file"), nil, 0o644)
	})
	if err != nil {
		t.Fatal(err)
	}
	return dir, made
}

func TestANewEntryPrunesThoseUnusedForAWeek(t *testing.T) {
	useEmptyCache(t)
	const day = 24 * time.Hour
	entries := []struct {
		name, dir string
		age       time.Duration
		wantKept  bool
	}{
		{name: "old", age: 8 * day},
		{name: "recent", age: 6 * day, wantKept: true},
		{name: "old but used again", age: 8 * day, wantKept: true},
	}
	for i := range entries {
		entries[i].dir, _ = useEntry(t, entries[i].name)
	}
	for _, entry := range entries {
		then := time.Now().Add(-entry.age)
		if err := os.Chtimes(entry.dir, then, then); err != nil {
			t.Fatal(err)
		}
	}
	if _, made := useEntry(t, "old but used again"); made {
		t.Error("an entry was made twice")
	}
	useEntry(t, "new")
	for _, entry := range entries {
		if _, err := os.Stat(entry.dir); (err == nil) != entry.wantKept {
			t.Errorf("entry %q: %v; want kept = %t", entry.name, err, entry.wantKept)
		}
	}
}

func TestAFailedOrCleanedEntryIsMadeAgain(t *testing.T) {
	useEmptyCache(t)
	failure := errors.New("disk full")
	if _, err := cached("entry", func(string) error { return failure }); !errors.Is(err, failure) {
		t.Errorf("error %v; want %v", err, failure)
	}
	dir, made := useEntry(t, "entry")
	if !made {
		t.Error("the failed entry was used")
	}
	if err := os.Remove(filepath.Join(dir, completeMark)); err != nil {
		t.Fatal(err)
	}
	if _, made := useEntry(t, "entry"); !made {
		t.Error("the cleaned entry was used")
	}
}

func TestPackagesReportsThatNpmIsMissing(t *testing.T) {
	useEmptyCache(t)
	t.Setenv("PATH", t.TempDir())
	if files, err := Packages(t.Context(), Quick, func() {}); files != nil || !errors.Is(err, exec.ErrNotFound) {
		t.Errorf("got %v, error %v", files, err)
	}
}

func TestTheLockFileNamesNoRegistry(t *testing.T) {
	lock, err := npmProject.ReadFile("npm/package-lock.json")
	if err != nil || strings.Contains(string(lock), `"resolved"`) {
		t.Errorf("the lock file ties the build to one registry, or is missing: %v", err)
	}
}
