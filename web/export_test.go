package web

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// contents returns the text of every file under dir.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(content)
		return err
	})
	must(t, err)
	return files
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, dir, name, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
}

func TestAnExportHasEveryFileThatItsPageNames(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "새 폴더", "site")
	must(t, testSite(t, "wasm").Export(dir))
	files := contents(t, dir)
	page, _, _ := strings.Cut(files["index.html"], "<template")
	links := regexp.MustCompile(`(?:href|src|data-wasm)="([^"]*)"`).FindAllStringSubmatch(page, -1)
	if len(links) != 6 {
		t.Errorf("the page names %v", links)
	}
	for _, link := range links {
		if files[link[1]] == "" {
			t.Errorf("there is no %s", link[1])
		}
	}
	if strings.Contains(page, "data-rows") || !strings.Contains(page, "default-src") {
		t.Errorf("the page shows a puzzle that may not be the link's, or has no policy:\n%s", page)
	}
}

func TestANewExportKeepsThePreviousAssetsAndOtherPeoplesFiles(t *testing.T) {
	dir, fresh := t.TempDir(), t.TempDir()
	oldest, previous, next := testSite(t, "oldest wasm"), testSite(t, "previous wasm"), testSite(t, "new wasm")
	theirs := map[string]string{"CNAME": "example.com", "assets/logo.svg": "<svg/>", ".git/HEAD": "ref"}
	for name, text := range theirs {
		write(t, dir, name, text)
	}
	must(t, oldest.Export(dir))
	edited := oldest.assets.folder + "draw.css"
	theirs[edited] = "body { color: red }"
	write(t, dir, edited, theirs[edited])

	for _, site := range []*Site{previous, next, next} {
		must(t, site.Export(dir))
	}
	must(t, previous.Export(fresh))
	want := contents(t, fresh)
	fresh = t.TempDir()
	must(t, next.Export(fresh))
	maps.Copy(want, contents(t, fresh))
	maps.Copy(want, theirs)
	got := contents(t, dir)
	want[recordName] = got[recordName]
	if !maps.Equal(got, want) {
		t.Errorf("the folder has %d files; want the %d of the last two releases and of its owner", len(got), len(want))
	}
}

func TestAnExportChangesNothingIfSomethingIsInTheWay(t *testing.T) {
	for name, prepare := range map[string]func(dir string){
		"index.html": func(dir string) { write(t, dir, "index.html", "my blog") },
		"worker.js": func(dir string) {
			must(t, testSite(t, "old wasm").Export(dir))
			write(t, dir, "worker.js", "edited")
		},
		"manifest.json": func(dir string) { write(t, dir, "manifest.json/notes", "in a folder") },
		"assets":        func(dir string) { write(t, dir, "assets", "a file") },
		recordName:      func(dir string) { write(t, dir, recordName, "not a record") },
	} {
		dir := t.TempDir()
		prepare(dir)
		before := contents(t, dir)
		if err := testSite(t, "wasm").Export(dir); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("with %s in the way: error %v", name, err)
		}
		if !maps.Equal(contents(t, dir), before) {
			t.Errorf("with %s in the way, the folder has changed", name)
		}
	}
}

func TestAnExportKnowsItsFilesAfterGitOnWindows(t *testing.T) {
	dir, site := t.TempDir(), testSite(t, "new wasm")
	must(t, testSite(t, "old wasm").Export(dir))
	for _, name := range []string{recordName, "index.html"} {
		write(t, dir, name, strings.ReplaceAll(contents(t, dir)[name], "\n", "\r\n"))
	}
	must(t, site.Export(dir))
	if !strings.Contains(contents(t, dir)["index.html"], site.assets.folder) {
		t.Error("the page is still the old one")
	}
}

func TestAnExportStaysInsideItsFolder(t *testing.T) {
	outside := t.TempDir()
	dir := filepath.Join(outside, "site")
	write(t, outside, "precious", "text")
	write(t, dir, recordName, recordHead+hash([]byte("text"))+" ../precious\n")
	must(t, testSite(t, "wasm").Export(dir))
	if contents(t, outside)["precious"] != "text" {
		t.Error("a record made the export remove a file outside")
	}
}

func TestThePlaceNamesTheInstalledApp(t *testing.T) {
	for _, test := range []struct{ base, public, want string }{
		{"", "", "/"},
		{"/", "", "/"},
		{"sub", "", "/sub/"},
		{"/a//b/", "https://example.com/c/", "/a/b/"},
		{"", "https://example.com/c", "/c/"},
	} {
		var place Place
		if test.base != "" {
			must(t, place.SetBase(test.base))
		}
		if test.public != "" {
			must(t, place.SetPublicURL(test.public))
		}
		var manifest struct{ ID string }
		must(t, json.Unmarshal(assets{}.manifest(place.Path()).body(), &manifest))
		if manifest.ID != test.want {
			t.Errorf("%+v: the id is %s", test, manifest.ID)
		}
	}
}
