package e2e

import (
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func (b *tab) waitStored() {
	b.Helper()
	b.equals("navigator.serviceWorker.controller?.state", "activated")
}

// A hosting puts a program's site under the path /sub/.
type hosting func(t *testing.T, program, root string) http.Handler

var hosts = map[string]hosting{
	"proxy": func(t *testing.T, program, _ string) http.Handler {
		return http.StripPrefix("/sub", proxyTo(serve(t, exec.Command(program, "-addr", "127.0.0.1:0")).address))
	},
	"export": func(t *testing.T, program, root string) http.Handler {
		export(t, program, root, "/sub/")
		return fileServer(root)
	},
}

// onEachHost runs a test on both hosts. With -short, the server stands for both.
func onEachHost(t *testing.T, test func(t *testing.T, start hosting)) {
	for name, start := range hosts {
		t.Run(name, func(t *testing.T) {
			if name == "export" {
				slowByNature(t)
			}
			test(t, start)
		})
	}
}

// A release is a site that counts the downloads of its wasm. It forbids HTTP
// caching, so that only the service worker's cache can save a download.
type release struct {
	site      http.Handler
	downloads atomic.Int32
}

func (r *release) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	if strings.HasSuffix(request.URL.Path, ".wasm") {
		r.downloads.Add(1)
	}
	w.Header().Set("Cache-Control", "no-store")
	r.site.ServeHTTP(w, request)
}

func TestAfterOneVisitEverythingWorksOffline(t *testing.T) {
	t.Parallel()
	onEachHost(t, func(t *testing.T, start hosting) {
		app := &release{site: start(t, program, t.TempDir())}
		server := host(t, app.ServeHTTP)
		b := open(t, "", at(server.URL+"/sub/"))
		b.waitStored()
		b.reload()
		if n := app.downloads.Load(); n != 1 {
			t.Errorf("the wasm was downloaded %d times", n)
		}

		server.Close()
		call(b, network.ClearBrowserCache, cdp.Empty{})
		b.visit(plain("10,01", "01,10") + "&lang=ko&utm_source=chat#part")
		b.key("10,01")
		b.says("#verdict", "열려요")
		b.toggle("#lock", 0, 1)
		b.opens(false)
		b.visit("?p=" + exampleCode + "&view=explain&method=clip&step=5")
		b.atStep(5)
		b.visit("?view=play&level=hard")
		b.sees("#play-turn")
		b.visit("?kit=go&report=" + negativeOffsetsReport)
		b.has("#diagnosis", "data-mistake", "no-negative-offsets")
		b.says("#kit", b.site+"?view=check")
		b.visit("")
		b.lock("00,10")
	})
}

func TestTheCachedShellIsShownIfTheServerFailsOrHangs(t *testing.T) {
	t.Parallel()
	app := proxyTo(site)
	b := open(t, "", at(host(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Query().Get("key") {
		case "0":
			w.WriteHeader(http.StatusBadGateway)
		case "1":
			<-t.Context().Done()
		default:
			app.ServeHTTP(w, r)
		}
	}).URL+"/"))
	b.waitStored()
	for _, key := range []string{"0", "1"} {
		b.visit(plain(key, "0"))
		b.key(key)
	}
}

func TestADamagedCacheIsFilledAgain(t *testing.T) {
	t.Parallel()
	server := host(t, proxyTo(site).ServeHTTP)
	b := open(t, "", at(server.URL+"/"), forgiving)
	b.waitStored()
	b.run(`caches.keys().then(([name]) => caches.open(name))
		.then(cache => cache.put(document.querySelector("[data-wasm]").dataset.wasm, new Response("\0asm")))`)
	b.reload()
	b.equals(`caches.keys().then(([name]) => caches.open(name)).then(cache => cache.keys()).then(files => files.length)`, "12")
	server.Close()
	b.visit(plain("1", "0"))
	b.opens(true)
}

