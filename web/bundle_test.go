package web

import (
	"compress/gzip"
	"encoding/json"
	"html"
	"io"
	"net/http"
	"path"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/lockkey/wasm_exec/build"
)

// releaseFiles holds only the Brotli form of each file, as a release does.
func releaseFiles(contents map[string]string) fstest.MapFS {
	files := fstest.MapFS{}
	for name, content := range contents {
		files[name+".br"] = &fstest.MapFile{Data: build.Brotli([]byte(content), build.Quick)}
	}
	return files
}

func siteWithPackages(t *testing.T, wasm, python string) *Site {
	t.Helper()
	client := releaseFiles(map[string]string{"app.wasm": wasm})
	client["wasm_exec.js"] = &fstest.MapFile{}
	site, err := NewSiteWithPackages(
		client,
		releaseFiles(map[string]string{"pyodide/pyodide.asm.wasm": python, "pyodide/LICENSE.txt": "MPL", "acorn/acorn.mjs": "parse"}),
		Place{})
	must(t, err)
	return site
}

type bundleIndex map[string]struct {
	Folder string
	Sizes  map[string]int
}

func bundlesOf(t *testing.T, page string) (index bundleIndex) {
	t.Helper()
	attribute := regexp.MustCompile(`data-bundles="([^"]*)"`).FindStringSubmatch(page)
	must(t, json.Unmarshal([]byte(html.UnescapeString(attribute[1])), &index))
	return index
}

func TestEveryOnDemandFileIsServedAndExportedAtItsSize(t *testing.T) {
	site, dir := siteWithPackages(t, "wasm", "python"), t.TempDir()
	base := serve(t, site)
	must(t, site.Export(dir))
	exported := contents(t, dir)
	index := bundlesOf(t, get(t, base).body)
	if len(index) != 3 || index["pyodide"].Sizes["pyodide.asm.wasm"] != len("python") {
		t.Fatalf("the page names %v", index)
	}
	for _, b := range index {
		for name, size := range b.Sizes {
			got := get(t, base+"/"+b.Folder+name)
			if got.status != http.StatusOK || len(got.body) != size || got.header.Get("Content-Type") == "" || !strings.Contains(got.header.Get("Cache-Control"), "immutable") {
				t.Errorf("%s: status %d, %d bytes of %d, headers %v", name, got.status, len(got.body), size, got.header)
			}
			if exported[b.Folder+name] != got.body {
				t.Errorf("the export has another %s", name)
			}
		}
	}
}

func TestAReleaseDerivesGzipFromBrotli(t *testing.T) {
	site := siteWithPackages(t, "the wasm", "python")
	got := get(t, serve(t, site)+"/"+site.assets.folder+wasmName, "Accept-Encoding", "gzip")
	reader, err := gzip.NewReader(strings.NewReader(got.body))
	must(t, err)
	if body, err := io.ReadAll(reader); string(body) != "the wasm" {
		t.Errorf("the wasm is %q, error %v", body, err)
	}
}

func TestAPackageKeepsItsFolderUntilItChanges(t *testing.T) {
	old := siteWithPackages(t, "wasm", "python").assets
	newApp := siteWithPackages(t, "new wasm", "python").assets
	newPython := siteWithPackages(t, "wasm", "new python").assets
	if newApp.onDemand["pyodide"].folder != old.onDemand["pyodide"].folder {
		t.Error("a new app moves Pyodide")
	}
	if newPython.onDemand["pyodide"].folder == old.onDemand["pyodide"].folder || newPython.folder == old.folder {
		t.Error("a new Pyodide keeps its folder, or that of the shell that names it")
	}
	if newPython.onDemand["acorn"].folder != old.onDemand["acorn"].folder {
		t.Error("a new Pyodide moves acorn")
	}
}

func TestWithoutPackagesThePageNamesOnlyTheRunner(t *testing.T) {
	index := bundlesOf(t, get(t, serve(t, testSite(t, "wasm"))).body)
	if len(index) != 1 || index[runnerName].Folder == "" {
		t.Errorf("the page names %v", index)
	}
}

func TestOnlyTheRunnersFramesReplaceThePagesPolicy(t *testing.T) {
	site := siteWithPackages(t, "wasm", "python")
	base := serve(t, site)
	ownPolicy := regexp.MustCompile(`http-equiv="Content-Security-Policy"\s+content="\s*default-src 'none'`)
	for name := range site.files {
		got := get(t, base+"/"+name)
		isFrame := strings.HasPrefix(name, "assets/runner-") && path.Ext(name) == ".html"
		if hasHeader := got.header.Get("Content-Security-Policy") != ""; hasHeader == isFrame {
			t.Errorf("%s: policy header %t", name, hasHeader)
		}
		if isFrame && !ownPolicy.MatchString(got.body) {
			t.Errorf("%s has no policy of its own", name)
		}
	}
}

func TestTheRunnersTestsAndTypesAreNotServed(t *testing.T) {
	files, err := loadRunner(fstest.MapFS{"frame.js": {}, "frame.test.js": {}, "protocol.d.ts": {}, "testdata/a.py": {}})
	if err != nil || len(files) != 1 || files["frame.js"] == nil {
		t.Errorf("got %v, error %v", files, err)
	}
}

func TestAViewsStylesheetHasItsOwnStylesAndTheRestCompletesIt(t *testing.T) {
	files := testSite(t, "wasm").assets.files
	own, rest := string(files["play.css"].body()), string(files["rest.css"].body())
	for _, file := range glob(static, "static/*.css") {
		name := path.Base(file)
		sheet := ownSource(name)
		isOthers := name == "dialogs.css" || strings.HasPrefix(name, "view-") && name != "view-play.css"
		if strings.Contains(own, sheet) == isOthers || !strings.Contains(own+rest, sheet) {
			t.Errorf("%s is in the wrong stylesheet, or in none", name)
		}
	}
}
