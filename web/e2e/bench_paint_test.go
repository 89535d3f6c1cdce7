package e2e

import (
	"fmt"
	"slices"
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

// BenchmarkPaintedStroke times strokes from pointer down to the painted frame that shows them.
// Each starts as soon as the last has ended, so it also waits for the work that one has left behind.
func BenchmarkPaintedStroke(b *testing.B) {
	for _, slowdown := range []float64{1, 4} {
		for _, size := range []int{3, 20, 64} {
			b.Run(fmt.Sprintf("slowed=%v/size=%d", slowdown, size), func(b *testing.B) {
				page := openSettled(b, noise(size))
				call(page, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown})
				page.run(afterPaint + `window.delays = []; const waiting = [];
					addEventListener("pointerdown", e => waiting.push(e.timeStamp), true);
					new MutationObserver(() => {
						const shown = waiting.splice(0);
						afterPaint(now => delays.push(...shown.map(down => now - down)))
					}).observe(key, {attributeFilter: ["data-rows"]})`)
				grid, strokes := page.reach("#key"), 0
				for ; b.Loop(); strokes++ {
					var path []point
					for step := range 10 {
						path = append(path, grid.at((float64(step)+0.5)/10, (float64(strokes%size)+0.5)/float64(size)))
					}
					page.drag(mouse, path...)
				}
				page.equals("delays.length", fmt.Sprint(strokes))
				delays := eval[[]float64](page, "delays")
				slices.Sort(delays)
				b.ReportMetric(median(delays), "median-ms")
				b.ReportMetric(delays[len(delays)*95/100], "p95-ms")
				b.ReportMetric(delays[len(delays)-1], "max-ms")
				reportLongTasks(b, page)
			})
		}
	}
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