func TestTheAppCanBeInstalled(t *testing.T) {
	slowByNature(t)
	t.Parallel()
	// Only the browser's main profile may install.
	b := attach(chrome, t, []chromedp.ContextOption{chromedp.WithNewWindow(true)}, nil)
	b.visit("")
	b.waitStored()
	for _, problem := range call(b, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("%+v", problem)
	}
	b.equals(`fetch("manifest.json").then(r => r.json()).then(m => Promise.all(m.icons.map(async ({src, sizes}) => {
		const icon = await createImageBitmap(await (await fetch(src)).blob());
		return sizes == icon.width + "x" + icon.height && icon.width })))`, "192,192,512,512")
}

// buildNextRelease builds a program whose button says "Take back" for "Undo".
func buildNextRelease(t *testing.T) string {
	original, _ := filepath.Abs("../../app/internal/locale/grid.go")
	source, err := os.ReadFile(original)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	overlay, _ := json.Marshal(map[string]any{"Replace": map[string]string{original: filepath.Join(dir, "grid.go")}})
	writeFiles(t, dir, map[string]string{
		"grid.go":      strings.Replace(string(source), `"Undo"`, `"Take back"`, 1),
		"overlay.json": string(overlay),
	})
	next := filepath.Join(dir, "next.exe")
	command(t, "../..", "go", "build", "-overlay", filepath.Join(dir, "overlay.json"), "-o", next, ".")
	return next
}

func writeFiles(t testing.TB, dir string, files map[string]string) {
	t.Helper()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestANewReleaseIsOfferedAndLosesNoWork(t *testing.T) {
	slowByNature(t)
	t.Parallel()
	nextProgram := buildNextRelease(t)
	onEachHost(t, func(t *testing.T, start hosting) {
		root := t.TempDir()
		// Requests wait during the change, or the old release's handler could serve the new export's files uncounted.
		var changing sync.RWMutex
		current := &release{site: start(t, program, root)}
		server := host(t, func(w http.ResponseWriter, r *http.Request) {
			changing.RLock()
			serving := current
			changing.RUnlock()
			serving.ServeHTTP(w, r)
		})

		drawing := open(t, "", at(server.URL+"/sub/"))
		drawing.waitStored()
		others := `["blog", "lockkey ` + server.URL + `/assets/0/", "lockkey ` + server.URL + `/sub/copy/assets/0/"]`
		drawing.run(`Promise.all(` + others + `.map(name => caches.open(name)))`)
		playing := drawing.another("?view=play&p=" + exampleCode)
		playing.press("r", "ArrowDown")
		playing.placed("1,1,-4")
		drawing.toggle("#key", 0, 0)
		drawing.until("update.hidden")

		func() {
			changing.Lock()
			defer changing.Unlock()
			current = &release{site: start(t, nextProgram, root)}
		}()
		drawing.run(`document.dispatchEvent(new Event("visibilitychange"))`)
		drawing.says("#update", "A new version is ready.")
		drawing.toggle("#key", 0, 1)
		drawing.has("#undo", "aria-label", "Undo")
		drawing.click("#update-now")
		drawing.has("#undo", "aria-label", "Take back")
		drawing.waitReady()
		drawing.key("110,100,011")
		drawing.until("update.hidden")
		drawing.equals(`caches.keys().then(names => [names.length, `+others+`.every(name => names.includes(name))])`, "4,true")

		// The other tab goes on with the old release, and then takes the new one offline.
		server.Close()
		playing.click("#update-later")
		playing.until("update.hidden")
		playing.click("#play-turn")
		playing.placed("2,1,-4")
		playing.reload()
		playing.placed("2,1,-4")
		playing.click("#to-draw")
		playing.has("#undo", "aria-label", "Take back")
		if n := current.downloads.Load(); n != 1 {
			t.Errorf("the new wasm was downloaded %d times", n)
		}
	})
}
