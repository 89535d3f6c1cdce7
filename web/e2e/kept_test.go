package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

func TestLearnKeepsWhatAnotherTabHasDone(t *testing.T) {
	t.Parallel()
	idle := open(t, "", before(`navigator.storage.persist = async () => window.askedToPersist = true`))
	busy := idle.another("?view=learn&chapter=3")
	busy.click("#show-me")
	busy.click("#next-task")
	busy.click("#show-me")
	busy.has("#chapter-3", "data-done", "true")
	idle.click("#to-learn")
	idle.inChapter(3)
	idle.click("#chapter-1")
	idle.has("#chapter-3", "data-done", "true")
	idle.until("window.askedToPersist")
	if page := string(fetch(t, site)); !strings.Contains(page, `href="?view=learn"`) {
		t.Error("before the wasm has arrived, Learn's tab leads to a chapter")
	}

	blocked := open(t, "?view=learn", before(`Storage.prototype.setItem = () => { throw new Error("no") }`))
	blocked.click("#show-me")
	blocked.says("#notice", "progress in the lesson is not saved")
}

func TestEachTabKeepsItsCodeAndWhatIsPastedOverComesBack(t *testing.T) {
	t.Parallel()
	holds := func(b *tab, code string) {
		t.Helper()
		b.equals("source.value", code)
	}
	first := open(t, "?view=check")
	first.fill("#source", "first = 1")
	a, b := first.another("?view=check"), first.another("?view=check")
	b.fill("#source", "second = 2")
	a.reload()
	holds(a, "first = 1")
	a.fill("#source", "Fails 3 of 933\n"+site+"?report="+negativeOffsetsReport)
	a.sees("#diagnosis")
	holds(a, "first = 1")
	a.fill("#source", "third = 3")
	a.click("#previous-source")
	holds(a, "first = 1")
	a.click("#earlier-source-1")
	holds(a, "second = 2")
}

func TestAScoreToBeatLastsAndCanBeTied(t *testing.T) {
	t.Parallel()
	const day = "?view=play&day=2026-12-25"
	b := open(t, day+"&beat="+notation.Seal("3"), inSeoulAt("2026-12-25T12:00"))
	b.click("#level-easy")
	b.click("#today")
	b.says("#score", "to beat 3")
	b.another(day).says("#score", "to beat 3")

	b.visit(exampleChallenge + "&beat=" + notation.Seal("3"))
	b.solve()
	b.reload()
	b.says("#verdict", "Your 0 beats their 3!")
	b.visit(exampleChallenge + "&beat=" + notation.Seal("0"))
	b.says("#verdict", "A tie")
}

func TestABackupOfAnyLengthGoesBackIn(t *testing.T) {
	t.Parallel()
	var links strings.Builder
	for n := range 600 {
		g := solver.NewGrid(4, func(r, c int) bool { return n>>(4*r+c)&1 == 1 })
		fmt.Fprintf(&links, "%s?p=%s\n", site, notation.Encode(solver.Puzzle{Key: g, Lock: g}))
	}
	b := open(t, "")
	b.pasteOutsideFields(links.String())
	b.says("#dialog", "Your drawings (600)")
}

func TestAnUntouchedSetFollowsTheDateAndABegunOneStaysInSight(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=play", inSeoulAt("2026-12-25T23:00"))
	b.has("#daily", "data-day", "2026-12-25")
	b.until(`!location.search.includes("day") && location.search == document.documentElement.dataset.rescue`)
	b.run(`clockShift += 2 * 3600e3; dispatchEvent(new Event("focus"))`)
	b.has("#daily", "data-day", "2026-12-26")
	b.run(`localStorage["lockkey.daily.v1.2026-12-25"] = "2026-12-25,2026-12-25" + ";opened 0 0 false false".repeat(5)`)
	b.press("h")
	b.scores(1)

	b.run("clockShift += 24 * 3600e3")
	b.click("#today")
	b.has("#daily", "data-day", "2026-12-27")
	b.says("#streak-so-far", "1-day streak")
	b.click("#yesterday")
	b.has("#daily", "data-day", "2026-12-26")
	b.scores(1)
}

func TestTodayFollowsAChangeOfTheClocks(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=play", inSeoulAt("2026-12-25T23:30"))
	b.has("#daily", "data-day", "2026-12-25")
	call(b, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Australia/Brisbane"})
	b.run(`dispatchEvent(new Event("focus"))`)
	b.has("#daily", "data-day", "2026-12-26")
}

func TestARefusedShareSheetCopiesTheLink(t *testing.T) {
	b := open(t, "", withClipboard, before(`navigator.share = () => Promise.reject(new DOMException("no", "NotAllowedError"))`))
	b.click("#share")
	b.click("#share-challenge-send")
	b.says("#share-challenge-status", "Copied")
	b.equals(clipboardText, site+exampleChallenge)
}

func TestAStalledDownloadStartsAnew(t *testing.T) {
	slowByNature(t)
	needsNpm(t)
	t.Parallel()
	for _, name := range []string{"checker.wasm", "pyodide.asm.wasm"} {
		app := proxyTo(site)
		var stalling atomic.Bool
		var requests atomic.Int32
		stalling.Store(true)
		server := host(t, func(w http.ResponseWriter, r *http.Request) {
			if !strings.HasSuffix(r.URL.Path, name) || !stalling.Load() {
				app.ServeHTTP(w, r)
				return
			}
			w.Header().Set("Cache-Control", "max-age=3600")
			_, _ = w.Write(make([]byte, 1<<20))
			_ = http.NewResponseController(w).Flush()
			requests.Add(1)
			<-r.Context().Done()
		})
		t.Cleanup(server.CloseClientConnections)
		b := open(t, "?view=check", at(server.URL+"/"), forgiving)
		b.waitStored()
		b.checkCode("def solution(key, lock):\n    return True")
		b.poll("0", "a request", func(string) bool { return requests.Load() > 0 })
		b.click("#stop")
		b.click("#run")
		b.poll("0", "a second request", func(string) bool { return requests.Load() > 1 })
		b.says("#problem", "download")
		stalling.Store(false)
		b.click("#run")
		b.has("#diagnosis", "data-result", "failed")
	}
}

func TestTheAppStartsAlthoughItsCacheFails(t *testing.T) {
	slowByNature(t)
	t.Parallel()
	const failing = `caches.match = () => Promise.reject(new Error("no"));`
	app := proxyTo(site)
	b := open(t, "", forgiving, before(failing), at(host(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/worker.js" {
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = w.Write(append([]byte(failing), fetch(t, site+"worker.js")...))
			return
		}
		app.ServeHTTP(w, r)
	}).URL+"/"))
	b.until("navigator.serviceWorker.controller")
	b.reload()
	b.opens(true)
}

func TestExplainsLinkHoldsAPlacementThatWasNotTried(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=explain&method=anchor")
	b.says("#caption", "Left: 0")
	b.until(`!/Circles/.test(document.body.innerText)`)
	b.drag(mouse, b.reach("#map-2").at(0.9, 0.1))
	b.until(`location.search.includes("at=2,-2,2")`)
	friend := open(t, eval[string](b, "location.search"))
	friend.placed("2,-2,2")
	friend.says("#walk-title", "Not tried")
}
