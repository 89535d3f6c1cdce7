package e2e

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
)

// A labelledSolution is model-written.
type labelledSolution struct {
	Name, Language, Source string
	Right                  bool
}

func labelledSolutions(b *testing.B) []labelledSolution {
	text, err := os.ReadFile("../../app/internal/checker/runner/runnertest/testdata/solutions.jsonl")
	if err != nil {
		b.Fatal(err)
	}
	var solutions []labelledSolution
	for line := range strings.Lines(string(text)) {
		var s labelledSolution
		if err := json.Unmarshal([]byte(line), &s); err != nil {
			b.Fatal(err)
		}
		solutions = append(solutions, s)
	}
	return solutions
}

// stopwatch notes how long after a press of Check the counterexample comes, the lines are named, and the search for a fix ends.
const stopwatch = `let pressed; window.times = {};
	addEventListener("click", e => { if (e.target.id == "run") [pressed, times] = [e.timeStamp, {}] }, true);
	new MutationObserver(() => {
		const elapsed = performance.now() - pressed;
		if (!document.querySelector("#diagnosis")) times.cleared = true;
		if (!times.cleared) return;
		if (document.querySelector("#diagnosis[data-result=passed]")) times.passed ??= elapsed;
		if (document.querySelector("#diagnosis #lock")) times.counterexample ??= elapsed;
		if (document.querySelector("#suspect[data-state=found]")) times.lines ??= elapsed;
		if (document.querySelector("#fix:not([data-state=searching])")) times.search ??= elapsed;
	}).observe(document.body, {subtree: true, childList: true, attributes: true})`

// BenchmarkSolutions pastes and checks each solution as a user would, with the runtimes loaded.
// A wrong verdict fails it. The benchmark of the same name in package checker judges the lines and the fixes.
func BenchmarkSolutions(b *testing.B) {
	needsNpm(b)
	page := open(b, "?view=check")
	for _, source := range []string{"def solution(key, lock):\n    return True", "function solution(key, lock) { return true }"} {
		page.checkCode(source)
		page.has("#fix", "data-state", "none")
		page.click("#clear-source")
	}
	page.run(stopwatch)
	for b.Loop() {
		var counterexamples, lines, fixes, compiledPasses []float64
		longestSearch := 0.0
		for _, s := range labelledSolutions(b) {
			page.checkCode(s.Source)
			page.until("times.cleared")
			if s.Right {
				page.has("#diagnosis", "data-result", "passed")
				if s.Language == "java" || s.Language == "cpp" {
					compiledPasses = append(compiledPasses, eval[float64](page, "times.passed"))
				}
				continue
			}
			page.has("#diagnosis", "data-result", "failed")
			page.until("times.search")
			shown, searched := eval[float64](page, "times.counterexample"), eval[float64](page, "times.search")
			counterexamples, longestSearch = append(counterexamples, shown), max(longestSearch, searched-shown)
			lines = append(lines, eval[float64](page, "times.lines ?? times.search"))
			b.Logf("%s: counterexample after %.0f ms, lines after %.0f, end after %.0f", s.Name, shown, lines[len(lines)-1], searched)
			if eval[string](page, attribute("#fix", "data-state")) == "found" {
				fixes = append(fixes, searched)
			}
		}
		if len(fixes) == 0 {
			b.Fatal("no fix was found")
		}
		b.ReportMetric(float64(len(counterexamples)), "wrong")
		b.ReportMetric(float64(len(fixes)), "fixed")
		b.ReportMetric(median(lines), "median-ms-to-lines")
		b.ReportMetric(median(counterexamples), "median-ms-to-counterexample")
		b.ReportMetric(median(fixes), "median-ms-to-fix")
		b.ReportMetric(median(compiledPasses), "median-ms-to-pass-java-or-cpp")
		b.ReportMetric(longestSearch, "longest-search-ms")
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkPageDuringASearch measures the page's longest task from the start of a search to its end.
// The browser reports only tasks over 50 ms, so 0 means that there was none.
func BenchmarkPageDuringASearch(b *testing.B) {
	needsNpm(b)
	page := open(b, "?view=check")
	page.run(stopwatch + `; window.tasks = [];
		new PerformanceObserver(list => tasks.push(...list.getEntries())).observe({type: "longtask"});
		window.during = () => tasks.filter(t => t.startTime > pressed + times.counterexample && t.startTime < pressed + times.search)`)
	for b.Loop() {
		var long []float64
		for _, s := range labelledSolutions(b) {
			if !s.Right {
				page.checkCode(s.Source)
				page.until("times.cleared && times.search")
				tasks := eval[[]float64](page, "during().map(t => t.duration)")
				b.Log(s.Name, tasks)
				long = append(long, tasks...)
			}
		}
		b.ReportMetric(float64(len(long)), "tasks-over-50-ms")
		b.ReportMetric(slices.Max(append(long, 0)), "longest-task-ms")
	}
	b.ReportMetric(0, "ns/op")
}
