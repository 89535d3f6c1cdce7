package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

// BenchmarkPaste pastes the costliest texts that are known into one page. It reports
// the most processor time that one took, and how much the wasm's memory grew in all.
func BenchmarkPaste(b *testing.B) {
	const maxBytes = 1<<20 - 50
	page := openSettled(b, "", before(`const instantiate = WebAssembly.instantiateStreaming;
		WebAssembly.instantiateStreaming = async (...args) => {
			const made = await instantiate(...args);
			window.memory = made.instance.exports.mem;
			return made }`))
	call(page, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
	busyMilliseconds := func() float64 {
		for _, metric := range call(page, performance.GetMetrics, cdp.Empty{}).Metrics {
			if metric.Name == "TaskDuration" {
				return 1000 * metric.Value
			}
		}
		b.Fatal("the browser does not report TaskDuration")
		return 0
	}
	megabytes := func() float64 { return eval[float64](page, "memory.buffer.byteLength") / 1e6 }

	slowest, atStart := 0.0, megabytes()
	measure := func(name, script string) {
		page.run(`window.text = ` + script + `; for (const id of ["close", "close-cases"]) document.getElementById(id)?.click()`)
		page.rest()
		start := busyMilliseconds()
		page.run(`new Promise(done => setTimeout(() => {
			const clipboardData = new DataTransfer();
			clipboardData.setData("text/plain", text);
			document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
			requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done, 30))) }))`)
		took := busyMilliseconds() - start
		slowest = max(slowest, took)
		if testing.Verbose() {
			fmt.Printf("%4.0f ms %3.0f MB %s\n", took, megabytes()-atStart, name)
		}
	}

	file, err := os.ReadFile("../../app/internal/paste/testdata/costly.txt")
	if err != nil {
		b.Fatal(err)
	}
	for _, quoted := range strings.Split(strings.TrimSpace(string(file)), "\n")[1:] {
		unit, _ := strconv.Unquote(quoted)
		for _, size := range []int{maxBytes / 6, maxBytes} {
			measure(fmt.Sprint(quoted, " ", size), fmt.Sprintf(`"k = [[1]]\nl = [[0]]\n" + %s.repeat(%d) + "\n[[1]], [[0]]"`, quoted, size/len(unit)))
		}
	}
	rng := rand.New(rand.NewPCG(1, 1))
	grid := func(size int) solver.Grid {
		return solver.NewGrid(size, func(_, _ int) bool { return rng.IntN(2) == 0 })
	}
	var links, rows strings.Builder
	for range 500 {
		links.WriteString(site + "?p=" + notation.Encode(solver.Puzzle{Key: grid(64), Lock: grid(64)}) + "\n")
		rows.WriteString(strings.ReplaceAll(fmt.Sprint(grid(31), ",,", grid(31), ",,"), ",", "\n"))
	}
	measure("500 links", strconv.Quote(links.String()))
	measure("500 cases in rows", strconv.Quote(rows.String()))
	page.click("#accept-paste")
	page.sees("#case-500")

	b.ReportMetric(slowest, "slowest-ms")
	b.ReportMetric(megabytes()-atStart, "grown-MB")
	b.ReportMetric(0, "ns/op")
}
