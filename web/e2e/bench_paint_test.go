package e2e

import (
	"fmt"
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
)

// afterPaint defines a function that calls back once the next frame has been painted. A message
// that is posted from an animation frame arrives after that frame's style, layout and paint.
const afterPaint = `window.afterPaint = done => requestAnimationFrame(() => {
	const channel = new MessageChannel();
	channel.port1.onmessage = () => done(performance.now());
	channel.port2.postMessage(0) });`

// paintDelays records, for each kind of pointer event, the time from an event that changes a board to the painted frame.
const paintDelays = afterPaint + `window.delays = {pointerdown: [], pointermove: [], pointerup: []}; let latest;
	for (const type in delays) addEventListener(type, e => latest = e, true);
	new MutationObserver(() => {
		const {type, timeStamp} = latest;
		afterPaint(now => delays[type].push(now - timeStamp))
	}).observe(document.querySelector(%q), {attributeFilter: [%q]})`

// barePage is the least that a page can do for a stroke: it flips cells of one SVG path. Its address gives the size.
const barePage = `<!DOCTYPE html><link rel="icon" href="data:,"><svg id="key" width="320" height="320"><path/></svg><script>
	const size = +location.search.slice(1), cells = Array.from({length: size * size}, () => Math.random() < 0.5);
	let value, rows;
	key.setAttribute("viewBox", "0 0 " + size + " " + size);
	function paint(e) {
		const box = key.getBoundingClientRect(), along = offset => Math.floor(offset / 320 * size);
		const cell = along(e.clientY - box.top) * size + along(e.clientX - box.left);
		if (e.type == "pointerdown") value = !cells[cell];
		if (!e.buttons || cells[cell] == value) return;
		cells[cell] = value;
		key.firstChild.setAttribute("d", cells.map((on, i) => on ? "M" + i % size + " " + (i / size | 0) + "h1v1h-1z" : "").join(""));
		key.dataset.rows = e.timeStamp;
	}
	key.onpointerdown = key.onpointermove = paint;
	document.documentElement.dataset.ready = "";
</script>`

// BenchmarkPaintedStroke times strokes in Draw and on a bare page, and drags of the key in Play, with the processor
// slowed four times. Each starts as soon as the last has ended, so it also waits for the work that one has left behind.
func BenchmarkPaintedStroke(b *testing.B) {
	bare := host(b, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, barePage) })
	for _, size := range []int{3, 20, 64} {
		stroke := func(page *tab) func(int) []point {
			grid := page.reach("#key")
			return func(n int) (path []point) {
				for step := range 10 {
					path = append(path, grid.at((float64(step)+0.5)/10, (float64(n%size)+0.5)/float64(size)))
				}
				return path
			}
		}
		b.Run(fmt.Sprint("bare/", size), func(b *testing.B) {
			page := open(b, fmt.Sprint("?", size), at(bare.URL+"/"))
			timeDrags(b, page, "#key", "data-rows", stroke(page))
		})
		b.Run(fmt.Sprint("draw/", size), func(b *testing.B) {
			page := openSettled(b, noise(size))
			timeDrags(b, page, "#key", "data-rows", stroke(page))
		})
		b.Run(fmt.Sprint("play/", size), func(b *testing.B) {
			page := open(b, noise(size)+"&view=play")
			page.waitStored()
			// The key is brought over the middle of the lock, where it has the most marks, and then goes to and fro.
			page.drag(mouse, page.moveBy(0, size-1)...)
			ends := page.moveBy(0, min(size, 9))
			timeDrags(b, page, "#fit", "data-placement", func(n int) (path []point) {
				from, to := ends[n%2], ends[1-n%2]
				for step := range 10 {
					path = append(path, point{from.x + (to.x-from.x)*float64(step)/9, from.y})
				}
				return path
			})
		})
	}
}

// timeDrags makes one drag after another, and reports how long a change of a board's attribute takes to be painted.
func timeDrags(b *testing.B, page *tab, board, attribute string, path func(n int) []point) {
	call(page, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	page.run(fmt.Sprintf(paintDelays, board, attribute))
	for n := 0; b.Loop(); n++ {
		page.drag(mouse, path(n)...)
	}
	for _, event := range []string{"down", "move"} {
		if delays := eval[[]float64](page, "delays.pointer"+event); len(delays) > 0 {
			b.ReportMetric(median(delays), event+"-median-ms")
			b.ReportMetric(delays[len(delays)*95/100], event+"-p95-ms") // median has sorted them
		}
	}
	b.ReportMetric(0, "ns/op")
}

// slowLine is Lighthouse's slow 4G: 1.6 Mbit/s down, 750 kbit/s up and 150 ms a round trip.
func slowLine(b *tab) {
	call(b, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: 150, DownloadThroughput: 1_600_000 / 8, UploadThroughput: 750_000 / 8}},
	})
}

// BenchmarkColdStart opens the page in new profiles on a slow line, while the mouse keeps clicking where
// a cell will be. It times the painted frame that first shows a stroke, from the start of the navigation.
func BenchmarkColdStart(b *testing.B) {
	cell := open(b, "").cells("#key", 0, 0)
	var firstPaint, firstStroke, ready []float64
	for b.Loop() {
		cold := newTab(b, slowLine, before(afterPaint+`
			const once = (name, then) => new MutationObserver((_, observer) => then(observer.disconnect()))
				.observe(document, {subtree: true, attributeFilter: [name]});
			once("data-rows", () => afterPaint(now => window.firstStroke = now));
			once("data-ready", () => window.ready = performance.now())`))
		call(cold, page.Navigate, page.NavigateParams{URL: site})
		for deadline := time.Now().Add(patience); !eval[bool](cold, "!!window.firstStroke") && time.Now().Before(deadline); {
			cold.drag(mouse, cell...)
		}
		cold.waitReady()
		firstPaint = append(firstPaint, eval[float64](cold, `performance.getEntriesByName("first-contentful-paint")[0].startTime`))
		firstStroke, ready = append(firstStroke, eval[float64](cold, "firstStroke")), append(ready, eval[float64](cold, "ready"))
	}
	b.ReportMetric(median(firstPaint), "ms-until-readable")
	b.ReportMetric(median(firstStroke), "ms-until-stroke")
	b.ReportMetric(median(ready), "ms-until-ready")
	b.ReportMetric(0, "ns/op")
}
