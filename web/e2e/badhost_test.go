package e2e

import (
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// errorPage answers as a host does for a file that it does not have yet: with its own page, to be cached.
func errorPage(w http.ResponseWriter) {
	w.Header().Set("Cache-Control", "max-age=3600")
	_, _ = io.WriteString(w, "<!DOCTYPE html><title>Not here</title>"+strings.Repeat(" ", 1<<20))
}

const styled = `getComputedStyle(document.body).margin == "0px" && getComputedStyle(dialog).borderRadius == "14px"`

func TestOneErrorPageInPlaceOfAnAssetDoesNoLastingHarm(t *testing.T) {
	slowByNature(t)
	t.Parallel()
	for _, name := range []string{"boot.js", "app.wasm", "draw.css", "rest.css", "shell.html"} {
		t.Run(name, func(t *testing.T) {
			app := proxyTo(site)
			var answered atomic.Bool
			server := host(t, func(w http.ResponseWriter, r *http.Request) {
				if strings.HasSuffix(r.URL.Path, name) && !answered.Swap(true) {
					errorPage(w)
					return
				}
				app.ServeHTTP(w, r)
			})
			b := open(t, "", at(server.URL+"/"), forgiving)
			b.until(styled)
			b.waitStored()

			server.Close()
			call(b, network.ClearBrowserCache, cdp.Empty{})
			b.visit(plain("1", "0"))
			b.opens(true)
			b.until(styled)
		})
	}
}

func TestANewReleaseWithAWrongScriptIsNotInstalled(t *testing.T) {
	slowByNature(t)
	t.Parallel()
	nextApp := hosts["proxy"](t, buildNextRelease(t), "")
	app := http.StripPrefix("/sub", proxyTo(site))
	var released, mended atomic.Bool
	b := open(t, "", forgiving, at(host(t, func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !released.Load():
			app.ServeHTTP(w, r)
		case strings.HasSuffix(r.URL.Path, "boot.js") && !mended.Load():
			errorPage(w)
		default:
			nextApp.ServeHTTP(w, r)
		}
	}).URL+"/sub/"))
	b.waitStored()
	const install = `navigator.serviceWorker.ready.then(r => r.update()).then(({installing}) => new Promise(done =>
		installing.addEventListener("statechange", () => done(installing.state))))`

	released.Store(true)
	b.equals(install, "redundant")
	b.until("update.hidden")
	mended.Store(true)
	b.run(`navigator.serviceWorker.ready.then(r => r.update()).then(() => {})`)
	b.click("#update-now")
	b.until(`document.body.innerHTML.includes("Take back")`)
	b.waitReady()
}

func TestAScriptThatDoesNotArriveOffersAReload(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	export(t, program, root, "/")
	for name, app := range map[string]http.Handler{"server": proxyTo(site), "export": fileServer(root)} {
		t.Run(name, func(t *testing.T) {
			var working atomic.Bool
			b := newTab(t, forgiving, speaking("ko"), at(host(t, func(w http.ResponseWriter, r *http.Request) {
				if strings.HasSuffix(r.URL.Path, "boot.js") && !working.Load() {
					w.WriteHeader(http.StatusServiceUnavailable)
					return
				}
				app.ServeHTTP(w, r)
			}).URL+"/"))
			b.do(chromedp.Navigate(b.site + plain("10,01", "0")))
			b.reportsFailure("불러오지 못했어요")
			working.Store(true)
			b.click("#reload")
			b.waitReady()
			b.key("10,01")
		})
	}
}

// fastClock makes the page's long timeouts ten times shorter.
const fastClock = `{ const real = setTimeout; setTimeout = (f, ms) => real(f, ms >= 10000 ? ms / 10 : ms) }`

func TestAStalledDownloadSaysSoAndMayStillFinish(t *testing.T) {
	t.Parallel()
	held, release := heldWasm(t, proxyTo(site))
	b := newTab(t, held, before(fastClock))
	b.do(chromedp.Navigate(b.site))
	b.reportsFailure("stalled")
	b.sees("#reload")
	release()
	b.waitReady()
	b.until("failure.hidden")
}

func TestAStalledDownloadCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	app := proxyTo(site)
	var stalled atomic.Bool
	b := newTab(t, forgiving, before(fastClock), at(host(t, func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, ".wasm") || stalled.Swap(true) {
			app.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/wasm")
		_, _ = io.WriteString(w, "\x00asm\x01\x00\x00\x00")
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}).URL+"/"))
	b.do(chromedp.Navigate(b.site))
	b.reportsFailure("stalled")
	b.toggle("#key", 0, 0)
	b.click("#reload")
	b.waitReady()
	b.key("100,100,011")
}

// withPolicy serves the site with a change to its Content-Security-Policy.
func withPolicy(t *testing.T, change func(policy string) string) option {
	app := proxyTo(site)
	app.ModifyResponse = func(r *http.Response) error {
		r.Header.Set("Content-Security-Policy", change(r.Header.Get("Content-Security-Policy")))
		return nil
	}
	return at(host(t, app.ServeHTTP).URL + "/")
}

func TestAnOldBrowserIsToldSo(t *testing.T) {
	t.Parallel()
	for name, old := range map[string]option{
		"Safari 15":     withPolicy(t, func(policy string) string { return strings.Replace(policy, "'wasm-unsafe-eval'", "", 1) }),
		"Lockdown Mode": before(`delete window.WebAssembly`),
		"Firefox 101":   before(`delete window.TransformStream`),
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t, forgiving, old)
			b.do(chromedp.Navigate(b.site))
			b.reportsFailure("too old")
			b.opens(true)
			b.until(`reload.hidden && loading.hidden && !performance.getEntries().some(e => e.name.endsWith(".wasm"))`)
		})
	}
}

func TestTheAppRunsWhereAHostForbidsInlineScripts(t *testing.T) {
	t.Parallel()
	b := open(t, "", forgiving, withPolicy(t, func(string) string { return "default-src 'self' 'wasm-unsafe-eval'" }))
	b.toggle("#lock", 0, 0)
	b.opens(false)
}
