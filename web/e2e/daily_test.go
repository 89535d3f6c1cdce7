package e2e

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"example.com/lockkey/solver/notation"
)

// inSeoulAt sets the time zone, and starts the page's clock at a local time.
// A script can move the clock on by adding milliseconds to window.clockShift.
func inSeoulAt(localTime string) option {
	return func(b *tab) {
		call(b, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Asia/Seoul"})
		before(fmt.Sprintf(`window.clockShift = Date.parse("%s+09:00") - Date.now();
			window.Date = class extends Date {
				constructor(...args) { args.length ? super(...args) : super(Date.now()) }
				static now() { return super.now() + clockShift }
			}`, localTime))(b)
	}
}

// solveSet wins the locks of a set from one of them to the last.
func (b *tab) solveSet(from int) {
	b.Helper()
	for lock := from; lock <= 5; lock++ {
		b.has("#daily", "data-round", fmt.Sprint(lock))
		b.solve()
		if lock < 5 {
			b.press("n")
			b.until(noVerdict)
		}
	}
}

func TestTheWasmMakesTheReleasedSets(t *testing.T) {
	slowByNature(t)
	t.Parallel()
	file, err := os.ReadFile("../../app/internal/view/play/daily/testdata/released-days.txt")
	if err != nil {
		t.Fatal(err)
	}
	b := newTab(t)
	for line := range strings.Lines(string(file)) {
		fields := strings.Fields(line)
		b.visit("?view=play&day=" + fields[0])
		for i, want := range fields[1:] {
			b.click(fmt.Sprint("#lock-", i+1))
			b.has("#daily", "data-round", fmt.Sprint(i+1))
			if got := notation.Encode(b.puzzle()); got != want {
				t.Errorf("%s, lock %d is %s; want %s", fields[0], i+1, got, want)
			}
		}
	}
}

func TestADayFromTheFirstLockToTheChat(t *testing.T) {
	t.Parallel()
	// In UTC it is still the 24th.
	b := open(t, "", inSeoulAt("2026-12-25T07:00"))
	b.click("#to-play")
	b.has("#daily", "data-day", "2026-12-25")
	b.press("h")
	b.solveSet(1)
	b.click("#send-score")
	b.says("#chat-result", "Lock and Key · 25 Dec 2026\n🟨🟩🟩🟩🟩 1+0+0+0+0\nScore 1 · par 4 · 1-day streak\n")

	friend := open(t, b.resultLink(), inSeoulAt("2026-12-27T12:00"))
	friend.says("#daily", "25 Dec 2026")
	friend.says("#round", "Score to beat: 1")
	friend.solveSet(1)
	friend.says("#verdict", "All 5 done, with a score of 0. Your 0 beats their 1!")
	friend.click("#to-today")
	friend.has("#daily", "data-day", "2026-12-27")
}

func TestProgressAndTheStreakCrossMidnightAndTabs(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=play", inSeoulAt("2026-12-25T23:00"))
	other := b.another("?view=play&day=2026-12-25")
	b.solve()
	other.has("#lock-1", "data-grade", "clean")
	other.click("#next-round")
	other.click("#hint")
	b.scores(1)

	b.run("clockShift += 2 * 3600e3")
	b.click("#next-round")
	b.says("#daily", "25 Dec 2026")
	b.solveSet(2)
	b.says("#streak", "1-day streak")
	b.click("#to-today")
	b.has("#daily", "data-day", "2026-12-26")
	b.solveSet(1)
	b.says("#streak", "2-day streak")
	b.says("#history", "25 Dec")
	b.says("#next-set", "New locks in 2")
	b.equals(`[...document.querySelectorAll("#history [data-grade]")].map(e => e.textContent).join("")`, "✓+1✓✓✓")
	b.until(`![...document.querySelectorAll("main [aria-disabled=true]")].some(e => e.checkVisibility({visibilityProperty: true}))`)
	b.says(".ending .primary", "Share result")
}

func TestADateThatCannotBeReadGetsANotice(t *testing.T) {
	t.Parallel()
	b := open(t, "?day=2026-02-30", inSeoulAt("2026-12-25T12:00"))
	b.says("#notice", "The date in this link cannot be read")
	b.has("#daily", "data-day", "2026-12-25")
}

func TestTheWorksheetHasPuzzlesOnOnePageAndAnswersOnTheNext(t *testing.T) {
	t.Parallel()
	for _, lang := range []string{"en", "ko"} {
		b := open(t, "?view=play&day=2026-12-25&lang="+lang)
		b.equals("worksheet.innerHTML", "")
		b.run(`addEventListener("beforeprint", () => window.printed = [...worksheet.children].map(page => page.querySelectorAll("svg").length))`)
		b.run(`addEventListener("beforeprint", () => window.legend = worksheet.lastChild.querySelector("p").textContent)`)
		for paper, inches := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
			pdf := call(b, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: inches[0], PaperHeight: inches[1]})
			if pages := len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf.Data, -1)); pages != 2 {
				t.Errorf("%s on %s takes %d pages", lang, paper, pages)
			}
		}
		b.equals("printed", "11,5")
		b.until(`/top-left|왼쪽 위/.test(legend)`)
		b.equals("worksheet.innerHTML", "")
	}
}
