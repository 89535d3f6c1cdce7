package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
)

const sourceText = `document.querySelector("#source").value`

// pasteOutsideFields does without the clipboard, which parallel tests share.
func (b *tab) pasteOutsideFields(text string) {
	b.Helper()
	b.run(fmt.Sprintf(`{ const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", %q);
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true})) }`, text))
}

func (b *tab) pasteCode(code string) {
	b.Helper()
	b.pasteOutsideFields(code)
	b.equals(sourceText, code)
}

func (b *tab) checkCode(code string) {
	b.Helper()
	b.pasteCode(code)
	b.click("#run")
}

func (b *tab) problem(kind string, line int) {
	b.Helper()
	b.has("#problem", "data-kind", kind)
	b.has("#problem", "data-line", fmt.Sprint(line))
}

func (b *tab) waitChecked() {
	b.Helper()
	b.sees("#diagnosis")
	b.has("#run-status", "data-running", "false")
}

// inWindow is true if an element starts in the upper half of the window.
func inWindow(selector string) string {
	return `(top => top >= 0 && top < innerHeight / 2)(` + element(selector) + `.getBoundingClientRect().top)`
}

func TestPythonIsCheckedInThePage(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	b := open(t, "?view=check", phone)
	b.tap("#sample")
	b.tap("#run")
	b.has("#diagnosis", "data-mistake", "ignores-collisions")
	b.lock("111,101,111")
	b.until(inWindow("#diagnosis") + " && " + noSidewaysScroll)
	b.until(`location.search.includes("report=") && !location.href.includes("solution")`)
	sample := eval[string](b, sourceText)

	b.checkCode("def solution(key, lock)\n    return True")
	b.problem("syntax", 1)
	b.until(`!document.querySelector("#diagnosis")`)
	b.checkCode("def solution(key, lock):\n    while True:\n        print(key)\n    return True")
	b.problem("endless", 2)
	b.checkCode("def solution(key, lock):\n    return len(key) > 3 and solution(key, lock)")
	b.problem("recursion", 2)
	b.checkCode("import numpy\n" + sample)
	b.problem("missing-import", 1)
	b.says("#program", "import numpy")
	b.checkCode("n = int(input())\nrows: list[int]\n" + strings.Replace(sample, "== 0", "!= 1", 1))
	b.says("#interim", "All 916 small cases pass")
	b.has("#diagnosis", "data-result", "passed")
	b.says("#remarks", "Line 1")
	b.has("#caution", "data-line", "2")
	b.says("#caution", "list[int] is a TypeError in Python 3.8")
}

func TestJavaScriptIsCheckedAndStopped(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	b := open(t, "?view=check")
	b.checkCode("function solution(key, lock) {\n  return key[3][0]\n}")
	b.equals(element("#source-language")+".value", "javascript")
	b.problem("exception", 2)
	b.has("#marked-line", "data-line", "2")

	// A regular expression cannot be interrupted, so Stop has to end the worker.
	b.checkCode("function solution(key) {\n  return /(a+)+b/.test('a'.repeat(99))\n}")
	b.click("#stop")
	b.says("#run-status", "Stopped")
	b.checkCode("function solve() { return console.log(1) }")
	b.problem("no-solution", 0)

	b.reload()
	b.equals(sourceText, "function solve() { return console.log(1) }")
}

func TestTheUsersCodeReachesNeitherNetworkNorStorage(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	app := proxyTo(site)
	server := host(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/leak" {
			t.Error("the user's code reached the server")
		}
		app.ServeHTTP(w, r)
	})
	b := open(t, "?view=check", at(server.URL+"/"), forgiving)
	b.checkCode(`function solution() {
		const request = new XMLHttpRequest()
		const ways = {
			network() { request.open("GET", "` + server.URL + `/leak", false); request.send() },
			database() { indexedDB.open("x") }, caches() { caches.keys() }, storage() { localStorage.length }, page() { document.title },
		}
		throw Error("open: [" + Object.keys(ways).filter(name => { try { ways[name](); return true } catch {} }) + "]")
	}`)
	b.says("#problem", "open: []")
}

func TestCheckingWorksOfflineAfterTheFirstTime(t *testing.T) {
	slowByNature(t)
	needsNpm(t)
	t.Parallel()
	onEachHost(t, func(t *testing.T, start hosting) {
		server := host(t, (&release{site: start(t, program, t.TempDir())}).ServeHTTP)
		b := open(t, "?view=check", at(server.URL+"/sub/"), forgiving)
		b.waitStored()
		b.checkCode("def solution(key, lock):\n    return True")
		b.waitChecked()

		server.Close()
		call(b, network.ClearBrowserCache, cdp.Empty{})
		b.visit("?view=check")
		b.click("#run")
		b.has("#diagnosis", "data-result", "failed")
		b.checkCode("function solution() { return true }")
		b.says("#problem", "could not be downloaded")
	})
}

func TestTheDownloadShowsProgress(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	app := proxyTo(site)
	b := open(t, "?view=check", at(host(t, func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "pyodide.asm.wasm") {
			<-t.Context().Done()
			return
		}
		app.ServeHTTP(w, r)
	}).URL+"/"))
	b.click("#sample")
	b.click("#run")
	b.says("#run-status", "Loading Python")
	b.until(`(bar => bar.value > 0.1 && bar.value < 0.9)(` + element("#run-status progress") + `)`)
	b.click("#stop")
	b.says("#run-status", "Stopped")
}
