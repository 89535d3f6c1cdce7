package e2e

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
)

// openEarly opens a page whose wasm arrives only once start is called.
func openEarly(t *testing.T, app http.Handler, query string, options ...option) (b *tab, start func()) {
	held, release := heldWasm(t, app)
	b = newTab(t, append(options, held)...)
	b.do(chromedp.Navigate(b.site + query))
	return b, func() {
		release()
		b.waitReady()
	}
}

func TestEarlyStrokesWithdrawTheAnswerAndMoveNothing(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		screen option
		device device
	}{{desktop(1000), mouse}, {phone, finger}} {
		b, start := openEarly(t, proxyTo(site), "", test.screen)
		path, place := b.cells("#lock", 0, 0, 0, 2), b.box("#lock")
		b.drag(test.device, path...)
		b.lock("000,110,101")
		b.says("#verdict", "Keep drawing")
		b.until(`!verdict.dataset.opens && !/opens/i.test(document.title + verdict.innerText) && getComputedStyle(fit).visibility == "hidden"`)
		if got := b.box("#lock"); got != place {
			t.Errorf("the lock has moved from %v to %v", place, got)
		}
		start()
		b.lock("000,110,101")
		b.opens(false)
	}
}

// The script repeats the shapes of package picture, and the editor's straight line.
func TestEarlyStrokesLookAsTheAppDrawsThem(t *testing.T) {
	t.Parallel()
	const drawing = `JSON.stringify([key, lock].map(board => [board.dataset.rows, ...[...board.querySelectorAll("svg:first-of-type > path")].map(path =>
		Array.from({length: 2000}, (_, i) => +path.isPointInFill(new DOMPoint(i % 50 * 2.9 + 0.3, (i / 50 | 0) * 3.1 + 0.3))).join(""))]))`
	for _, size := range []int{7, 20, 40} {
		query := plain(filled(size, "0"), filled(size, "1"))
		early, _ := openEarly(t, proxyTo(site), query)
		late := open(t, query)
		for _, b := range []*tab{early, late} {
			b.drag(mouse, b.cells("#key", 0, 0, 2, 5, -2, 5, 6, 0)...)
			b.drag(mouse, b.cells("#lock", 4, 2, 0, 0)...)
		}
		late.equals(drawing, eval[string](early, drawing))
	}
}

func TestEarlyStrokesAreUndoneOneByOneAndSpareTheSavedDrawing(t *testing.T) {
	t.Parallel()
	held, release := heldWasm(t, proxyTo(site))
	b := newTab(t, held, before(`localStorage["lockkey.drawing.v1.1028iKtLJ0JLN9"] ??= "1"`))
	b.do(chromedp.Navigate(b.site))
	b.toggle("#key", 0, 0)
	b.drag(mouse, b.cells("#lock", 0, 0, 0, 2)...)
	release()
	b.waitReady()
	b.key("100,100,011")
	b.lock("000,110,101")
	b.press("Ctrl+z")
	b.lock(exampleLock)
	b.key("100,100,011")
	b.press("Ctrl+z")
	b.key(exampleKey)
	b.until(`"lockkey.drawing.v1.1028iKtLJ0JLN9" in localStorage`)
}

func TestASecondFingerCancelsAnEarlyStroke(t *testing.T) {
	t.Parallel()
	b, start := openEarly(t, proxyTo(site), "", phone)
	cells := b.cells("#key", 0, 0, 2, 2)
	b.touch("touchStart", cells[0])
	b.key("100,100,011")
	b.touch("touchStart", cells...)
	b.touch("touchEnd")
	b.key(exampleKey)
	b.opens(true)
	start()
	b.key(exampleKey)
}

func TestAStrokeUnderWayWhenTheWasmArrivesIsWhole(t *testing.T) {
	t.Parallel()
	held, release := heldWasm(t, proxyTo(site))
	b := newTab(t, held)
	b.do(chromedp.Navigate(b.site))
	path := b.cells("#key", 0, 0, 0, 2)
	mouse.down(b, path[0])
	release()
	b.waitStored() // the service worker is registered once the wasm has compiled
	mouse.move(b, path[1])
	mouse.up(b, path[1])
	b.waitReady()
	b.key("111,100,011")
}

func TestEarlyStrokesGoAlongToAnotherView(t *testing.T) {
	t.Parallel()
	b, start := openEarly(t, proxyTo(site), "")
	b.toggle("#key", 0, 0)
	b.click("#to-explain")
	b.sees("#walk")
	start()
	b.key("100,100,011")
}

func TestTheExportHasTheExampleToDrawOnButOnlyWithoutALink(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	export(t, program, root, "/")
	b, start := openEarly(t, fileServer(root), "?utm_source=chat", speaking("ko"))
	b.says("#verdict", "열려요")
	for _, query := range []string{plain("1", "0"), "?p=1028iKtLJ0JLN9", "?view=play", "?report=" + negativeOffsetsReport} {
		b.do(chromedp.Navigate(b.site + query))
		b.sees("#shell")
		b.until(`!document.querySelector("[data-rows]")`)
	}
	b.do(chromedp.Navigate(b.site))
	b.toggle("#key", 0, 0)
	b.says("#verdict", "계속 그리셔도")
	start()
	b.key("100,100,011")
}
