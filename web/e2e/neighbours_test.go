package e2e

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
)

// translator does what a page translator does, to present and future text: it replaces each text
// node with a font element. Its translation is upper case. It also reorders the parts of a sentence.
const translator = `{
	const translate = () => {
		const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
		while (walker.nextNode()) if (!walker.currentNode.parentElement.closest("font, svg, script")) texts.push(walker.currentNode);
		for (const text of texts) {
			const font = Object.assign(document.createElement("font"), {textContent: text.data.toUpperCase()});
			text.replaceWith(font);
			const title = font.parentNode.querySelector("#verdict p > strong");
			if (title) font.parentNode.appendChild(document.createElement("i")).append(title);
		}
	};
	new MutationObserver(translate).observe(document.body, {subtree: true, childList: true, characterData: true});
	translate();
}`

func TestWordsFollowThePuzzleUnderAPageTranslator(t *testing.T) {
	b := open(t, "", withClipboard)
	b.run(translator)
	b.says("#verdict", "IT OPENS")
	b.toggle("#lock", 0, 0)
	b.opens(false)
	b.until(`/[A-Z]{4}/.test(verdict.innerText) && !/IT OPENS|[a-z]/.test(verdict.innerText)`)
	b.paste("hello")
	b.until(`/[A-Z]{4}/.test(notice.textContent)`)
	b.toggle("#lock", 0, 0)
	b.noNotice()
	b.says("#verdict", "IT OPENS")

	// Every view is taken apart and put together again while it is translated.
	for _, id := range eval[[]string](b, `[...document.querySelectorAll("nav a")].map(a => a.id).reverse()`) {
		b.click("#" + id)
		b.has("#"+id, "aria-current", "page")
	}
	b.says("#verdict", "IT OPENS")
	b.equals(`verdict.innerText.match(/IT OPENS/g).length`, "1")
}

func TestOtherAppsStorageIsLeftAlone(t *testing.T) {
	t.Parallel()
	const expired = `{"value":1,"expiresAt":"2001-01-01T00:00:00Z"}`
	for _, query := range []string{"", "?embed=1"} {
		b := open(t, query, before("localStorage.session = '"+expired+"'"))
		b.equals("localStorage.session", expired)
	}
}

func TestTheAppStartsWhereCookiesAreBlocked(t *testing.T) {
	t.Parallel()
	b := open(t, "", before(`const refuse = function () { throw new DOMException("", "SecurityError") };
		window.BroadcastChannel = refuse;
		for (const name of ["localStorage", "sessionStorage", "caches"]) Object.defineProperty(window, name, {get: refuse})`))
	b.toggle("#lock", 0, 0)
	b.opens(false)
}

func TestAnExtensionsElementMayComeFirst(t *testing.T) {
	t.Parallel()
	b := open(t, "", before(`addEventListener("DOMContentLoaded", () =>
		document.body.prepend(Object.assign(document.createElement("div"), {id: "extension"})))`))
	b.equals(`[document.body.firstElementChild.id, document.querySelectorAll("#app").length]`, "extension,1")
	b.toggle("#lock", 0, 0)
	b.opens(false)
}

// brightnessAt returns the sum of red, green and blue, from 0 to 765, that the screen shows at a point.
func (b *tab) brightnessAt(p point) uint32 {
	b.Helper()
	shot, _, err := image.Decode(bytes.NewReader(call(b, page.CaptureScreenshot, page.CaptureScreenshotParams{}).Data))
	if err != nil {
		b.Fatal(err)
	}
	red, green, blue, _ := shot.At(int(p.x), int(p.y)).RGBA()
	return (red + green + blue) >> 8
}

func TestOnADarkenedPageGroovesAreDarkerThanBumps(t *testing.T) {
	t.Parallel()
	darkReader := npmScript(t, "darkreader/darkreader.js")
	for name, darken := range map[string]option{
		"Dark Reader": func(b *tab) {
			b.run(darkReader + ";DarkReader.enable({})")
			b.until(`document.querySelector("[name=darkreader-lock]") && !document.querySelector("style.darkreader")`)
		},
		"Auto Dark Mode": func(b *tab) {
			call(b, emulation.SetAutoDarkModeOverride, emulation.SetAutoDarkModeOverrideParams{Enabled: new(true)})
			b.reload()
		},
	} {
		t.Run(name, func(t *testing.T) {
			// An extension is not subject to the page's Content-Security-Policy.
			b := open(t, "", func(b *tab) { call(b, page.SetBypassCSP, page.SetBypassCSPParams{Enabled: true}) })
			darken(b)
			cells := b.cells("#lock", 0, 0, 1, 2)
			if bump, groove, margin := b.brightnessAt(cells[0]), b.brightnessAt(cells[1]), b.brightnessAt(point{2, 300}); groove >= bump || margin > 200 {
				t.Errorf("the brightness of a bump is %d, of a groove %d and of the page %d", bump, groove, margin)
			}
		})
	}
}

func TestForcedColoursMarkWhatIsChosen(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=explain", media("forced-colors", "active"))
	for _, pair := range []string{"#listing-python #listing-java", "#to-explain #to-draw"} {
		chosen, other, _ := strings.Cut(pair, " ")
		if got := b.brightnessAt(b.reach(chosen).at(0.5, 0.12)); got == b.brightnessAt(b.reach(other).at(0.5, 0.12)) {
			t.Errorf("%s looks like %s", chosen, other)
		}
	}
}
