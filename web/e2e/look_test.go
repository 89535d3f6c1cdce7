package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

func TestLanguageFollowsTheBrowserUntilSwitched(t *testing.T) {
	t.Parallel()
	b := open(t, "", speaking("ko-KR"))
	b.says("#verdict", "열려요")
	b.has("html", "lang", "ko")
	b.click("#language")
	b.says("#verdict", "It opens")
	b.has("html", "lang", "en")
	b.until(`document.title.includes("Lock and Key") && location.search.includes("lang=en")`)
	b.visit("")
	b.says("#verdict", "It opens")
	b.visit("?lang=ko")
	b.says("#verdict", "열려요")
}

func TestDarkTheme(t *testing.T) {
	t.Parallel()
	b := open(t, "")
	const brightness = `getComputedStyle(%s).%s.match(/\d+/)[0]`
	page := fmt.Sprintf(brightness, "document.body", "backgroundColor")
	groove := fmt.Sprintf(brightness, element(`#key [data-ink="groove"]`), "fill")
	b.until(page + " > 200 && " + groove + " > 200")
	media("prefers-color-scheme", "dark")(b)
	b.until(page + " < 50 && " + groove + " < 50")
}

const noSidewaysScroll = "document.documentElement.scrollWidth <= document.documentElement.clientWidth"

func TestGridsStayPutAndTheVerdictFitsWhateverItSays(t *testing.T) {
	slowByNature(t)
	t.Parallel()
	for _, lang := range []string{"en", "ko"} {
		b := open(t, "?lang="+lang)
		for _, width := range []int64{360, 700, 1000, 1280} {
			b.do(chromedp.EmulateViewport(width, 1800))
			places := func() [3]box { return [3]box{b.box("#key"), b.box("#lock"), b.box("#fit")} }
			want := places()
			for _, example := range []int{6, 5, 4, 3, 2, 1, 0} {
				before := eval[string](b, attribute("#lock", "data-rows"))
				b.click("#examples")
				b.click(fmt.Sprint("#example-", example))
				b.until(attribute("#lock", "data-rows") + ` != "` + before + `"`)
				if got := places(); got != want {
					t.Errorf("%s at %d px: example %d moves the grids from %v to %v", lang, width, example, want, got)
				}
				b.until(`(p => p.scrollHeight <= p.clientHeight + 1)(` + element("#verdict p") + `) && ` + noSidewaysScroll)
			}
		}
	}
}

