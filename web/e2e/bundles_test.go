package e2e

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
)

const (
	// onDemandFiles lists each file of the on-demand bundles, with its address and size.
	onDemandFiles = `Object.values(JSON.parse(boot.dataset.bundles)).flatMap(({folder, sizes}) =>
		Object.entries(sizes).map(([name, size]) => ({address: folder + name, size})))`
	// onDemandFilesLoad fetches them all, and tells whether each has the size that the page expects.
	onDemandFilesLoad = `Promise.all(` + onDemandFiles + `.map(async ({address, size}) => (await (await fetch(address)).blob()).size == size))
		.then(results => results.every(Boolean))`
	onDemandFilesCached = `Promise.all(` + onDemandFiles + `.map(({address}) => caches.match(address))).then(found => found.every(Boolean))`
	bundleNames         = `Object.keys(JSON.parse(boot.dataset.bundles))`
)

// needsNpm skips a test on a machine whose server cannot have installed Pyodide and acorn.
func needsNpm(t testing.TB) {
	if _, err := exec.LookPath("npm"); err != nil && os.Getenv("REQUIRE_TOOLCHAINS") == "" {
		t.Skip("npm is not installed")
	}
}

// npmScript returns the source of a test tool that "make test" installs with npm.
func npmScript(t testing.TB, path string) string {
	source, err := os.ReadFile("node_modules/" + path)
	if err != nil && os.Getenv("REQUIRE_TOOLCHAINS") == "" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

var onDemandPath = regexp.MustCompile(`/assets/[a-z]+-`)

func TestTheRuntimeIsDownloadedOnDemandAndThenWorksOffline(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	onEachHost(t, func(t *testing.T, start hosting) {
		app := &release{site: start(t, program, t.TempDir())}
		var downloads atomic.Int32
		server := host(t, func(w http.ResponseWriter, r *http.Request) {
			if onDemandPath.MatchString(r.URL.Path) {
				downloads.Add(1)
			}
			app.ServeHTTP(w, r)
		})
		b := open(t, "", at(server.URL+"/sub/"))
		b.waitStored()
		b.equals(bundleNames, "acorn,pyodide,runner")
		if n := downloads.Load(); n != 0 {
			t.Errorf("a visit to Draw downloaded %d on-demand files", n)
		}
		b.equals(onDemandFilesLoad, "true")
		b.equals(onDemandFilesCached, "true")

		server.Close()
		call(b, network.ClearBrowserCache, cdp.Empty{})
		b.reload()
		b.equals(onDemandFilesLoad, "true")
	})
}

const (
	acornAddress = `JSON.parse(boot.dataset.bundles).acorn.folder + "acorn.mjs"`
	acornCached  = `caches.match(` + acornAddress + `).then(Boolean)`
)

func TestAFileFetchedBeforeTheServiceWorkerRunsIsCachedToo(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	app, fetched := proxyTo(site), make(chan struct{})
	b := open(t, "", at(host(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/worker.js" {
			select {
			case <-fetched:
			case <-t.Context().Done():
			}
		}
		app.ServeHTTP(w, r)
	}).URL+"/"))
	b.run(`fetch(` + acornAddress + `).then(response => response.blob())`)
	close(fetched)
	b.equals(acornCached, "true")
}

func TestAHalfUploadedFileIsNotCached(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	app := proxyTo(site)
	var uploaded atomic.Bool
	b := open(t, "", at(host(t, func(w http.ResponseWriter, r *http.Request) {
		if onDemandPath.MatchString(r.URL.Path) && !uploaded.Swap(true) {
			_, _ = w.Write([]byte("// Reserved"))
			return
		}
		app.ServeHTTP(w, r)
	}).URL+"/"))
	b.waitStored()
	b.run(`fetch(` + acornAddress + `).then(response => response.blob())`)
	b.equals(`fetch(`+acornAddress+`).then(response => response.blob()).then(async () =>
		(await (await caches.match(`+acornAddress+`))?.text())?.includes("export {"))`, "true")
}

func TestWithoutNpmThePageWorksAndKnowsWhatItLacks(t *testing.T) {
	slowByNature(t) // It installs the program anew.
	if runtime.GOOS != "linux" {
		t.Skip("only there does XDG_CACHE_HOME hide the packages that are installed already")
	}
	t.Parallel()
	goEnv := func(name string) string { return strings.TrimSpace(command(t, "", "go", "env", name)) }
	cmd := exec.Command(program, "-addr", "127.0.0.1:0")
	cmd.Env = append(os.Environ(), "PATH="+filepath.Join(goEnv("GOROOT"), "bin"), "XDG_CACHE_HOME="+t.TempDir(), "GOCACHE="+goEnv("GOCACHE"))
	b := open(t, "", at(serve(t, cmd).address))
	b.opens(true)
	b.equals(bundleNames, "runner")
	b.click("#to-check")
	b.click("#sample")
	b.click("#run")
	b.says("#problem", "lacks the package pyodide")
}
