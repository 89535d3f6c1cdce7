package e2e

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// cloneWorkingTree commits the working tree to a scratch repository, and returns a clone of that.
func cloneWorkingTree(t *testing.T) string {
	scratch := t.TempDir()
	origin := filepath.Join(scratch, "origin.git")
	command(t, "", "git", "init", "--bare", origin)
	git := []string{"git", "--git-dir", origin, "--work-tree", ".", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"}
	command(t, "../..", append(git, "add", "--all")...)
	command(t, "../..", append(git, "commit", "--message", "test")...)
	command(t, scratch, "git", "clone", "file://"+filepath.ToSlash(origin), "clone")
	return filepath.Join(scratch, "clone")
}

func TestBothWaysToInstallOutliveTheClone(t *testing.T) {
	slowByNature(t)
	if runtime.GOOS == "windows" {
		t.Skip("it takes make and tar")
	}
	t.Parallel()
	clone, home := cloneWorkingTree(t), t.TempDir()
	const stamped = "GOFLAGS=-buildvcs=true" // the default, which some machines turn off
	command(t, clone, "env", stamped, "GOBIN="+filepath.Join(home, "bin"), "go", "install", ".")
	command(t, clone, "env", stamped, "make", "dist", "BROTLI=1", "SYSTEMS=windows/amd64 "+runtime.GOOS+"/"+runtime.GOARCH)
	dist := filepath.Join(home, "dist")
	if err := os.CopyFS(dist, os.DirFS(filepath.Join(clone, "dist"))); err != nil {
		t.Fatal(err)
	}
	commit := command(t, clone, "git", "rev-parse", "--short=12", "HEAD")
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}

	tarball := "lockkey-" + runtime.GOOS + "-" + runtime.GOARCH + ".tar.gz"
	checkArchives(t, dist, "lockkey-windows-amd64.zip", tarball)
	command(t, dist, "tar", "xzf", tarball)
	goCache := strings.TrimSpace(command(t, "", "go", "env", "GOCACHE"))
	for path, env := range map[string][]string{
		filepath.Join(home, "bin", "lockkey"): append(os.Environ(), "XDG_CACHE_HOME="+home, "GOCACHE="+goCache),
		filepath.Join(dist, "lockkey"):        {}, // no Go, and no home
	} {
		if version := command(t, home, path, "-version"); !strings.Contains(version, strings.TrimSpace(commit)) {
			t.Errorf("%s is %s; want commit %s", path, version, commit)
		}
		cmd := exec.Command(path, "-addr", "127.0.0.1:0")
		cmd.Dir, cmd.Env = home, env
		b := open(t, "", at(serve(t, cmd).address))
		b.toggle("#key", 0, 0)
		b.key("100,100,011")
	}
}

func checkArchives(t *testing.T, dist, windows, other string) {
	sums := ""
	for _, name := range []string{windows, other} {
		archive, err := os.ReadFile(filepath.Join(dist, name))
		if err != nil {
			t.Fatal(err)
		}
		sums += fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), name)
	}
	if got, err := os.ReadFile(filepath.Join(dist, "SHA256SUMS")); string(got) != sums {
		t.Errorf("the checksums are\n%s(error %v); want\n%s", got, err, sums)
	}
	archive, err := zip.OpenReader(filepath.Join(dist, windows))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = archive.Close() }()
	if len(archive.File) != 1 || archive.File[0].Name != "lockkey.exe" {
		t.Errorf("%s holds %v", windows, archive.File)
	}
}
