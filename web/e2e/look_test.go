package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestLanguageFollowsTheBrowserUntilSwitched(t *testing.T) {
	t.Parallel()
	b := open(t, "", speaking("ko-KR"))
	b.says("#verdict", "열립니다")
	b.has("html", "lang", "ko")
	b.click("#language")
	b.says("#verdict", "It opens")
	b.has("html", "lang", "en")
	b.until(`document.title.includes("Lock and Key") && location.search.includes("lang=en")`)
	b.visit("")
	b.says("#verdict", "It opens")
	b.visit("?lang=ko")
	b.says("#verdict", "열립니다")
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

func TestOnAPhoneAFingerBesideTheGridScrollsAndTheVerdictStays(t *testing.T) {
	t.Parallel()
	b := open(t, "", phone)
	b.tap("#examples")
	b.tap("#close")
	b.until("!dialog.open")
	x := b.box("#key").X - 12
	b.drag(finger, point{x, 650}, point{x, 500}, point{x, 300}, point{x, 150})
	b.until("scrollY > 300 && verdict.getBoundingClientRect().top == 0")
	b.key(exampleKey)
}
