package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

// gate serves the site, but sends the wasm only if admit returns true.
func gate(t *testing.T, admit func() bool) option {
	app := proxyTo(site)
	return at(host(t, func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") && !admit() {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		app.ServeHTTP(w, r)
	}).URL + "/")
}

// heldWasm serves a site, but sends its wasm only once release is called.
func heldWasm(t testing.TB, app http.Handler) (_ option, release func()) {
	released := make(chan struct{})
	return at(host(t, func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			select {
			case <-released:
			case <-r.Context().Done():
			}
		}
		app.ServeHTTP(w, r)
	}).URL + "/"), func() { close(released) }
}

// reportsFailure waits for a message that the app is not running. While its box is hidden, the box has the text of every message.
func (b *tab) reportsFailure(words string) {
	b.Helper()
	b.sees("#failure")
	b.says("#failure", words)
}

func TestThePageReadsBeforeTheWasmAndDoesNotJump(t *testing.T) {
	t.Parallel()
	for _, size := range []option{desktop(1000), phone} {
		held, release := heldWasm(t, proxyTo(site))
		b := newTab(t, size, held)
		b.do(chromedp.Navigate(b.site + plain("110,000,000", "111,101,111")))
		b.opens(false)
		b.says("#verdict", "a spare bump hits the lock")
		b.sees("#progress")
		b.until(`getComputedStyle(share).opacity < 1 && !("ready" in document.documentElement.dataset)`)
		const layout = `[...document.querySelectorAll("#app :is(button, p, .board)")].map(e => JSON.stringify(e.getBoundingClientRect())).join()`
		prerendered := eval[string](b, layout)

		release()
		b.waitReady()
		b.equals(layout, prerendered)
		b.until(`!progress.checkVisibility() && progress.position == 1 && getComputedStyle(share).opacity == 1`)
	}
}

func TestAFailedLoadOffersAReload(t *testing.T) {
	t.Parallel()
	var working atomic.Bool
	b := newTab(t, forgiving, speaking("ko"), gate(t, working.Load))
	b.do(chromedp.Navigate(b.site + plain("10,01", "0")))
	b.reportsFailure("불러오지 못했어요")
	working.Store(true)
	b.click("#reload")
	b.waitReady()
	b.key("10,01")
}

func TestAPanicOffersAReloadThatKeepsThePuzzle(t *testing.T) {
	t.Parallel()
	// Neither the address bar nor storage will have the drawing.
	b := open(t, "", forgiving, before(`history.replaceState = Storage.prototype.setItem = () => { throw new Error("no") }`))
	b.toggle("#key", 0, 0)
	b.key("100,100,011")
	b.run(`window.matchMedia = () => { throw new Error("this makes Go panic") }`)
	b.click("#replay")
	b.reportsFailure("has stopped")
	b.click("#reload")
	b.waitReady()
	b.key("100,100,011")
}

func TestClicksThatOutrunTheRenderDoNoHarm(t *testing.T) {
	b := open(t, "", withClipboard)
	b.run(`document.querySelector("#paste").click(); help.click()`)
	b.sees(".help")
	b.press("Escape")
	b.until("!dialog.open")
	b.paste("key lock\n" + strings.Repeat(pastedKey+" "+pastedLock+"\n", 2))
	b.sees("#case-2")
	b.run(`for (const id of ["close-cases", "case-2", "key-clear"]) document.getElementById(id).click()`)
	b.key("000,000,000")
}

func TestBackInTheMiddleOfAStroke(t *testing.T) {
	t.Parallel()
	b := open(t, noise(64))
	b.click("#to-explain")
	b.sees("#walk")
	before := b.puzzle()
	mouse.down(b, b.cells("#key", 30, 30)[0])
	b.until(`key.dataset.rows != "` + before.Key.String() + `"`)
	b.run("history.back()")
	b.sees("#cut")
}