// inView is a script that tells whether all of some elements are in the viewport, and clear of a phone's tabs.
func inView(selectors string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.getBoundingClientRect())
		.every(r => r.width > 0 && r.top >= 0 && r.left >= 0 && r.right <= innerWidth &&
			r.bottom <= innerHeight - parseInt(getComputedStyle(document.querySelector("#app")).getPropertyValue("--tab-bar")))`, selectors)
}

func TestAPhoneShowsAllOfDrawAtOnce(t *testing.T) {
	t.Parallel()
	for _, lang := range []string{"en", "ko"} {
		b := open(t, "?lang="+lang, phoneOf(360, 640))
		b.until(inView("#verdict, #key, #lock, #fit, #undo, #cut"))
		if key, fit := b.box("#key"), b.box("#fit"); fit.Width < key.Width-2 {
			t.Errorf("the fit is %v wide, and the key %v", fit.Width, key.Width)
		}
		for _, menu := range []string{"#key-more", "#lock-more", "#puzzle-menu"} {
			b.tap(menu)
			b.until(`(r => r.width > 0 && Math.min(r.top, r.left, innerWidth - r.right, innerHeight - r.bottom) >= 0)(` +
				element(menu+"-panel") + `.getBoundingClientRect()) && ` + noSidewaysScroll)
			b.press("Escape")
			b.has(menu, "aria-expanded", "false")
		}
	}
}

func TestEnlargingNeverShrinksAGridAndAnEmbedFitsItsFrame(t *testing.T) {
	t.Parallel()
	b := open(t, "", phoneOf(844, 390))
	b.until(inView("#verdict, #key, #lock, #fit"))
	usual := b.box("#lock").Width
	b.tap("#lock-enlarge")
	b.until(fmt.Sprint(element("#lock")+".getBoundingClientRect().width > ", 1.4*usual, " && ", inView("#verdict, #lock, #undo")))

	b.do(chromedp.EmulateViewport(640, 720))
	b.visit("?embed=1")
	b.until(inView("#verdict, #key, #lock, #fit, #cut, #undo"))
}

func TestLargeTextOnANarrowPhone(t *testing.T) {
	t.Parallel()
	for _, lang := range []string{"en", "ko"} {
		b := open(t, plain("101,010,101", "111,111,111")+"&lang="+lang, phoneOf(320, 600))
		b.run(`document.documentElement.style.fontSize = "200%"`)
		b.until(`parseFloat(getComputedStyle(` + element("#verdict span") + `).fontSize) > 24`)
		b.until(`[...document.querySelectorAll("#verdict, #verdict p, nav")].every(e => e.scrollHeight <= e.clientHeight + 1)`)
		b.equals("document.documentElement.scrollWidth", "320")
		b.tap("#lock-more")
		b.until(element("#lock-nudge-right") + ".checkVisibility() && " + element("#lock-more-panel") + ".getBoundingClientRect().right <= 320")
	}
}

func TestASwipeOverAGridScrollsAndDrawsNothing(t *testing.T) {
	t.Parallel()
	for _, query := range []string{"", "?view=explain"} {
		b := open(t, query, phoneOf(360, 480))
		from := b.cells("#key", 2, 0)[0]
		b.run("window.scrolledFrom = scrollY")
		distance := -120.0
		if query != "" {
			distance = 120 // Explain has its grids near the end of the page
		}
		b.swipe(from, distance)
		b.until("Math.abs(scrollY - scrolledFrom) > 30")
		b.key(exampleKey)
		b.has("#undo", "aria-disabled", "true")
	}
}

func TestAFingerDrawsUpwardsAfterAHold(t *testing.T) {
	t.Parallel()
	b := open(t, plain("000,000,000", exampleLock), phoneOf(360, 500))
	path, start := b.cells("#key", 2, 1, 1, 1, 0, 1), time.Now()
	b.touchAt(start, "touchStart", path[0])
	b.touchAt(start.Add(time.Second), "touchMove", path[1])
	b.touchAt(start.Add(time.Second), "touchMove", path[2])
	b.touchAt(start.Add(time.Second), "touchEnd")
	b.key("010,010,010")
}

func TestAFingerDrawsDownwardsWhereThePageCannotScrollThatWay(t *testing.T) {
	t.Parallel()
	blank := plain("000,000,000", exampleLock)
	for _, height := range []int64{500, 640, 900} {
		b := open(t, blank, phoneOf(360, height))
		path := b.cells("#key", 0, 1, 1, 1, 2, 1)
		start := time.Now()
		b.touchAt(start, "touchStart", path[0])
		b.key("010,000,000")
		b.touchAt(start, "touchMove", path[1])
		b.key("010,010,000")
		b.touchAt(start, "touchMove", path[2])
		b.touchAt(start, "touchEnd")
		b.key("010,010,010")
	}
}

func TestExplainHasItsBoardAndStepsOnAPhonesFirstScreen(t *testing.T) {
	t.Parallel()
	for _, lang := range []string{"en", "ko"} {
		b := open(t, "?view=explain&method=triple&lang="+lang, phoneOf(360, 640))
		b.until(inView("#method, #fit, #play, #previous-try, #next-try") + " && fit.clientWidth >= 300")
		b.tap("#help")
		b.until(`dialog.open && !dialog.querySelector("kbd")`)
	}
}

func TestAViewNeedsNoStylesButThoseThatItComesWith(t *testing.T) {
	t.Parallel()
	const boxes = `[...document.querySelectorAll("main *")].map(e => JSON.stringify(e.getBoundingClientRect())).join()`
	b := newTab(t, media("prefers-reduced-motion", "reduce"))
	for _, query := range []string{"", "?view=learn&chapter=6", "?view=explain", "?view=play", "?kit=quick", "?report=" + negativeOffsetsReport} {
		b.visit(query)
		if !eval[bool](b, `(before => (document.querySelector('link[href$="rest.css"]').remove(), before == `+boxes+`))(`+boxes+`)`) {
			t.Errorf("%q moves when the other views' styles arrive", query)
		}
	}
}
