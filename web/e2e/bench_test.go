package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/lockkey/solver"
)

// noise returns a link to two random grids, which are the costliest to draw.
func noise(size int) string {
	rng := rand.New(rand.NewPCG(1, 1))
	grid := func() string { return solver.NewGrid(size, func(_, _ int) bool { return rng.IntN(2) == 0 }).String() }
	return plain(grid(), grid())
}

// watchTasks records the tasks over 50 ms; the browser reports no shorter ones.
const watchTasks = `window.longTasks = [];
	new PerformanceObserver(list => longTasks.push(...list.getEntries().map(e => e.duration))).observe({type: "longtask"})`

func reportLongTasks(b *testing.B, page *tab) {
	b.ReportMetric(eval[float64](page, "longTasks.length"), "tasks>50ms")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkStroke times each stroke from pointer down to the change of the grid in the page.
func BenchmarkStroke(b *testing.B) {
	for _, size := range []int{3, 20, 64} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			page := open(b, noise(size))
			page.run(watchTasks + `; window.delays = []; let down;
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
				page.until(fmt.Sprintf(`delays.length > %d && !verdict.innerText.includes("…")`, i))
			}
			delays := eval[[]float64](page, "delays")
			slices.Sort(delays)
			b.ReportMetric(delays[len(delays)/2], "median-ms")
			reportLongTasks(b, page)
		})
	}
}

// BenchmarkScrub drags the scrubber of each method across two 64×64 grids.
func BenchmarkScrub(b *testing.B) {
	for _, name := range []string{"pad", "clip", "count"} {
		b.Run(name, func(b *testing.B) {
			page := open(b, noise(64)+"&view=explain&method="+name)
			page.run(watchTasks)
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
