package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"example.com/lockkey/solver"
)

// noise returns a link to two random grids, which are the costliest to draw.
func noise(size int) string {
	rng := rand.New(rand.NewPCG(1, 1))
	grid := func() string { return solver.NewGrid(size, func(_, _ int) bool { return rng.IntN(2) == 0 }).String() }
	return plain(grid(), grid())
}

// openSettled opens a page and waits for its start-up to end. From then on it records the
// tasks over 50 ms; the browser reports no shorter ones.
func openSettled(b *testing.B, query string, options ...option) *tab {
	page := open(b, query, options...)
	page.waitStored()
	page.rest()
	page.run(`window.longTasks = [];
		new PerformanceObserver(list => longTasks.push(...list.getEntries().map(e => e.duration))).observe({type: "longtask"})`)
	return page
}

// rest waits until the puzzle has been studied and the page has gone six frames
// without a change, which is less than a person needs between two presses.
func (b *tab) rest() {
	b.until(element("#way") + `?.textContent || ` + element(`#map[data-stale="false"]`))
	b.run(`new Promise(done => {
		let still = 0;
		const changes = new MutationObserver(() => still = 0);
		changes.observe(document.body, {subtree: true, attributes: true, childList: true});
		const frame = () => ++still > 6 ? done(changes.disconnect()) : requestAnimationFrame(frame);
		frame() })`)
}

func reportLongTasks(b *testing.B, page *tab) {
	b.ReportMetric(eval[float64](page, "longTasks.length"), "tasks>50ms")
	b.ReportMetric(eval[float64](page, "Math.max(0, ...longTasks)"), "longest-ms")
	b.ReportMetric(0, "ns/op")
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

// BenchmarkStroke times each stroke from pointer down to the change of the grid in the page.
func BenchmarkStroke(b *testing.B) {
	for _, size := range []int{3, 20, 64} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			page := openSettled(b, noise(size))
			page.run(`window.delays = []; let down;
				addEventListener("pointerdown", e => down = e.timeStamp, true);
				new MutationObserver(() => { if (down) delays.push(performance.now() - down); down = 0 })
					.observe(key, {attributeFilter: ["data-rows"]})`)
			for i := 0; b.Loop(); i++ {
				row := float64(i % size)
				var path []float64
				for step := range 10 {
					path = append(path, row, float64(step*size/10))
				}
				page.drag(mouse, page.cells("#key", path...)...)
				page.rest()
			}
			b.ReportMetric(median(eval[[]float64](page, "delays")), "median-ms")
			reportLongTasks(b, page)
		})
	}
}

// BenchmarkScrub drags the scrubber of each method across two 64×64 grids.
func BenchmarkScrub(b *testing.B) {
	for _, name := range []string{"pad", "clip", "count"} {
		b.Run(name, func(b *testing.B) {
			page := openSettled(b, noise(64)+"&view=explain&method="+name)
			for b.Loop() {
				var path []point
				for i, scrubber := 0.0, page.reach("#scrubber"); i <= 10; i++ {
					path = append(path, scrubber.at(0.02+i*0.096, 0.5))
				}
				page.drag(mouse, path...)
			}
			reportLongTasks(b, page)
		})
	}
}

// BenchmarkFirstVisit opens a link to two 20×20 grids in new profiles, and counts the bytes as sent.
func BenchmarkFirstVisit(b *testing.B) {
	var ready []float64
	for b.Loop() {
		page := open(b, noise(20), before(`window.shift = 0;
			new PerformanceObserver(list => list.getEntries().forEach(e => shift += e.value)).observe({type: "layout-shift"});
			new MutationObserver(() => window.ready ??= performance.now()).observe(document, {subtree: true, attributeFilter: ["data-ready"]})`))
		page.rest()
		ready = append(ready, eval[float64](page, "ready"))
		sent := func(pattern string) float64 {
			return eval[float64](page, `performance.getEntries().filter(e => e.transferSize && `+pattern+`.test(e.name)).reduce((sum, e) => sum + e.transferSize, 0)`)
		}
		b.ReportMetric(sent(`/key=|draw.css/`), "B-until-readable")
		b.ReportMetric(sent(`/boot.js/`), "B-script")
		b.ReportMetric(sent(`/app.wasm/`), "B-wasm")
		b.ReportMetric(eval[float64](page, "shift"), "layout-shift")
		page.do(chromedp.Navigate("about:blank"))
	}
	b.ReportMetric(median(ready), "ms-until-ready")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkMemory makes 5,000 edits at 64×64, with a new drawing at every 50th.
func BenchmarkMemory(b *testing.B) {
	page := openSettled(b, noise(64), before(`const instantiate = WebAssembly.instantiateStreaming;
		WebAssembly.instantiateStreaming = async (...args) => {
			const made = await instantiate(...args);
			window.memory = made.instance.exports.mem;
			return made }`))
	for edits := 1; edits <= 5000; edits++ {
		if edits%50 == 0 {
			page.paste(site + noise(64))
			page.rest()
		} else {
			page.toggle("#key", float64(edits%64), float64(edits/64%64))
		}
		if edits == 1000 || edits == 2500 || edits == 5000 {
			call(page, heapprofiler.CollectGarbage, cdp.Empty{})
			b.ReportMetric(eval[float64](page, "memory.buffer.byteLength")/1e6, fmt.Sprint("wasm-MB@", edits))
			b.ReportMetric(call(page, runtime.GetHeapUsage, cdp.Empty{}).UsedSize/1e6, fmt.Sprint("script-MB@", edits))
			b.ReportMetric(eval[float64](page, "JSON.stringify(localStorage).length")/1e3, fmt.Sprint("stored-KB@", edits))
		}
	}
	b.ReportMetric(0, "ns/op")
}
